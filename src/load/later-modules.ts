import type { Statement } from '../declaration/declaration.js';
import { resolveDeclaration } from '../declaration/resolve.js';
import { CommitTree } from '../git/commit-tree.js';
import { subtree } from '../git/tree.js';
import { knownModules } from '../judge/comparison.js';
import type { Checkout } from './checkout.js';
import type { Loaded } from './compare.js';
import type { Span } from './span.js';
import { StoredProject } from './stored-project.js';

/** Lets a declaration name the Modules of the base branch's tip, so that one declaration serves a commit and a push. */
export async function withLaterModules(
  { objects, root, cache }: Checkout,
  span: Span,
  loaded: Loaded,
): Promise<Loaded> {
  const tip = span.baseBranch?.tip;
  if (tip === undefined || tip === span.baseCommit) return loaded;
  const { project } = await new StoredProject(subtree(new CommitTree(objects, tip), root), tip, cache).project();
  return { ...loaded, comparison: { ...loaded.comparison, laterModules: [...project.modules.keys()] } };
}

/** Reads the tip only for a declaration that the two trees do not account for. */
export async function withDeclaredModules(
  checkout: Checkout,
  span: Span,
  loaded: Loaded,
  statement: Statement | null,
): Promise<Loaded> {
  const isResolved = !statement || resolveDeclaration(statement, knownModules(loaded.comparison)).problems.length === 0;
  return isResolved ? loaded : withLaterModules(checkout, span, loaded);
}
