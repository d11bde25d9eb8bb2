import type { Fields } from '../declaration/declaration.js';
import { CommitTree } from '../git/commit-tree.js';
import type { Judgement } from '../judge/judge.js';
import { NO_DECLARATIONS } from '../model/declarations.js';
import { outlineOf } from '../model/outline.js';
import { Project } from '../model/project.js';
import type { Checkout } from './checkout.js';
import type { Loaded } from './compare.js';
import { withDeclaredModules } from './later-modules.js';
import { NO_LISTING } from './listing.js';
import { loadSpan } from './local.js';
import { type LocalSource, localStatement } from './local-declaration.js';
import type { Span } from './span.js';

export interface Judged {
  span: Span;
  loaded: Loaded;
  judgement: Judgement;
}

/** A comparison with no changes and no project, which passes whatever state the trees are in. */
function nothingToJudge({ objects, root }: Checkout, { baseCommit }: Span): Loaded {
  const tree = new CommitTree(objects, null);
  const empty = { project: new Project(outlineOf(NO_DECLARATIONS)), specs: null, listing: NO_LISTING };
  const trees = { base: tree, head: tree };
  return {
    comparison: {
      root,
      baseCommit,
      headCommit: null,
      situation: { kind: 'change' },
      changes: [],
      outside: 0,
      base: empty,
      head: empty,
      unmerged: null,
      codeOwners: null,
    },
    trees,
    repositoryTrees: trees,
  };
}

/** Loads a span and its declaration, and judges it. */
export async function judgeSpan(
  checkout: Checkout,
  span: Span,
  flags: Fields = {},
  order?: readonly LocalSource[],
): Promise<Judged> {
  const [compared, statement, { judge }] = await Promise.all([
    span.mergesIntoBase ? nothingToJudge(checkout, span) : loadSpan(checkout, span),
    span.mergesIntoBase ? null : localStatement(checkout, span, flags, order),
    // Last, so that the rules load while Git is reading the index.
    import('../judge/judge.js'),
  ]);
  const loaded = await withDeclaredModules(checkout, span, compared, statement);
  return { span, loaded, judgement: judge(loaded.comparison, statement) };
}
