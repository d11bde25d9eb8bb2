// Replays the base branch's history through the judge, on the working tree's map and policy.

import { Failure } from '../failure.js';
import { type LandedCommit, readMainline } from '../git/mainline.js';
import { changesWithin } from '../git/tree.js';
import { reviewersOf } from '../judge/impact/reviewers.js';
import { REPLAY_RULES, replayedCost } from '../judge/replay.js';
import { directoriesOf } from '../model/paths.js';
import { botLoginOf } from '../model/people.js';
import { readCodeOwners } from '../read/code-owners.js';
import { projectTrees } from '../read/comparison.js';
import type { Replayed } from '../report/advice/evidence.js';
import type { AuditReport } from '../report/audit.js';
import type { FixContext } from '../report/fixes/context.js';
import { toAuditReport } from '../report/to-audit.js';
import { historySources, registryEvent } from '../sources/history/source.js';
import { baseBranchesOf } from '../sources/local/base-branch.js';
import { type BaseBranch, explicitBase, shortRefName } from '../sources/local/branches.js';
import type { Checkout } from '../sources/local/clone.js';
import { checkChange } from './check-change.js';
import type { WorkingProject } from './validate.js';

export interface AuditQuestion {
  last: number;
  base?: string;
  onProgress(done: number, total: number): void;
}

async function branchToReplay(checkout: Checkout, base: string | undefined): Promise<BaseBranch> {
  if (base !== undefined) return explicitBase(checkout, base);
  const { byDefault } = await baseBranchesOf(checkout, null);
  if (byDefault) return byDefault;
  if (checkout.head === null)
    throw new Failure('usage', 'This repository has no commit yet, so there is nothing to replay.');
  return { name: checkout.branch ?? 'HEAD', tip: checkout.head };
}

export async function auditHistory(
  checkout: Checkout,
  { trees, head: today }: WorkingProject,
  { last, base, onProgress }: AuditQuestion,
  fixContext: FixContext,
): Promise<AuditReport> {
  const { root } = checkout;
  const branch = await branchToReplay(checkout, base);
  onProgress(0, last);
  const [{ commits, isCut }, working, listed] = await Promise.all([
    readMainline(checkout, branch.tip, last),
    trees.head,
    projectTrees(trees).then(({ head }) => head.list([''])),
  ]);
  const sourceOf = historySources(checkout, working, today);

  const replay = async (landed: LandedCommit): Promise<Replayed> => {
    const step = { changes: changesWithin(landed.changes, root) };
    const verdict = await checkChange(sourceOf(landed), { step, rules: REPLAY_RULES });
    const cost = replayedCost(verdict, {
      exists: (path) => listed.has(path),
      registry: await registryEvent(checkout, landed),
      directories: landed.directories.flatMap((path) => (path.startsWith(root) ? path.slice(root.length) : [])),
    });
    const { commit, subject, date, proposer } = landed;
    return { commit, subject, date, author: proposer, bot: botLoginOf(proposer) ?? null, ...cost };
  };
  const replayed: Replayed[] = [];
  for (const landed of commits) {
    replayed.push(await replay(landed));
    onProgress(replayed.length, commits.length);
  }

  const [sides, codeOwners] = [{ base: today, head: today, root }, await readCodeOwners(working)];
  const evidence = {
    replayed,
    root,
    project: today.project,
    existing: new Set([...listed.keys()].flatMap((path) => [...directoriesOf(path), path])),
    hasReviewer: (module: string) => reviewersOf(sides, codeOwners, module).length > 0,
    fixContext,
  };
  return toAuditReport({ branch: shortRefName(branch.name), last, shallow: isCut }, evidence);
}
