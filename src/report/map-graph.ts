// The Modules as a graph to draw: who is near whom, on which level each stands, and which arrows say nothing new.

import { groupBy } from '../model/collections.js';
import { stronglyConnected } from '../model/graph.js';

export interface GraphModule {
  id: string;
  uses: readonly string[];
  testUses: readonly string[];
}

/** One `uses`. */
export interface Arrow {
  from: string;
  to: string;
  isForTests: boolean;
  /** Whether it is one of the few without which there would be no cycle. A use for tests never is. */
  closesCycle: boolean;
  /** Whether a longer way leads to the same place. */
  isImplied: boolean;
}

export interface ModuleGraph {
  /** From 0, with none empty. A Module is above what it uses, except by a use that leads back to it. */
  levels: Map<string, number>;
  arrows: Arrow[];
}

type Use = Pick<Arrow, 'from' | 'to' | 'isForTests'>;

/** The named Modules, what they use and what uses them. With no name, all. */
export function around<Module extends GraphModule>(modules: readonly Module[], named: readonly string[]): Module[] {
  const centre = new Set(named);
  const used = new Set(modules.flatMap(({ id, uses }) => (centre.has(id) ? uses : [])));
  return modules.filter(
    ({ id, uses }) => centre.size === 0 || centre.has(id) || used.has(id) || uses.some((other) => centre.has(other)),
  );
}

function onCycles(uses: readonly Use[]): Use[] {
  const outgoing = [...groupBy(uses, ({ from }) => from)];
  const leaders = stronglyConnected(new Map(outgoing.map(([from, own]) => [from, own.map(({ to }) => to)])));
  return uses.filter(({ from, to }) => leaders.get(from) === leaders.get(to));
}

/** Greedily: the Module that most uses and is least used goes on top, and the uses of it point backward. */
function cycleClosers(uses: readonly Use[]): Set<Use> {
  const cyclic = onCycles(uses);
  const incoming = groupBy(cyclic, ({ to }) => to);
  const left = new Map(
    [...groupBy(cyclic, ({ from }) => from)].map(([id, own]) => [
      id,
      { out: new Set(own), in: new Set(incoming.get(id)) },
    ]),
  );
  const closers = new Set<Use>();
  while (left.size > 0) {
    const scored = [...left].map(([id, ends]) => {
      // One that is on no cycle any more costs nothing.
      const isFree = ends.out.size === 0 || ends.in.size === 0;
      return { id, ends, score: isFree ? Infinity : ends.out.size - ends.in.size };
    });
    const { id, ends } = scored.reduce((a, b) => (b.score > a.score ? b : a));
    left.delete(id);
    for (const use of ends.out) left.get(use.to)?.in.delete(use);
    for (const use of ends.in) {
      left.get(use.from)?.out.delete(use);
      if (ends.out.size > 0) closers.add(use);
    }
  }
  return closers;
}

/** The Modules, each after all that it uses. `uses` has no cycle. */
function usedFirst(ids: readonly string[], uses: readonly Use[]): string[] {
  const incoming = groupBy(uses, ({ to }) => to);
  const waiting = new Map([...groupBy(uses, ({ from }) => from)].map(([from, { length }]) => [from, length]));
  const order = ids.filter((id) => !waiting.has(id));
  for (const id of order) {
    for (const { from } of incoming.get(id) ?? []) {
      waiting.set(from, (waiting.get(from) ?? 0) - 1);
      if (waiting.get(from) === 0) order.push(from);
    }
  }
  return order;
}

function levelsOf(order: readonly string[], uses: readonly Use[]): Map<string, number> {
  const outgoing = groupBy(uses, ({ from }) => from);
  const levels = new Map<string, number>();
  const levelOf = (id: string): number => levels.get(id) ?? 0;
  for (const id of order) levels.set(id, Math.max(0, ...(outgoing.get(id) ?? []).map(({ to }) => levelOf(to) + 1)));
  // One that uses nothing stands right below its lowest user, which keeps its arrows short.
  for (const [id, incoming] of groupBy(uses, ({ to }) => to))
    if (!outgoing.has(id)) levels.set(id, Math.min(...incoming.map(({ from }) => levelOf(from))) - 1);
  return levels;
}

/** Whether `uses` lead from one Module to another in two steps or more. Sets are bits: they may hold a million in all. */
function longWays(order: readonly string[], uses: readonly Use[]): (use: Use) => boolean {
  const outgoing = groupBy(uses, ({ from }) => from);
  const bits = new Map(order.map((id, index) => [id, 1n << BigInt(index)]));
  const [reached, far] = [new Map<string, bigint>(), new Map<string, bigint>()];
  for (const id of order) {
    const unionOf = (sets: ReadonlyMap<string, bigint>): bigint =>
      (outgoing.get(id) ?? []).reduce((union, { to }) => union | (sets.get(to) ?? 0n), 0n);
    const beyond = unionOf(reached);
    far.set(id, beyond);
    reached.set(id, beyond | unionOf(bits));
  }
  return ({ from, to }) => ((far.get(from) ?? 0n) & (bits.get(to) ?? 0n)) !== 0n;
}

/** A use of a Module that is not among these is left out. */
export function graphOf(modules: readonly GraphModule[]): ModuleGraph {
  const ids = modules.map(({ id }) => id);
  const known = new Set(ids);
  const uses = modules.flatMap(({ id: from, uses, testUses }) =>
    uses.filter((to) => to !== from && known.has(to)).map((to) => ({ from, to, isForTests: testUses.includes(to) })),
  );
  const isForCode = ({ isForTests }: Use): boolean => !isForTests;
  const closers = cycleClosers(uses.filter(isForCode));
  // Tests often use what is built on their own Module, and that is no fault.
  const testLoops = new Set(onCycles(uses).filter(({ isForTests }) => isForTests));
  const downward = uses.filter((use) => !closers.has(use) && !testLoops.has(use));
  const order = usedFirst(ids, downward);
  const [byAnyWay, byCode] = [longWays(order, downward), longWays(order, downward.filter(isForCode))];
  return {
    levels: levelsOf(order, downward),
    arrows: uses.map((use) => ({
      ...use,
      closesCycle: closers.has(use),
      isImplied: use.isForTests ? byAnyWay(use) : byCode(use),
    })),
  };
}
