// The closer look at an edit that involves the specs, seems stray, or meets declarations that cannot be read.
import { Failure } from '../failure.js';
import { hashAs, ignoredPaths } from '../git/worktree/watch-list.js';
import type { Comparison } from '../judge/comparison.js';
import { describeFaults, factsOf, unrepairedFaults } from '../judge/judge.js';
import type { Finding } from '../judge/rule.js';
import { unreadableFindings } from '../judge/rules/project.js';
import { specDifference } from '../judge/spec-change.js';
import { type Step, stepErrors } from '../judge/step.js';
import { REGISTRY_PATH } from '../model/paths.js';
import type { Fault } from '../model/spec-files.js';
import type { Loaded } from '../read/comparison.js';
import { compareProposed, type ProposedChange, proposedChanges } from '../sources/edit/source.js';
import { allWorkingChanges } from '../sources/edit/spec-file-changes.js';
import type { Checkout } from '../sources/local/clone.js';
import { withDeclaredModules } from '../sources/local/source.js';
import type { EditCase, EditRefusal } from './edit.js';

const faultsOf = ({ comparison: { situation } }: Loaded): Fault[] => ('faults' in situation ? situation.faults : []);

const isUnreadable = ({ comparison }: Loaded): boolean => comparison.situation.kind === 'unreadable';

/** Leaves out what would be no change at all: a file that Git ignores, and one that is put back as the base has it. */
async function realChanges({ git }: Checkout, edit: readonly ProposedChange[]): Promise<ProposedChange[]> {
  const added = edit.filter(({ before }) => !before).map(({ path }) => path);
  const ignored = new Set(added.length > 0 ? await ignoredPaths(git, added) : []);
  const real: ProposedChange[] = [];
  for (const change of edit) {
    const { path, before, after } = change;
    const text = before && before.mode === after?.mode ? change.text?.() : undefined;
    const isRestored = text !== undefined && (await hashAs(git, path, text)) === before?.oid;
    if ((before || after) && !ignored.has(path) && !isRestored) real.push(change);
  }
  return real;
}

/** The promises that differ between the working tree and the edited one. */
function promisesChanged(current: Comparison, edited: Comparison): Set<string> {
  if (edited.head.specs === null) return new Set();
  const base = current.head.specs === null ? edited.base : current.head;
  return new Set(specDifference({ ...edited, base }).promises.map(({ id }) => id));
}

export async function examineEdit(given: EditCase): Promise<EditRefusal | null> {
  const { checkout, revisions, rawDeclaration, files } = given;
  const { baseCommit } = revisions;
  const { root } = checkout;
  const stepOf = (some: readonly ProposedChange[]): Step => ({
    paths: new Set(some.map(({ path }) => path.slice(root.length))),
  });
  const edit = await proposedChanges(checkout, baseCommit, files);
  let { changes } = given;
  let proposed = await compareProposed(checkout, baseCommit, changes, edit);
  const isChange = proposed.comparison.situation.kind === 'change';
  if (isChange && stepErrors(factsOf(proposed.comparison, rawDeclaration, null), stepOf(edit)).length === 0)
    return null;

  let real = await realChanges(checkout, edit);
  if (real.length === 0) return null;
  if (!isChange || rawDeclaration?.fields.changedPromises) {
    // A new document or a sparse checkout makes the declarations seem incomplete. And promises are in the readings.
    changes = await allWorkingChanges(checkout, baseCommit);
    proposed = await compareProposed(checkout, baseCommit, changes, edit);
  }
  const current = await compareProposed(checkout, baseCommit, changes, []);
  const refuse = (findings: Finding[], loaded: Loaded): EditRefusal | null =>
    findings.length > 0 ? { paths: real.map(({ path }) => path), findings, loaded, rawDeclaration } : null;

  const repaired = new Set(faultsOf(current).map(({ path }) => root + path));
  real = real.filter(({ path }) => !repaired.has(path));
  if (real.length === 0) return null;

  if (isUnreadable(proposed)) {
    const written = new Set(real.filter(({ text }) => text?.() !== undefined).map(({ path }) => path));
    const broken = faultsOf(proposed).filter(({ path }) => isUnreadable(current) || written.has(root + path));
    if (broken.length > 0) return refuse(unreadableFindings(broken), proposed);
    // It names a file that is yet to be written, or deletes one that is still named. Today's declarations judge it.
    const { glossary } = current.comparison.head.project;
    const entries = edit.filter(({ path }) => path === root + glossary && written.has(path));
    const { comparison } = await compareProposed(checkout, baseCommit, changes, entries, 'specs');
    proposed = { ...proposed, comparison: { ...comparison, changes: proposed.comparison.changes } };
  }

  const facts = factsOf(
    (await withDeclaredModules(checkout, revisions, proposed, rawDeclaration)).comparison,
    rawDeclaration,
    null,
  );
  const { situation } = proposed.comparison;
  const faults = unrepairedFaults(facts);
  if (faults.length > 0)
    throw new Failure('base-unreadable', `The base's declarations cannot be read: ${describeFaults(faults, root)}.`);
  const promises = isUnreadable(current) ? undefined : promisesChanged(current.comparison, proposed.comparison);
  // With the registry deleted no other path is judged, so each step answers for that.
  const paths = new Set([...stepOf(real).paths, ...(situation.kind === 'removal' ? [REGISTRY_PATH] : [])]);
  return refuse(stepErrors(facts, { paths, promises }), proposed);
}
