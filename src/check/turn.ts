// The end of an agent's turn: the branch's errors, less those that it had before the agent started.
import { unlessFailing } from '../failure.js';
import { diffTrees } from '../git/commit-tree.js';
import { changesWithin } from '../git/tree.js';
import { captureWorktree } from '../git/worktree/capture.js';
import { findingsSince } from '../judge/blame.js';
import type { Finding } from '../judge/finding.js';
import { declarationInvalid } from '../judge/rules/declaration.js';
import { IN_AGENT_HOOK } from '../model/agent-signs.js';
import { asUnattended, type FixContext } from '../report/fixes/context.js';
import { ofSeverity } from '../report/render/passed.js';
import type { Report } from '../report/report.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Invocation } from '../sources/local/fix-context.js';
import { chooseRevisions, type Revisions } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import { type CheckResult, checkChange } from './check-change.js';
import { changeReport } from './reports.js';

export interface TurnErrors {
  /** Its findings are all errors. */
  report: Report;
  fixContext: FixContext;
  /** Whether they are older than the turn, and only matter because they kept its writes from being checked. */
  areOld: boolean;
  /** The capture of the working files. Null if none could be made. */
  left: string | null;
}

const hidesWrites = ({ facts }: CheckResult, { rule }: Finding): boolean =>
  facts.comparison.situation.kind === 'unreadable' || rule === declarationInvalid.id;

/** Null if the agent left no error. With no `baseline`, or one that Git has pruned, it answers for the whole change. */
export async function checkTurn(
  checkout: Checkout,
  baseline: string | null,
  invocation: Invocation,
): Promise<TurnErrors | null> {
  const { git, objects, emptyTree, root } = checkout;
  const judge = (revisions: Revisions): Promise<CheckResult> =>
    checkChange({ ...localSource(checkout, revisions, { invocation }), agentSign: IN_AGENT_HOOK });
  const revisions = await chooseRevisions(checkout, { kind: 'worktree' });
  const now = await judge(revisions);
  if (now.status === 'ok') return null;

  const left = await unlessFailing(captureWorktree(git, emptyTree));
  const written = left && baseline ? await unlessFailing(diffTrees(objects, baseline, left)) : null;
  if (written?.length === 0) return null;
  const earlier = written && (await unlessFailing(judge({ ...revisions, headTree: baseline })));
  const paths = new Set(changesWithin(written ?? [], root).map(({ path }) => path));
  const own = ofSeverity(earlier ? findingsSince(earlier, now, paths) : now.findings, 'error');
  const findings = own.length > 0 ? own : ofSeverity(now.findings, 'error').filter((each) => hidesWrites(now, each));
  if (findings.length === 0) return null;

  const since = written && baseline ? { baseline, written } : null;
  const fixContext = asUnattended(await now.fixContext(), left, since);
  const report = await changeReport(now.trees, { ...now, findings }, fixContext);
  return { report, fixContext, areOld: own.length === 0, left };
}
