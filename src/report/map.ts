// What `map` reports: the object that `--format json` prints.

import type { Snapshot } from '../judge/comparison.js';
import { reviewersOf } from '../judge/impact/reviewers.js';
import { compareText, sortedUnique } from '../model/collections.js';
import type { CodeOwners } from '../model/formats/codeowners.js';
import { modulePolicy, type Risk } from '../model/policy.js';

export interface ModuleSummary {
  id: string;
  entries: string[];
  uses: string[];
  risk: Risk;
  reviewers: string[];
}

export interface MappedModule extends ModuleSummary {
  /** Those of `uses` that only its tests need. */
  testUses: string[];
  usedBy: string[];
}

/** Modules are sorted by identity, and paths are from the top of the repository. */
export interface MapReport {
  version: 1;
  status: 'ok';
  modules: MappedModule[];
}

/** In the registry's order, with entries from the project root. */
export function describeModules(snapshot: Snapshot, root: string, codeOwners: CodeOwners): ModuleSummary[] {
  const { project } = snapshot;
  return [...project.modules.values()].map(({ id, uses }) => ({
    id,
    entries: project.entriesOf(id).map(({ entry }) => entry),
    uses,
    risk: modulePolicy(project.policy, id)?.risk ?? 'low',
    reviewers: reviewersOf({ base: snapshot, head: snapshot, root }, codeOwners, id),
  }));
}

export function toMapReport(snapshot: Snapshot, root: string, codeOwners: CodeOwners): MapReport {
  const { project } = snapshot;
  const modules = describeModules(snapshot, root, codeOwners).map(({ id, entries, uses, reviewers, risk }) => ({
    id,
    entries: sortedUnique(entries).map((entry) => root + entry),
    uses: sortedUnique(uses),
    testUses: sortedUnique(project.modules.get(id)?.testUses ?? []),
    usedBy: sortedUnique(project.usersOf(id)),
    reviewers,
    risk,
  }));
  return { version: 1, status: 'ok', modules: modules.sort((a, b) => compareText(a.id, b.id)) };
}
