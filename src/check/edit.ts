// Judges an edit before it happens. This runs before each one, so the usual edit takes a short way.
import { changesWithin, FILE_MODE } from '../git/tree.js';
import { needsSpecs } from '../judge/needs.js';
import { Project } from '../model/project.js';
import { isInRun } from '../model/run.js';
import type { ProposedFile } from '../sources/edit/source.js';
import { editSource } from '../sources/edit/source.js';
import { specFileChanges } from '../sources/edit/spec-file-changes.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Revisions } from '../sources/local/revisions.js';
import { chooseRevisions, isConflicted } from '../sources/local/revisions.js';
import { checkChange } from './check-change.js';
import type { Denial } from './examine-edit.js';

const SOME_FILE = { mode: FILE_MODE, oid: null };

/**
 * Whether an edit of plain files passes, if the spec files are still the base's. No rule is then kinder to a new
 * file than to one that exists, so this takes each to be new, and saves asking Git.
 */
async function plainlyPasses(
  checkout: Checkout,
  revisions: Revisions,
  files: readonly ProposedFile[],
): Promise<boolean> {
  const outline = checkout.cache.get('outline', revisions.baseCommit);
  if (!outline || files.some(({ isSubmodule, text }) => isSubmodule || !text)) return false;
  const changes = changesWithin(
    files.map(({ path }) => ({ path, before: null, after: SOME_FILE })),
    checkout.root,
  );
  if (needsSpecs(changes, new Project(outline))) return false;
  const step = { changes, isFrozen: isInRun(checkout.variables) };
  return (await checkChange(editSource(checkout, revisions, [], []), { step })).status === 'ok';
}

/** Null if the edit may go ahead. */
export async function checkEdit(checkout: Checkout, proposed: readonly ProposedFile[]): Promise<Denial | null> {
  const revisions = await chooseRevisions(checkout, { kind: 'worktree' });
  const files = proposed.filter(({ path }) => !isConflicted(revisions, path));
  if (files.length === 0) return null;
  const [changes, passes] = await Promise.all([
    specFileChanges(checkout, revisions.baseCommit),
    plainlyPasses(checkout, revisions, files),
  ]);
  if (passes && changes.length === 0) return null;
  return (await import('./examine-edit.js')).examineEdit(checkout, revisions, changes, files);
}
