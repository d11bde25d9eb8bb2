// A verdict as the report that people and programs read: lines looked up, fixes worded, paths from the top.

import type { Change } from '../git/tree.js';
import { declarationOf } from '../judge/facts.js';
import type { Finding, LineOf, Place, RelatedPlace } from '../judge/finding.js';
import { statusOf } from '../judge/finding.js';
import type { Verdict } from '../judge/judge.js';
import { groupBy, sortedUnique } from '../model/collections.js';
import type { CodeOwners } from '../model/formats/codeowners.js';
import type { Verification } from '../model/verification.js';
import { suggestedBot } from './fixes/bot-entry.js';
import type { FixContext } from './fixes/context.js';
import { type FixInputs, linesToPaste, toFixes } from './fixes/fixes.js';
import { isInherited } from './fixes/inherited.js';
import type { FindingsReport, PromiseChange, Related, Report, ReportedChange, ReportedFinding } from './report.js';
import { withReviewers } from './reviewers.js';

export const placesInFindings = (findings: readonly Finding[]): Place[] =>
  findings.flatMap(({ place, related = [] }) => [...(place ? [place] : []), ...related]);

/** The places whose lines the report gives. */
export const placesIn = ({ findings, facts }: Verdict): Place[] => [
  ...placesInFindings(findings),
  ...facts.specDifference.promises.map(({ place }) => place),
];

const SEVERITY_ORDER = { error: 0, warning: 1, note: 2 };

const headLine = (place: Place | undefined, lineOf: LineOf): number | null =>
  !place || place.tree === 'base' ? null : lineOf(place);

export const toRelated = (place: RelatedPlace, lineOf: LineOf, root: string): Related => ({
  path: root + place.path,
  line: lineOf(place),
  message: place.message,
  tree: place.tree ?? 'head',
});

function toFinding(finding: Finding, lineOf: LineOf, inputs: FixInputs): ReportedFinding {
  const { root } = inputs;
  const path = finding.place ? root + finding.place.path : null;
  return {
    rule: finding.rule,
    severity: finding.severity,
    ...(finding.wouldBlock && { wouldBlock: true }),
    path,
    line: headLine(finding.place, lineOf),
    subject: finding.subject ?? null,
    modules: sortedUnique(finding.modules ?? []),
    message: finding.isCause ? `${path} ${finding.message}` : finding.message,
    cause: finding.isCause ? finding.message : null,
    related: (finding.related ?? []).map((place) => toRelated(place, lineOf, root)),
    fixes: toFixes(finding.remedies, path, inputs),
  };
}

export function toFindingsReport(found: readonly Finding[], lineOf: LineOf, inputs: FixInputs): FindingsReport {
  // The right base may clear many findings at once, so those that it concerns come first.
  const isOwn = ({ path }: ReportedFinding): number => Number(!isInherited(inputs.fixContext, path));
  const findings = found
    .map((finding) => toFinding(finding, lineOf, inputs))
    .sort((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity] || isOwn(a) - isOwn(b));
  return { version: 1, status: statusOf(findings), findings };
}

const statusOfChange = ({ before, after }: Change): ReportedChange['status'] =>
  !before ? 'added' : after ? 'modified' : 'deleted';

export function toReport(
  verdict: Verdict,
  lineOf: LineOf,
  codeOwners: CodeOwners,
  fixContext: FixContext,
  tests: readonly Verification[] | null,
): Report {
  const { facts, byPromise } = verdict;
  const { comparison, rawDeclaration, specDifference } = facts;
  const { root } = comparison;
  const { status, findings } = toFindingsReport(verdict.findings, lineOf, { rawDeclaration, fixContext, root });
  const rooted = (paths: readonly string[]): string[] => paths.map((path) => root + path);
  const declaring = verdict.findings.flatMap(({ remedies }) => remedies.filter((remedy) => remedy.kind === 'declare'));
  const { created, changed, deleted } = specDifference.documents;
  const byScenario = groupBy(tests ?? [], ({ scenario }) => scenario);
  const testsOf = (id: string): PromiseChange['tests'] =>
    tests && (byScenario.get(id) ?? []).map(({ path, line }) => ({ path: root + path, line }));
  return {
    version: 1,
    status,
    base: comparison.baseCommit,
    head: comparison.headCommit,
    situation: comparison.situation.kind,
    declaration: declarationOf(facts),
    suggestedLines: linesToPaste(rawDeclaration, declaring),
    suggestedBot: suggestedBot(verdict),
    changes: facts.changes.map(({ change, modules }) => ({
      path: root + change.path,
      status: statusOfChange(change),
      modules,
    })),
    outside: comparison.outside,
    findings,
    ...withReviewers(verdict.impact, facts, codeOwners),
    specChange: {
      documents: { created: rooted(created), changed: rooted(changed), deleted: rooted(deleted) },
      promises: specDifference.promises.map(({ id, kind, change, place }) => ({
        id,
        kind,
        change,
        path: root + place.path,
        line: headLine(place, lineOf),
        concerns: sortedUnique(byPromise.get(id) ?? []),
        ...(kind === 'scenario' && { tests: testsOf(id) }),
      })),
    },
  };
}
