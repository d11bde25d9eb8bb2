// The closer look at an edit that involves the specs, seems stray, or meets spec files that cannot be read.

import { hasCode } from '../failure.js';
import { CommitTree } from '../git/commit-tree.js';
import type { Change } from '../git/tree.js';
import { changesWithin, sameEntry, unlessDirectory } from '../git/tree.js';
import { hashAs, ignoredPaths } from '../git/worktree/files.js';
import type { Comparison } from '../judge/comparison.js';
import { BASE_UNREADABLE } from '../judge/judge.js';
import { isInRun } from '../model/run.js';
import type { Fault } from '../model/spec-files.js';
import { readComparison } from '../read/comparison.js';
import type { FixContext } from '../report/fixes/context.js';
import { ofSeverity } from '../report/render/passed.js';
import type { Report, ReportedFinding } from '../report/report.js';
import type { ProposedChange, ProposedFile } from '../sources/edit/source.js';
import { editSource, proposedChanges } from '../sources/edit/source.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Revisions } from '../sources/local/revisions.js';
import { workingChanges } from '../sources/local/source.js';
import type { CheckResult } from './check-change.js';
import { checkChange } from './check-change.js';

export interface Denial {
  /** The edit's paths, from the top of the repository. */
  paths: string[];
  errors: ReportedFinding[];
  report: Report;
  fixContext: FixContext;
}

const faultsOf = ({ situation }: Comparison): Fault[] => ('faults' in situation ? situation.faults : []);
const isUnreadable = ({ situation }: Comparison): boolean => situation.kind === 'unreadable';

/** Leaves out what would be no change: a file that Git ignores, and one left as the base or its branch's tip has it. */
async function realChanges(
  { git, objects }: Checkout,
  { laterTip }: Revisions,
  edit: readonly ProposedChange[],
): Promise<ProposedChange[]> {
  const added = edit.filter(({ before }) => !before).map(({ path }) => path);
  const ignored = new Set(added.length > 0 ? await ignoredPaths(git, added) : []);
  const atTip = laterTip === null ? null : await new CommitTree(objects, laterTip).find(edit.map(({ path }) => path));
  const real: ProposedChange[] = [];
  for (const change of edit) {
    const { path, before, after } = change;
    const known = [before, ...(atTip ? [unlessDirectory(atTip.get(path))] : [])];
    const text = known.some((entry) => entry && entry.mode === after?.mode) ? change.text?.() : undefined;
    const result = after && { mode: after.mode, oid: text === undefined ? null : await hashAs(git, path, text) };
    if (!ignored.has(path) && !known.some((entry) => sameEntry(entry, result))) real.push(change);
  }
  return real;
}

/** `specChanges` are the working tree's changes to the spec files. */
export async function examineEdit(
  checkout: Checkout,
  revisions: Revisions,
  specChanges: readonly Change[],
  files: readonly ProposedFile[],
): Promise<Denial | null> {
  const { root } = checkout;
  const { baseCommit } = revisions;
  const edit = await proposedChanges(checkout, baseCommit, files);
  const own = (some: readonly ProposedChange[]): Change[] =>
    changesWithin(some, root).filter(({ before, after }) => before || after);

  const isFrozen = isInRun(checkout.variables);

  const first = await checkChange(editSource(checkout, revisions, specChanges, edit), {
    step: { changes: own(edit), isFrozen },
  }).catch((error: unknown) => {
    // The edit may be the one that repairs the base.
    if (hasCode(error, BASE_UNREADABLE)) return null;
    throw error;
  });
  const isChange = first?.facts.comparison.situation.kind === 'change';
  if (isChange && first.status === 'ok') return null;

  const real = await realChanges(checkout, revisions, edit);
  if (real.length === 0) return null;
  // A new document or a sparse checkout makes the spec files seem incomplete. And promises are in the readings.
  const changes =
    !isChange || first.facts.stated.changedPromises ? await workingChanges(checkout, baseCommit) : specChanges;
  const current = await readComparison(await editSource(checkout, revisions, changes, []).trees());
  const faulty = new Set(faultsOf(current).map(({ path }) => root + path));
  const judged = real.filter(({ path }) => !faulty.has(path));
  if (judged.length === 0) return null;

  const step = { changes: own(judged), earlier: isUnreadable(current) ? undefined : current, isFrozen };
  const deny = async (
    result: CheckResult,
    counts: (error: ReportedFinding) => boolean = () => true,
  ): Promise<Denial | null> => {
    if (result.status === 'ok') return null;
    const report = await result.report();
    const errors = ofSeverity(report.findings, 'error').filter(counts);
    return errors.length > 0
      ? { paths: judged.map(({ path }) => path), errors, report, fixContext: await result.fixContext() }
      : null;
  };
  const result = await checkChange(editSource(checkout, revisions, changes, edit), { step });
  if (!isUnreadable(result.facts.comparison) || isUnreadable(current)) return deny(result);

  const written = new Set(judged.filter(({ text }) => text?.() !== undefined).map(({ path }) => path));
  const broken = await deny(result, ({ path }) => path !== null && written.has(path));
  if (broken) return broken;
  // It names a file that is yet to be written, or deletes one that is still named. Today's spec files judge it.
  const concepts = edit.filter(({ path }) => path === root + current.head.project.glossary && written.has(path));
  return deny(await checkChange(editSource(checkout, revisions, changes, concepts), { step, depth: 'specs' }));
}
