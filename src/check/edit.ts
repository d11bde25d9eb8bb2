// Judges an edit before it happens. This runs before each one, so the usual edit takes a short way.
import type { RawDeclaration } from '../declaration/declaration.js';
import { FILE_MODE } from '../git/tree.js';
import type { Change } from '../git/worktree/raw-diff.js';
import { factsOf } from '../judge/judge.js';
import { needsSpecs } from '../judge/needs.js';
import type { Finding } from '../judge/rule.js';
import { stepErrors } from '../judge/step.js';
import type { Loaded } from '../read/comparison.js';
import { compareProposed, type ProposedFile } from '../sources/edit/source.js';
import { specFileChanges } from '../sources/edit/spec-file-changes.js';
import type { Checkout } from '../sources/local/clone.js';
import { localDeclaration } from '../sources/local/declaration.js';
import { chooseRevisions, type Revisions } from '../sources/local/revisions.js';

export interface EditCase {
  checkout: Checkout;
  revisions: Revisions;
  rawDeclaration: RawDeclaration | null;
  /** The working tree's changes to the declarations. */
  changes: readonly Change[];
  files: readonly ProposedFile[];
}

export interface EditRefusal {
  /** The edit's paths, from the top of the repository. */
  paths: string[];
  findings: Finding[];
  loaded: Loaded;
  rawDeclaration: RawDeclaration | null;
}

const SOME_FILE = { mode: FILE_MODE, oid: null };

/**
 * Whether an edit of plain files passes, if the declarations are still the base's. No rule is kinder to a file that
 * exists than to a new one, so this takes each to exist, and saves asking Git.
 */
async function plainlyPasses({
  checkout,
  revisions,
  rawDeclaration,
  files,
}: Omit<EditCase, 'changes'>): Promise<boolean> {
  const { baseCommit } = revisions;
  const isReadable = checkout.cache.get('outline', baseCommit) !== undefined;
  if (!isReadable || files.some(({ isSubmodule, text }) => isSubmodule || !text)) return false;
  const { comparison } = await compareProposed(checkout, baseCommit, [], []);
  const own = files.map(({ path }) => ({
    path: path.slice(checkout.root.length),
    before: SOME_FILE,
    after: SOME_FILE,
  }));
  if (needsSpecs(own, comparison.base.project)) return false;
  const facts = factsOf({ ...comparison, changes: own }, rawDeclaration, null);
  return stepErrors(facts, { paths: new Set(own.map(({ path }) => path)) }).length === 0;
}

export async function judgeEdit(checkout: Checkout, files: readonly ProposedFile[]): Promise<EditRefusal | null> {
  const revisions = await chooseRevisions(checkout, { kind: 'worktree' });
  if (revisions.mergesIntoBase) return null;
  const given = { checkout, revisions, files, rawDeclaration: await localDeclaration(checkout, revisions) };
  const [changes, passes] = await Promise.all([specFileChanges(checkout, revisions.baseCommit), plainlyPasses(given)]);
  return passes && changes.length === 0 ? null : (await import('./examine-edit.js')).examineEdit({ ...given, changes });
}
