// Decides which departed directories have moved, and where to.
import { readIndexEntries } from '../../../git/worktree/index-entries.js';
import { baseNameOf, folderOf } from '../../../model/naming.js';
import { pathFault, withoutSlash } from '../../../model/paths.js';
import type { Project } from '../../../model/project.js';
import type { ProjectPlan } from '../../plan.js';
import { directoryOf, holdsByDefault, type Origin, readOrigins } from '../origin.js';
import { type Departure, findDepartures, type Present } from './departures.js';
import { type Trace, traceDepartures } from './traces.js';

export interface Move {
  from: string;
  to: string;
  departure: Departure;
  /** The Module whose package was deleted from there. */
  displaces?: string;
}

const NO_TRACE: Trace = { telling: 0, stayed: 0, went: new Map() };

const only = (candidates: readonly string[]): string | undefined =>
  candidates.length === 1 ? candidates[0] : undefined;

/** `staged` has each manifest's object id in the index, where `git mv` leaves the old name though the file was edited. */
function byManifest(
  { directory, files, package: former }: Departure,
  { stayed, went }: Trace,
  { packages }: Present,
  staged: (manifest: string) => string | undefined,
): string | undefined {
  if (!former?.name) return undefined;
  const oid = files.get(former.manifest)?.oid;
  const bearers = [...packages.values()].filter(
    ({ ecosystem, name, manifest }) =>
      ecosystem === former.ecosystem && (name === former.name || (oid && staged(manifest) === oid)),
  );
  const to = only(bearers.map((bearer) => bearer.directory).filter((other) => other !== directory));
  // A package that keeps most of its code has only given its name away.
  return packages.has(directory) && stayed > 0 && stayed >= (went.get(to ?? '') ?? 0) ? undefined : to;
}

/** While some of its files stay, a directory was split and not moved. */
const byRenames = ({ telling, stayed, went }: Trace): string | undefined =>
  stayed > 0 ? undefined : [...went].find(([, count]) => count * 2 > telling)?.[0];

/** For a package of which nothing else is known, such as one that was never committed. */
function byDirectoryName(
  { directory, isPackage }: Departure,
  { telling }: Trace,
  present: Present,
  isNew: (directory: string) => boolean,
): string | undefined {
  if (!isPackage || telling > 0 || present.directories.has(directory)) return undefined;
  return only(
    [...present.packages.keys()].filter((other) => baseNameOf(other) === baseNameOf(directory) && isNew(other)),
  );
}

/** Whether a Module may have the directory: no other that stays has it, or a part of it, or was given it by people. */
function isFree(
  project: Project,
  origins: ReadonlyMap<string, Origin>,
  present: Present,
  { to, departure, displaces }: Move,
  moves: readonly Move[],
): boolean {
  const isOther = (module: string): boolean => module !== departure.module && module !== displaces;
  const stays = (path: string): boolean =>
    !moves.some(({ from }) => path.startsWith(from)) && (present.directories.has(path) || present.files.has(path));
  const others = project.bindings.overlapping(to).filter(({ module, entry }) => isOther(module) && stays(entry));
  const isTaken = [...origins].some(([id, origin]) => isOther(id) && directoryOf(origin) === to && stays(to));
  // A package that is one no more has become part of whatever it now lies in.
  const canNest = present.packages.has(to) || (project.carvesOut && !departure.isPackage);
  return !isTaken && others.every((binding) => canNest && holdsByDefault(origins, binding, to));
}

/** Where a folder is gone and the directories in it have all moved to a new one under their old names, it has moved too. */
async function outerMoves(moves: readonly Move[], present: Present): Promise<Move[]> {
  const outer = new Map<string, Move>();
  for (const move of moves) {
    let { from, to } = move;
    while (baseNameOf(from) === baseNameOf(to)) {
      [from, to] = [folderOf(withoutSlash(from)), folderOf(withoutSlash(to))];
      if (from === '' || to === '' || present.directories.has(from)) break;
      const agree = moves.every((other) => !other.from.startsWith(from) || other.to.startsWith(to));
      const existed = (await move.departure.past?.tree.find([withoutSlash(to)]))?.size !== 0;
      if (!agree || existed) break;
      if (!moves.some((other) => other.from === from)) outer.set(from, { from, to, departure: move.departure });
    }
  }
  return [...outer.values()];
}

export async function detectMoves(plan: ProjectPlan, present: Present): Promise<Move[]> {
  const departures = await findDepartures(plan, present);
  if (departures.length === 0) return [];
  const { project } = await plan.project();
  const origins = await readOrigins(plan);
  const traces = await traceDepartures(plan, present, departures);
  const index = await readIndexEntries(plan.checkout.git);
  const isNew = (directory: string): boolean => project.bindings.exactly(directory).length === 0;
  const finders: ((departure: Departure, trace: Trace) => string | undefined)[] = [
    (departure, trace) => byManifest(departure, trace, present, (manifest) => index.get(plan.root + manifest)?.oid),
    (_, trace) => byRenames(trace),
    (departure, trace) => byDirectoryName(departure, trace, present, isNew),
  ];
  // Of two that went to one place, the larger keeps its Module.
  const bySize = departures.toSorted((a, b) => b.files.size - a.files.size);
  let moves: Move[] = [];
  for (const find of finders) {
    for (const departure of bySize) {
      const to = find(departure, traces.get(departure) ?? NO_TRACE);
      const from = departure.directory;
      if (!to || pathFault(to) !== null || moves.some((move) => move.from === from || move.to === to)) continue;
      // Files that went to a directory which was there already have joined it.
      const existed = (await departure.past?.tree.find([withoutSlash(to)]))?.size === 1;
      const isVacant = !existed || present.packages.has(to) || departures.some(({ directory }) => directory === to);
      if (isVacant) moves.push({ from, to, departure });
    }
  }
  for (const move of moves) {
    const deleted = departures.find(({ directory }) => directory === move.to);
    const isGone = deleted?.package && traces.get(deleted)?.stayed === 0 && !moves.some(({ from }) => from === move.to);
    if (isGone) move.displaces = deleted.module;
  }
  // A move that falls through leaves its directory taken, which may stop another.
  for (let count = -1; count !== moves.length; ) {
    const candidates = moves;
    count = candidates.length;
    moves = candidates.filter((move) => isFree(project, origins, present, move, candidates));
  }
  return [...moves, ...(await outerMoves(moves, present))];
}
