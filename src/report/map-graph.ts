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
  /** Whether it lies on a cycle that has no use for tests. */
  isCyclic: boolean;
  /** Whether a longer way leads to the same place. */
  isImplied: boolean;
}

export interface ModuleGraph {
  /** 0 for a Module that uses nothing, and else one above what it uses. The Modules of a cycle share a level. */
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

/** For each Module, one that stands for all those on a cycle with it. */
function leadersOf(ids: readonly string[], uses: readonly Use[]): (id: string) => string {
  const outgoing = groupBy(uses, ({ from }) => from);
  const leaders = stronglyConnected(new Map(ids.map((id) => [id, outgoing.get(id)?.map(({ to }) => to) ?? []])));
  return (id) => leaders.get(id) ?? id;
}

/** A group is a cycle, or a Module that is on none. Sets of groups are bits, since there may be a million members. */
interface Group {
  level: number;
  bit: bigint;
  below: bigint;
  /** The groups that it reaches in two steps or more. */
  farBelow: bigint;
}

function groupsOf(leaders: ReadonlySet<string>, steps: readonly { from: string; to: string }[]): Map<string, Group> {
  const groups = new Map(
    [...leaders].map((leader, index) => [leader, { level: 0, bit: 1n << BigInt(index), below: 0n, farBelow: 0n }]),
  );
  const incoming = groupBy(steps, ({ to }) => to);
  const waiting = new Map([...groupBy(steps, ({ from }) => from)].map(([from, { length }]) => [from, length]));
  const settled = [...leaders].filter((leader) => !waiting.has(leader));
  for (const leader of settled) {
    for (const { from } of incoming.get(leader) ?? []) {
      const [user, used] = [groups.get(from), groups.get(leader)];
      if (!user || !used) continue;
      user.level = Math.max(user.level, used.level + 1);
      user.below |= used.bit | used.below;
      user.farBelow |= used.below;
      waiting.set(from, (waiting.get(from) ?? 0) - 1);
      if (waiting.get(from) === 0) settled.push(from);
    }
  }
  return groups;
}

/** A use of a Module that is not among these is left out. */
export function graphOf(modules: readonly GraphModule[]): ModuleGraph {
  const ids = modules.map(({ id }) => id);
  const known = new Set(ids);
  const uses = modules.flatMap(({ id: from, uses, testUses }) =>
    uses.filter((to) => to !== from && known.has(to)).map((to) => ({ from, to, isForTests: testUses.includes(to) })),
  );
  // Tests often use what is built on their own Module. To count that as a cycle would flatten the levels.
  const looseLeaderOf = leadersOf(ids, uses);
  const orders = ({ from, to, isForTests }: Use): boolean => !isForTests || looseLeaderOf(from) !== looseLeaderOf(to);
  const ordering = uses.filter(orders);
  const leaderOf = leadersOf(ids, ordering);
  const steps = ordering.map(({ from, to }) => ({ from: leaderOf(from), to: leaderOf(to) }));
  const groups = groupsOf(
    new Set(ids.map(leaderOf)),
    steps.filter(({ from, to }) => from !== to),
  );
  return {
    levels: new Map(ids.map((id) => [id, groups.get(leaderOf(id))?.level ?? 0])),
    arrows: uses.map((use) => {
      const [user, used] = [groups.get(leaderOf(use.from)), groups.get(leaderOf(use.to))];
      const isImplied = ((user?.farBelow ?? 0n) & (used?.bit ?? 0n)) !== 0n;
      return { ...use, isCyclic: user === used && !use.isForTests, isImplied };
    }),
  };
}
