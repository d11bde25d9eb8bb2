// A run's status follows from the last look at the working tree. The worker's word can only make it worse.
import type { Work } from '../check/work.js';
import { writesAnything } from '../declaration/declaration.js';
import { Failure } from '../failure.js';
import type { RunAgent } from '../model/run.js';
import { listed, shortCommit } from '../model/words.js';
import { renderWidening } from '../report/render/agent.js';
import type { Report, ReportedFinding, RunReport } from '../report/report.js';
import { CLIENTS } from './clients.js';
import type { Progress } from './rounds.js';

/** What the person should hear of, though it decides nothing. */
export interface Aftermath {
  agent: RunAgent | undefined;
  unfilled: readonly string[];
  widenings: readonly string[];
  leftBranch: string | null;
  hasStashed: boolean;
  /** Only if HEAD has moved. Null if there was no commit. */
  formerHead?: string | null;
}

/** A run that started no worker. */
export const refusedRun = (findings: ReportedFinding[]): RunReport => ({
  version: 1,
  status: 'blocked',
  rounds: 0,
  base: null,
  head: null,
  declaration: null,
  changes: [],
  specChange: { documents: { created: [], changed: [], deleted: [] }, promises: [] },
  impact: [],
  reviewers: [],
  findings,
  reasons: ['No worker was started.'],
  notes: [],
  summary: null,
  summarySource: 'worker-claim',
});

function outsideGrant({ strays, facts }: Work, failure: Failure | null): Failure {
  const { created } = facts.specDifference.documents;
  const hint = created.some((reading) => strays.includes(facts.comparison.root + reading))
    ? ' A new document is outside it, unless the worker asks for it with "create".'
    : '';
  const also = failure ? ` ${failure.message}` : '';
  return new Failure('outside-grant', `The worker wrote outside its grant: ${listed(strays, 4)}.${hint}${also}`);
}

function notesOf(
  { base, head, declaration }: Report,
  { claim, toDelete }: Progress,
  aftermath: Aftermath,
  hasFailed: boolean,
): string[] {
  const { agent, unfilled, widenings, leftBranch, formerHead, hasStashed } = aftermath;
  const isIdle =
    !hasFailed &&
    !claim.isBlocked &&
    base === head &&
    formerHead === undefined &&
    writesAnything(declaration?.taskTypes ?? []);
  const permission = agent ? `; if it lacked permission to edit, add \`-- ${CLIENTS[agent].toAllowEdits}\`` : '';
  return [
    isIdle && `the worker changed nothing${permission}`,
    !claim.isBlocked &&
      claim.create.length > 0 &&
      'the worker gave "create" and did not end blocked, so it was ignored',
    unfilled.length > 0 && `nothing was written in ${listed(unfilled)}, which the run created`,
    toDelete.length > 0 && `${listed(toDelete)} stayed, though the worker asked to delete that`,
    leftBranch !== null && `the worker left the branch ${leftBranch}`,
    formerHead !== undefined && `the worker moved HEAD${formerHead ? `, which was at ${shortCommit(formerHead)}` : ''}`,
    hasStashed && 'there is a new stash, which may hold your edits: see `git stash list`',
    renderWidening(widenings, 'the run'),
  ].filter((note) => typeof note === 'string');
}

export function runReport(
  report: Report,
  work: Work,
  progress: Progress,
  failure: Failure | null,
  aftermath: Aftermath,
): RunReport {
  const { base, head, declaration, changes, specChange, impact, reviewers, findings } = report;
  const { rounds, claim } = progress;
  const error = work.strays.length > 0 ? outsideGrant(work, failure) : failure;
  const ownWord = claim.isBlocked ? ['The worker says that it is blocked.'] : [];
  const reasons = progress.reasons.length > 0 ? progress.reasons : ownWord;
  return {
    version: 1,
    status: error ? 'failed' : work.hasErrors || reasons.length > 0 ? 'blocked' : 'ok',
    ...(error && { error: { code: error.code, message: error.message } }),
    rounds,
    ...{ base, head, declaration, changes, specChange, impact, reviewers, findings, reasons },
    notes: notesOf(report, progress, aftermath, error !== null),
    summary: claim.summary,
    summarySource: 'worker-claim',
  };
}
