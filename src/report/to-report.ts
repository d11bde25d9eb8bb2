// A verdict as the report that people and programs read: lines looked up, fixes worded, paths from the top.

import type { Change } from '../git/tree.js';
import type { Comparison } from '../judge/comparison.js';
import type { Finding, LineOf, Place, RelatedPlace } from '../judge/finding.js';
import { statusOf } from '../judge/finding.js';
import type { ChangeImpact } from '../judge/impact/impact.js';
import { reviewersOf } from '../judge/impact/reviewers.js';
import type { Verdict } from '../judge/judge.js';
import { sortedUnique } from '../model/collections.js';
import type { CodeOwners } from '../model/formats/codeowners.js';
import type { FixContext } from './fixes/context.js';
import { type FixInputs, linesToPaste, toFixes } from './fixes/fixes.js';
import { isInherited } from './fixes/inherited.js';
import type { FindingsReport, Impact, Related, Report, ReportedChange, ReportedFinding } from './report.js';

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

export const toImpact = ({ impact }: ChangeImpact, comparison: Comparison, codeOwners: CodeOwners): Impact[] =>
  impact.map(({ via, ...item }) => ({ ...item, reviewers: reviewersOf(comparison, codeOwners, item.module), via }));

function toFinding(finding: Finding, lineOf: LineOf, inputs: FixInputs): ReportedFinding {
  const { root } = inputs;
  const path = finding.place ? root + finding.place.path : null;
  return {
    rule: finding.rule,
    severity: finding.severity,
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

export function toReport(verdict: Verdict, lineOf: LineOf, codeOwners: CodeOwners, fixContext: FixContext): Report {
  const { facts, byPromise } = verdict;
  const { comparison, rawDeclaration, specDifference } = facts;
  const { root } = comparison;
  const { status, findings } = toFindingsReport(verdict.findings, lineOf, { rawDeclaration, fixContext, root });
  const rooted = (paths: readonly string[]): string[] => paths.map((path) => root + path);
  const declaring = verdict.findings.flatMap(({ remedies }) => remedies.filter((remedy) => remedy.kind === 'declare'));
  const { created, changed, deleted } = specDifference.documents;
  return {
    version: 1,
    status,
    base: comparison.baseCommit,
    head: comparison.headCommit,
    situation: comparison.situation.kind,
    declaration: rawDeclaration ? facts.declaration : null,
    suggestedLines: linesToPaste(rawDeclaration, declaring),
    changes: facts.changes.map(({ change, modules }) => ({
      path: root + change.path,
      status: statusOfChange(change),
      modules,
    })),
    outside: comparison.outside,
    findings,
    impact: toImpact(verdict, comparison, codeOwners),
    specChange: {
      documents: { created: rooted(created), changed: rooted(changed), deleted: rooted(deleted) },
      promises: specDifference.promises.map(({ id, kind, change, place }) => ({
        id,
        kind,
        change,
        path: root + place.path,
        line: headLine(place, lineOf),
        concerns: sortedUnique(byPromise.get(id) ?? []),
      })),
    },
  };
}
