// Judges an edit before it happens. This runs before each one, so the usual edit takes a short way.
import type { Statement } from '../declaration/declaration.js';
import type { Difference } from '../git/raw-diff.js';
import { FILE_MODE } from '../git/tree.js';
import { factsOf } from '../judge/judge.js';
import { needsSpecs } from '../judge/needs.js';
import type { Found } from '../judge/rule.js';
import { stepErrors } from '../judge/step.js';
import type { Checkout } from './checkout.js';
import type { Loaded } from './compare.js';
import { localStatement } from './local-declaration.js';
import { compareProposed, type ProposedFile } from './proposed-edit.js';
import { chooseSpan, type Span } from './span.js';
import { declarationChanges } from './working-declarations.js';

export interface EditCase {
  checkout: Checkout;
  span: Span;
  statement: Statement | null;
  /** The working tree's changes to the declarations. */
  changes: readonly Difference[];
  files: readonly ProposedFile[];
}

export interface EditRefusal {
  /** The edit's paths, from the top of the repository. */
  paths: string[];
  findings: Found[];
  loaded: Loaded;
  statement: Statement | null;
}

const SOME_FILE = { mode: FILE_MODE, oid: null };

/**
 * Whether an edit of plain files passes, if the declarations are still the base's. No rule is kinder to a file that
 * exists than to a new one, so this takes each to exist, and saves asking Git.
 */
async function plainlyPasses({ checkout, span, statement, files }: Omit<EditCase, 'changes'>): Promise<boolean> {
  const { baseCommit } = span;
  const isReadable = checkout.cache.get('outline', baseCommit) !== undefined;
  if (!isReadable || files.some(({ isSubmodule, text }) => isSubmodule || !text)) return false;
  const { comparison } = await compareProposed(checkout, baseCommit, [], []);
  const own = files.map(({ path }) => ({
    path: path.slice(checkout.root.length),
    before: SOME_FILE,
    after: SOME_FILE,
  }));
  if (needsSpecs(own, comparison.base.project)) return false;
  const facts = factsOf({ ...comparison, changes: own }, statement, null);
  return stepErrors(facts, { paths: new Set(own.map(({ path }) => path)) }).length === 0;
}

export async function judgeEdit(checkout: Checkout, files: readonly ProposedFile[]): Promise<EditRefusal | null> {
  const span = await chooseSpan(checkout, { kind: 'worktree' });
  if (span.mergesIntoBase) return null;
  const given = { checkout, span, files, statement: await localStatement(checkout, span) };
  const [changes, passes] = await Promise.all([declarationChanges(checkout, span.baseCommit), plainlyPasses(given)]);
  return passes && changes.length === 0 ? null : (await import('./examine-edit.js')).examineEdit({ ...given, changes });
}
