// At the start of a session: what the agent may write and should read.
import { boundaryIn, viewHead } from '../check/branch.js';
import { specsOf } from '../judge/comparison.js';
import { readingOrder } from '../model/context.js';
import { describeFaults } from '../model/spec-files.js';
import { renderBrief, STOP_AND_ASK } from '../report/render/agent.js';
import { printable } from '../report/render/escape.js';
import type { Checkout } from '../sources/local/clone.js';
import { askAbout } from './messages.js';
import { type Opening, unlessNotSetUp } from './project.js';

async function briefOn(checkout: Checkout): Promise<string> {
  const { root, branch } = checkout;
  const view = await viewHead(checkout, { kind: 'worktree' }, 'specs');
  const { comparison } = view;
  if (comparison.situation.kind === 'unreadable') {
    const faults = printable(describeFaults(comparison.situation.faults, root));
    return `writeset cannot read this project's spec files: ${faults}. Until that is repaired, edits to other files will be denied. ${STOP_AND_ASK}`;
  }
  const specs = specsOf(comparison.head);
  const boundary = await boundaryIn(checkout, view);
  const documents = readingOrder(specs, boundary.declaration?.modules ?? []);
  return renderBrief({
    boundary,
    branch,
    modules: [...specs.modules.keys()],
    documents: documents.map((path) => root + path),
  });
}

export async function brief(opening: Opening): Promise<string | null> {
  try {
    const checkout = await opening;
    return checkout && (await unlessNotSetUp(checkout, () => briefOn(checkout)));
  } catch (error) {
    return askAbout('this project', error);
  }
}
