// At the start of a session: what the agent may write and should read.

import { lenientRevisions } from '../check/branch.js';
import { specsOf } from '../judge/comparison.js';
import { describeFaults } from '../judge/judge.js';
import { boundaryOf } from '../judge/ownership/boundary.js';
import { unique } from '../model/collections.js';
import { specOf } from '../model/context.js';
import { renderBrief, STOP_AND_ASK } from '../report/render/agent.js';
import { printable } from '../report/render/escape.js';
import type { Checkout } from '../sources/local/clone.js';
import { localDeclaration } from '../sources/local/declaration.js';
import { loadSpan, withDeclaredModules } from '../sources/local/source.js';
import { askAbout } from './messages.js';
import { openIfRepository, unlessNotSetUp } from './project.js';

async function briefOn(checkout: Checkout): Promise<string> {
  const { root, branch } = checkout;
  const revisions = await lenientRevisions(checkout, { kind: 'worktree' });
  const [loaded, rawDeclaration] = await Promise.all([
    loadSpan(checkout, revisions, 'specs'),
    localDeclaration(checkout, revisions),
  ]);
  const { comparison } = await withDeclaredModules(checkout, revisions, loaded, rawDeclaration);
  if (comparison.situation.kind === 'unreadable') {
    const faults = printable(describeFaults(comparison.situation.faults, root));
    return `writeset cannot read this project's declarations: ${faults}. Until that is repaired, edits to other files will be denied. ${STOP_AND_ASK}`;
  }
  const specs = specsOf(comparison.head);
  const boundary = boundaryOf(comparison, rawDeclaration);
  const declared = boundary.declaration?.modules.flatMap((id) => specs.modules.get(id) ?? []) ?? [];
  const documents = unique([
    ...declared.flatMap((module) => module.documents),
    ...declared.flatMap((module) => specOf(specs, module).map(({ reading }) => reading)),
  ]);
  return renderBrief({
    boundary,
    branch,
    modules: [...specs.modules.keys()],
    documents: documents.map((path) => root + path),
  });
}

export async function brief(cwd: string, root?: string): Promise<string | null> {
  try {
    const checkout = await openIfRepository(cwd, root);
    return checkout && (await unlessNotSetUp(checkout, () => briefOn(checkout)));
  } catch (error) {
    return askAbout('this project', error);
  }
}
