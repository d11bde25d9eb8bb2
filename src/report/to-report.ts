// A verdict as the report that people and programs read: lines looked up, fixes worded, paths from the top.

import type { Change } from '../git/tree.js';
import { declarationOf } from '../judge/facts.js';
import type { Finding, LineOf, Place, RelatedPlace } from '../judge/finding.js';
import { statusOf } from '../judge/finding.js';
import { impactOf } from '../judge/impact/impact.js';
import type { Verdict } from '../judge/judge.js';
import { groupBy, memoized, sortedUnique, unique } from '../model/collections.js';
import type { CodeOwners } from '../model/formats/codeowners.js';
import type { Verification } from '../model/verification.js';
import { suggestedBot } from './fixes/bot-entry.js';
import type { FixContext } from './fixes/context.js';
import { type FixInputs, fixWriter, linesToPaste } from './fixes/fixes.js';
import { isInherited } from './fixes/inherited.js';
import type {
  FaultsReport,
  FindingsReport,
  PromiseChange,
  Related,
  Report,
  ReportedChange,
  ReportedFinding,
} from './report.js';
import { withReviewers } from './reviewers.js';

export const placesInFindings = (findings: readonly Finding[]): Place[] => [
  ...findings.flatMap(({ place }) => place ?? []),
  ...unique(findings.map(({ related }) => related)).flatMap((places) => places ?? []),
];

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

/** Findings that share their Modules, places or remedies go on sharing them. */
function findingReporter(lineOf: LineOf, inputs: FixInputs): (finding: Finding) => ReportedFinding {
  const { root } = inputs;
  const sorted = memoized((modules: Finding['modules']) => sortedUnique(modules ?? []));
  const placed = memoized((related: Finding['related']) =>
    (related ?? []).map((place) => toRelated(place, lineOf, root)),
  );
  const fixesOf = fixWriter(inputs);
  return (finding) => {
    const path = finding.place ? root + finding.place.path : null;
    return {
      rule: finding.rule,
      severity: finding.severity,
      ...(finding.wouldBlock && { wouldBlock: true }),
      path,
      line: headLine(finding.place, lineOf),
      subject: finding.subject ?? null,
      modules: sorted(finding.modules),
      message: finding.isCause ? `${path} ${finding.message}` : finding.message,
      cause: finding.isCause ? finding.message : null,
      related: placed(finding.related),
      fixes: fixesOf(finding.remedies, path),
    };
  };
}

export function toFindingsReport(found: readonly Finding[], lineOf: LineOf, inputs: FixInputs): FindingsReport {
  // The right base may clear many findings at once, so those that it concerns come first.
  const isOwn = ({ path }: ReportedFinding): number => Number(!isInherited(inputs.fixContext, path));
  const findings = found
    .map(findingReporter(lineOf, inputs))
    .sort((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity] || isOwn(a) - isOwn(b));
  return { version: 1, status: statusOf(findings), findings };
}

const statusOfChange = ({ before, after }: Change): ReportedChange['status'] =>
  !before ? 'added' : after ? 'modified' : 'deleted';

export function toFaultsReport(verdict: Verdict, lineOf: LineOf, fixContext: FixContext): FaultsReport {
  const { facts } = verdict;
  const { comparison, rawDeclaration } = facts;
  const { root } = comparison;
  const { status, findings } = toFindingsReport(verdict.findings, lineOf, { rawDeclaration, fixContext, root });
  const declaring = unique(verdict.findings.map(({ remedies }) => remedies))
    .flat()
    .filter((remedy) => remedy.kind === 'declare');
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
  };
}

export function toReport(
  verdict: Verdict,
  lineOf: LineOf,
  codeOwners: CodeOwners,
  fixContext: FixContext,
  tests: readonly Verification[] | null,
): Report {
  const { facts } = verdict;
  const { impact, byPromise } = impactOf(verdict.concerns());
  const { comparison, specDifference } = facts;
  const { root } = comparison;
  const rooted = (paths: readonly string[]): string[] => paths.map((path) => root + path);
  const { created, changed, deleted } = specDifference.documents;
  const byScenario = groupBy(tests ?? [], ({ scenario }) => scenario);
  const testsOf = (id: string): PromiseChange['tests'] =>
    tests && (byScenario.get(id) ?? []).map(({ path, line }) => ({ path: root + path, line }));
  return {
    ...toFaultsReport(verdict, lineOf, fixContext),
    ...withReviewers(impact, facts, codeOwners),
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
