// What must be loaded to judge a change. Most commits need neither the readings nor a listing.

import type { Change } from '../git/tree.js';
import { isSubmodule } from '../git/tree.js';
import { repeats, unique } from '../model/collections.js';
import { sameJson } from '../model/json-value.js';
import {
  BUILD_MANIFEST_PATH,
  CONTROL_FOLDER,
  directoriesOf,
  membersOf,
  REGISTRY_PATH,
  withoutSlash,
} from '../model/paths.js';
import type { Project } from '../model/project.js';

/** `metadata` stands for every file that the outline is made from: the registry and the policy too. */
export type SpecPart = 'metadata' | 'readings' | 'glossary';

/** The registry, the policy, and whatever else says how the project is read. */
const isControlFile = (path: string): boolean => path.startsWith(CONTROL_FOLDER) || path === BUILD_MANIFEST_PATH;

/** Whether any of those but the registry is among the paths. It may then bear on every Module. */
export const changesSettings = (paths: readonly string[]): boolean =>
  paths.some((path) => path !== REGISTRY_PATH && isControlFile(path));

/** Which parts of the specs a change writes. The head is found through the base's files, so those tell. */
export function changedParts(changed: Iterable<string>, base: Project): Set<SpecPart> {
  const parts = new Set<SpecPart>();
  for (const path of changed) {
    if (path === base.glossary) parts.add('glossary');
    if (base.isReading(path)) parts.add('readings');
    if (isControlFile(path) || base.isMetadata(path)) parts.add('metadata');
  }
  return parts;
}

export const needsSpecs = (changes: readonly Change[], base: Project): boolean =>
  changedParts(
    changes.map(({ path }) => path),
    base,
  ).size > 0;

export interface ListingNeeds {
  /** Entries and included paths whose existence may differ between the trees. */
  targets: string[];
  /** Paths at or below which unchanged files may have lost their owner. The empty path is the whole project. */
  orphaned: string[];
}

/** Every entry and included path, keyed as a finding about it would be. */
function targetsOf(project: Project): Map<string, string> {
  return new Map([
    ...project.outline.bindings.map(
      ({ file, entry, isPending }) => [`entry\0${file}\0${entry}\0${isPending}`, entry] as const,
    ),
    ...project.outline.material.map(({ kind, file, target }) => [`${kind}\0${file}\0${target}`, target] as const),
  ]);
}

const onlyIn = (these: Map<string, string>, those: Map<string, string>): string[] =>
  [...these].filter(([key]) => !those.has(key)).map(([, target]) => target);

export const needsOfWholeTree = (project: Project): ListingNeeds => ({
  targets: unique(targetsOf(project).values()),
  orphaned: [''],
});

const excuses = ({ policy: { profile, open, generated }, outline, looseModule }: Project): unknown => ({
  profile,
  open,
  generated,
  outputs: outline.outputs,
  looseModule,
});

export function listingNeeds(changes: readonly Change[], base: Project, head: Project): ListingNeeds {
  const vanished = changes.filter(
    ({ before, after }) => before && (!after || isSubmodule(before) !== isSubmodule(after)),
  );
  const targets = vanished.flatMap(({ path }) => [
    ...head.bindings.covering(path).map(({ entry }) => entry),
    ...head.bindings.exactly(`${path}/`).map(({ entry }) => entry),
    ...head.materialAt(path, true).map(({ target }) => target),
  ]);
  if (base.outline === head.outline) return { targets: unique(targets), orphaned: [] };

  const [before, after] = [targetsOf(base), targetsOf(head)];
  const released = [
    ...onlyIn(before, after).map(withoutSlash),
    ...base.readings
      .filter((path) => !head.isReading(path))
      .flatMap(membersOf)
      .filter((path) => !head.documentAt(path)),
    ...(base.glossary === null ? [] : [base.glossary]),
  ];
  const repeated = repeats(head.outline.bindings, ({ file, entry }) => `${file}\0${entry}`).map(({ entry }) => entry);
  const noLongerLoose =
    base.looseModule === head.looseModule ? [] : [...after.values()].filter((entry) => base.canBeLoose(entry));
  return {
    targets: unique([...targets, ...onlyIn(after, before), ...repeated, ...noLongerLoose]),
    orphaned: sameJson(excuses(base), excuses(head)) ? unique(released) : [''],
  };
}

/** The paths that tell whether a target exists: itself, and those above it, any of which may be a submodule. */
export const pathsDeciding = (target: string): string[] => directoriesOf(`${withoutSlash(target)}/`).map(withoutSlash);
