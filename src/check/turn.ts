// The end of an agent's turn: the branch's errors, less those that it had before the agent started.
import { unlessFailing } from '../failure.js';
import { diffTrees } from '../git/commit-tree.js';
import { changesWithin } from '../git/tree.js';
import { captureSince, captureWorktree } from '../git/worktree/capture.js';
import { findingsSince } from '../judge/blame.js';
import { type Finding, forbidsWriting } from '../judge/finding.js';
import { declarationInvalid } from '../judge/rules/declaration.js';
import { IN_AGENT_HOOK } from '../model/agent-signs.js';
import { lazy, unique } from '../model/collections.js';
import { asUnattended, type FixContext } from '../report/fixes/context.js';
import type { Traces } from '../report/render/agent.js';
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

const judgeForAgent = (checkout: Checkout, revisions: Revisions, invocation?: Invocation): Promise<CheckResult> =>
  checkChange({ ...localSource(checkout, revisions, { invocation }), agentSign: IN_AGENT_HOOK });

const hidesWrites = ({ facts }: CheckResult, { rule }: Finding): boolean =>
  facts.comparison.situation.kind === 'unreadable' || rule === declarationInvalid.id;

/** Null if the agent left no error. With no `baseline`, or one that Git has pruned, it answers for the whole change. */
export async function checkTurn(
  checkout: Checkout,
  baseline: string | null,
  invocation: Invocation,
): Promise<TurnErrors | null> {
  const { git, emptyTree, root } = checkout;
  const revisions = await chooseRevisions(checkout, { kind: 'worktree' });
  const now = await judgeForAgent(checkout, revisions, invocation);
  if (now.status === 'ok') return null;

  const since = baseline === null ? null : await unlessFailing(captureSince(checkout, baseline));
  if (since?.written.length === 0) return null;
  const left = since?.now ?? (await unlessFailing(captureWorktree(git, emptyTree)));
  const earlier = since && (await unlessFailing(judgeForAgent(checkout, { ...revisions, headTree: baseline })));
  const paths = new Set(changesWithin(since?.written ?? [], root).map(({ path }) => path));
  const own = ofSeverity(earlier ? findingsSince(earlier, now, paths) : now.findings, 'error');
  const findings = own.length > 0 ? own : ofSeverity(now.findings, 'error').filter((each) => hidesWrites(now, each));
  if (findings.length === 0) return null;

  const fixContext = asUnattended(await now.fixContext(), left, since);
  const report = await changeReport(now.trees, { ...now, findings }, fixContext);
  return { report, fixContext, areOld: own.length === 0, left };
}

/** `start` is how things stood when the turn began: the capture of the working files, and HEAD. */
export async function tracesOfTurn(
  checkout: Checkout,
  start: { baseline: string; head: string | null },
): Promise<Traces> {
  const { objects, root, head } = checkout;
  const revisions = lazy(() => chooseRevisions(checkout, { kind: 'worktree' }));
  const now = lazy(async () => judgeForAgent(checkout, await revisions()));
  const keyOf = ({ place, subject }: Finding): string => `${place?.path}\0${subject}`;
  /** The paths that a tree changes since HEAD of that time and has refused, and that the working files do not. */
  const refusedOnlyIn = async (headTree: string): Promise<string[]> => {
    const changed = new Set((await diffTrees(objects, start.head, headTree)).map(({ path }) => path));
    if (changed.size === 0) return [];
    const { findings } = await judgeForAgent(checkout, { ...(await revisions()), headTree });
    const refusals = findings.filter((each) => forbidsWriting(each) && changed.has(root + each.place?.path));
    if (refusals.length === 0 || (await now()).facts.comparison.situation.kind === 'unreadable') return [];
    const standing = new Set((await now()).findings.map(keyOf));
    return unique(refusals.filter((each) => !standing.has(keyOf(each))).map(({ place }) => root + place?.path));
  };
  return { undone: await refusedOnlyIn(start.baseline), committed: head === null ? [] : await refusedOnlyIn(head) };
}
