// The judge's input: two trees as data. Paths are relative to the project root.
import type { Change, TreeEntry } from '../git/tree.js';
import type { Binding } from '../model/outline.js';
import type { Project } from '../model/project.js';
import type { Reading } from '../model/reading.js';
import type { Concept, Fault, Metadata, RegisteredModule } from '../model/spec-files.js';
import type { Specs } from '../model/specs.js';

export type PathKind = 'file' | 'directory' | 'submodule' | 'absent';

/** The part of a tree's listing that was loaded: all of it for `validate`, and what a change can affect for `check`. */
export interface Listing {
  /** The files that must have an owner. */
  files: ReadonlyMap<string, TreeEntry>;
  /** The entries and external targets, as spelled, that must exist. */
  targets: ReadonlySet<string>;
  kinds: ReadonlyMap<string, PathKind>;
}

export function kindAt({ kinds }: Listing, path: string): PathKind {
  const kind = kinds.get(path);
  if (kind === undefined) throw new Error(`${path} was not looked up`);
  return kind;
}

export interface Snapshot {
  project: Project;
  /** Null when the change leaves the specs alone. Read it through `specsOf`. */
  specs: Specs | null;
  listing: Listing;
  /** Set where only a part is inspected. Read it through `focusOf`. */
  focus?: Focus;
}

/** What was not loaded throws: it must never read as empty. */
export function specsOf({ specs }: Snapshot): Specs {
  if (specs === null) throw new Error('The specs were not loaded');
  return specs;
}

/** What a structure rule looks for faults in. It may look anything else up. */
export interface Focus {
  modules: readonly RegisteredModule[];
  metadata: readonly Metadata[];
  readings: readonly Reading[];
  concepts: readonly Concept[];
  bindings: readonly Binding[];
}

export function focusOf(snapshot: Snapshot): Focus {
  if (snapshot.focus) return snapshot.focus;
  const { modules, metadata, readings, concepts } = specsOf(snapshot);
  return {
    modules: modules.values(),
    metadata: metadata.values(),
    readings: readings.values(),
    concepts: concepts.values(),
    bindings: snapshot.project.outline.bindings,
  };
}

export type Situation =
  /** Both trees have readable spec files. */
  | { kind: 'change' }
  /** Only the head has a registry. */
  | { kind: 'adoption' }
  /** Only the base has one. The head's snapshot is empty, and `faults` are the base's. */
  | { kind: 'removal'; faults: Fault[] }
  /** The base is unreadable. Its snapshot holds what could be read. */
  | { kind: 'repair'; faults: Fault[] }
  /** The head is unreadable, so nothing else is judged. */
  | { kind: 'unreadable'; faults: Fault[] };

export interface Comparison {
  /** The project root, from the top of the repository: empty, or with a closing slash. */
  root: string;
  /** Null for the empty tree. */
  baseCommit: string | null;
  /** Null for the index and the working tree. */
  headCommit: string | null;
  situation: Situation;
  /** Sorted by path. */
  changes: Change[];
  /** How many changed paths lie outside the project root. */
  outside: number;
  /** Those of them that are new, and lie in the root's folder under another letter case or Unicode form. From the top. */
  inTwinOfRoot: string[];
  base: Snapshot;
  head: Snapshot;
  /** Why a commit was compared with its merge base, and not merged into the base branch. */
  unmerged: 'conflict' | 'old-git' | null;
}

/** The Modules of either tree. */
export const knownModules = ({ base, head }: Comparison): Set<string> =>
  new Set([...base.project.modules.keys(), ...head.project.modules.keys()]);

export type Side = 'base' | 'head';
