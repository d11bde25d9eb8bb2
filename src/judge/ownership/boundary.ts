import { type Declaration, declares, writes, writesAnything } from '../../declaration/declaration.js';
import type { ResolvedDeclaration } from '../../declaration/resolve.js';
import { sortedUnique } from '../../model/collections.js';
import type { Comparison } from '../comparison.js';
import { type CarvedOut, carvedOutOf } from './carved.js';

/** What a declaration lets a change write, in outline. The judge has the last word on any one path. */
export interface Boundary {
  declaration: Declaration | null;
  /** What is wrong with the declaration. */
  problems: string[];
  writable: {
    code: string[];
    /** Each with its metadata. */
    documents: string[];
    /** The glossary, for the declared Modules' own entries. */
    glossary: string | null;
    open: string[];
    /** Whether the files directly in the project root that no entry binds are its too. */
    loose: boolean;
  };
  /** Entries that share files with Modules that are not declared. */
  shared: { entry: string; modules: string[] }[];
  /** The parts of `writable.code` that belong to such Modules alone. */
  carvedOut: CarvedOut[];
}

export function boundaryOf(comparison: Comparison, given: ResolvedDeclaration | null): Boundary {
  const { root, base, head, situation } = comparison;
  const { project } = situation.kind === 'unreadable' ? base : head;
  const resolved = given && declares(given.raw.fields) ? given : null;
  const { modules = [], taskTypes = [] } = resolved?.declaration ?? {};
  const entries = sortedUnique(
    writes(taskTypes, 'code') ? modules.flatMap((module) => project.entriesOf(module)).map(({ entry }) => entry) : [],
  );
  const documents = writes(taskTypes, 'spec')
    ? modules.flatMap((module) => project.modules.get(module)?.documents ?? [])
    : [];
  const others = (entry: string): string[] =>
    sortedUnique(project.sharersOf(entry).map(({ module }) => module)).filter((module) => !modules.includes(module));
  return {
    declaration: resolved?.declaration ?? null,
    problems: resolved?.problems.map(({ message }) => message) ?? [],
    writable: {
      code: entries.filter((entry) => !project.isInstalled(entry)).map((entry) => root + entry),
      documents: documents.map((reading) => root + reading),
      glossary: documents.length > 0 && project.glossary !== null ? root + project.glossary : null,
      open: !resolved || writesAnything(taskTypes) ? base.project.policy.open.map(({ glob }) => root + glob) : [],
      loose: writes(taskTypes, 'code') && modules.some((module) => module === base.project.looseModule),
    },
    shared: entries
      .map((entry) => ({ entry: root + entry, modules: others(entry) }))
      .filter((item) => item.modules.length > 0),
    carvedOut: (writes(taskTypes, 'code') ? carvedOutOf(project, modules) : []).map((carved) => ({
      ...carved,
      entry: root + carved.entry,
      path: root + carved.path,
    })),
  };
}
