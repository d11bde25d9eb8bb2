// Where the files of each departed directory went, by Git's renames. Boilerplate is no trace: any new package has it.
import { isRegularFile, sameEntry, type TreeEntry } from '../../../git/tree.js';
import { findRenames, type Rename } from '../../../git/worktree/renames.js';
import { addTo, groupBy } from '../../../model/collections.js';
import { isManifest } from '../../../model/manifests.js';
import { baseNameOf } from '../../../model/naming.js';
import { depthOf, directoriesOf } from '../../../model/paths.js';
import type { Project } from '../../../model/project.js';
import type { ProjectPlan } from '../../plan.js';
import { isSourceFile } from '../source-files.js';
import type { Departure, Present } from './departures.js';

/** What a file must keep of itself if other directories have one of its name, since a template may have made them all. */
const LIKE_A_NAMESAKE = 90;

export interface Trace {
  /** How many files set the directory apart from others. */
  telling: number;
  /** How many of those are still in it. */
  stayed: number;
  /** How many went to each other directory. */
  went: ReadonlyMap<string, number>;
}

type Files = ReadonlyMap<string, TreeEntry>;

interface Telling {
  files: Map<string, TreeEntry>;
  /** Those whose name a file elsewhere has too. */
  common: Set<string>;
}

/** Its own source, or with none its other files, less those that were found elsewhere as they are. */
function tellingFiles(
  project: Project,
  { module, directory, files, isPackage }: Departure,
  everything: Files,
): Telling {
  const elsewhere = [...everything].filter(([path]) => !path.startsWith(directory));
  const contents = new Set(elsewhere.map(([, { oid }]) => oid));
  const names = new Set(elsewhere.map(([path]) => baseNameOf(path)));
  const isOwn = (path: string): boolean => project.bindingsOf(path).every((binding) => binding.module === module);
  const own = [...files].filter(([path, entry]) => isRegularFile(entry) && isOwn(path));
  const distinct = own.filter(([path, { oid }]) => !contents.has(oid) && !isManifest(path));
  const sources = distinct.filter(([path]) => isSourceFile(path));
  // A package is mostly boilerplate until it has code. A plain directory is only what it holds.
  const chosen = sources.length > 0 ? sources : distinct.length > 0 || isPackage ? distinct : own;
  return {
    files: new Map(chosen),
    common: new Set(chosen.map(([path]) => path).filter((path) => names.has(baseNameOf(path)))),
  };
}

/** The directory that stands to a renamed file as the departed one did. */
function destinationOf({ directory, isPackage }: Departure, from: string, to: string, present: Present): string {
  const above = directoriesOf(to);
  const around = isPackage ? above.findLast((candidate) => present.packages.has(candidate)) : undefined;
  return around ?? above.at(-1 - depthOf(from.slice(directory.length))) ?? '';
}

const fromTop = (root: string, files: Iterable<[string, TreeEntry]>): Files =>
  new Map([...files].map(([path, entry]) => [root + path, entry]));

export async function traceDepartures(
  plan: ProjectPlan,
  present: Present,
  departures: readonly Departure[],
): Promise<Map<Departure, Trace>> {
  const { project } = await plan.project();
  const { root } = plan;
  const telling = new Map<Departure, Telling>();
  const arrived = new Map<string, TreeEntry>();
  for (const [past, left] of groupBy(departures, (departure) => departure.past)) {
    if (past === null) continue;
    const everything = await past.tree.list(['']);
    for (const departure of left) telling.set(departure, tellingFiles(project, departure, everything));
    for (const [path, entry] of present.files)
      if (isRegularFile(entry) && !sameEntry(entry, everything.get(path) ?? null)) arrived.set(path, entry);
  }
  const changed = [...telling.values()]
    .flatMap(({ files }) => [...files])
    .filter(([path, entry]) => !sameEntry(entry, present.files.get(path) ?? null));
  const renames = await findRenames(plan.checkout, fromTop(root, changed), fromTop(root, arrived));

  const overwritten = new Set([...renames].flatMap(([from, { to }]) => (from === to ? [] : to)));

  const traceOf = (departure: Departure, { files, common }: Telling): Trace => {
    const places = new Map<string, string[]>();
    for (const path of files.keys()) {
      const rename: Rename | undefined = renames.get(root + path);
      const isSure = rename && (rename.similarity >= LIKE_A_NAMESAKE || !common.has(path));
      const to = isSure
        ? rename.to.slice(root.length)
        : present.files.has(path) && !overwritten.has(root + path)
          ? path
          : null;
      if (to !== null)
        addTo(places, to === path ? departure.directory : destinationOf(departure, path, to, present), path);
    }
    const stayed = places.get(departure.directory)?.length ?? 0;
    places.delete(departure.directory);
    return { telling: files.size, stayed, went: new Map([...places].map(([to, paths]) => [to, paths.length])) };
  };
  return new Map([...telling].map(([departure, files]) => [departure, traceOf(departure, files)]));
}
