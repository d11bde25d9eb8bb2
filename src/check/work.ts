// Judges a run's work: the working tree against its baseline, within a grant that was frozen there.
import type { Fields } from '../declaration/declaration.js';
import { type Change, changesWithin } from '../git/tree.js';
import { captureSince } from '../git/worktree/capture.js';
import type { Facts } from '../judge/facts.js';
import { type Finding, forbidsWriting, statusOf } from '../judge/finding.js';
import { declarationUnused } from '../judge/rules/declaration.js';
import { writeUnbound } from '../judge/rules/unbound.js';
import type { Step } from '../judge/step.js';
import { unique } from '../model/collections.js';
import { asUnattended, type FixContext } from '../report/fixes/context.js';
import { withdrawFix } from '../report/fixes/withdraw.js';
import type { Report, ReportedFinding } from '../report/report.js';
import type { Checkout } from '../sources/local/clone.js';
import { type Invocation, plainFixContext } from '../sources/local/fix-context.js';
import { type Baseline, onlyCommitted, workSource } from '../sources/run/source.js';
import { type CheckResult, checkChange } from './check-change.js';
import { changeReport } from './reports.js';

export interface Assignment {
  baseline: Baseline;
  fields: Fields;
  /** The files that the run itself created for the worker, from the project root. */
  created: readonly string[];
}

export interface Work {
  /** The tree that holds the working files now. */
  capture: string;
  facts: Facts;
  /** The paths that were written outside the grant, from the top of the repository. */
  strays: string[];
  hasErrors: boolean;
  /** Its `base` and `head` are the two captures. */
  reportFor(invocation: Invocation): Promise<{ report: Report; fixContext: FixContext }>;
}

/** `warn` mode is for a team's commits, and loosens no run. Nor can a run's declaration be widened, so none is offered. */
const enforced = ({ wouldBlock, remedies, ...finding }: Finding): Finding => ({
  ...finding,
  ...(wouldBlock && { severity: 'error' }),
  remedies: remedies.filter(({ kind }) => kind === 'withdraw' || kind === 'edit'),
});

/** The findings of `more` on the paths that `findings` do not refuse already. */
function withRefusals(findings: readonly Finding[], more: readonly Finding[]): Finding[] {
  const refused = new Set(findings.filter(forbidsWriting).map(({ place }) => place?.path));
  return [...findings, ...more.filter((finding) => forbidsWriting(finding) && !refused.has(finding.place?.path))];
}

/**
 * Each write is also judged by the baseline's spec files alone. That is what freezes the grant: a document is not
 * granted by being registered, and spec files that the worker broke hide nothing.
 */
async function judgeChanges(
  checkout: Checkout,
  { baseline, fields, created }: Assignment,
  changes: readonly Change[],
): Promise<CheckResult> {
  const judge = (some: readonly Change[], step?: Step): Promise<CheckResult> =>
    checkChange(workSource(checkout, baseline, fields, some), { step, depth: 'specs' });
  const result = await judge(changes);
  const { base, situation } = result.facts.comparison;
  const writes = changesWithin(changes, checkout.root).filter(({ path }) => !created.includes(path));
  const frozen = await judge([], { changes: writes, isFrozen: true });
  const glossary = changes.filter(({ path }) => path === checkout.root + base.project.glossary);
  const byEntry = situation.kind === 'unreadable' && glossary.length > 0 ? (await judge(glossary)).findings : [];
  const findings = withRefusals(withRefusals(result.findings, frozen.findings), byEntry);
  return { ...result, findings: findings.filter(({ rule }) => rule !== declarationUnused.id).map(enforced) };
}

/** The working file is not what the commit has, so there is nothing to put back. */
const inCommit = (finding: Finding): Finding => ({
  ...finding,
  message: `${finding.message}, in a commit that the worker made`,
  remedies: [],
});

const OUTSIDE_ROOT = 'is outside the project';

const outsideRoot = (path: string, fixContext: FixContext): ReportedFinding => ({
  rule: writeUnbound.id,
  severity: 'error',
  path,
  line: null,
  subject: null,
  modules: [],
  message: `${path} ${OUTSIDE_ROOT}`,
  cause: OUTSIDE_ROOT,
  related: [],
  fixes: [withdrawFix([path], fixContext)],
});

export async function checkWork(checkout: Checkout, assignment: Assignment): Promise<Work> {
  const { root } = checkout;
  const { baseline } = assignment;
  const since = await captureSince(checkout, baseline.tree);
  const { now, written } = since;
  const result = await judgeChanges(checkout, assignment, written);
  const committed = await onlyCommitted(checkout, baseline, written);
  const inCommits = committed.length > 0 ? (await judgeChanges(checkout, assignment, committed)).findings : [];
  const findings = withRefusals(result.findings, inCommits.map(inCommit));
  const outside = unique([...written, ...committed].map(({ path }) => path)).filter((path) => !path.startsWith(root));
  const refused = findings.filter(forbidsWriting).flatMap(({ place }) => (place ? root + place.path : []));
  return {
    capture: now,
    facts: result.facts,
    strays: unique([...refused, ...outside]),
    hasErrors: statusOf(findings) === 'blocked',
    async reportFor(invocation) {
      const fixContext = asUnattended(plainFixContext(checkout, invocation), now, since);
      const report = await changeReport(result.trees, { ...result, findings }, fixContext);
      const all = [...outside.map((path) => outsideRoot(path, fixContext)), ...report.findings];
      return { report: { ...report, head: now, findings: all }, fixContext };
    },
  };
}
