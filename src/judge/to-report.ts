// A judgement as the report that people and programs read: lines looked up, fixes worded, paths from the top.
import { sortedUnique } from '../model/collections.js';
import type { Change, Comparison } from './comparison.js';
import { type FixContext, linesToPaste, toFix } from './fixes.js';
import type { Reached } from './impact.js';
import type { Judgement } from './judge.js';
import {
  type Finding,
  type FindingsReport,
  type Impact,
  type Related,
  type Report,
  type ReportedChange,
  statusOf,
} from './report.js';
import { reviewersOf } from './reviewers.js';
import type { Found, Place, Pointed } from './rule.js';
import type { Setting } from './setting.js';

/** The line of a place. The caller reads the files, so that the judge stays pure. */
export type LineOf = (place: Place) => number | null;

export const placesInFindings = (findings: readonly Found[]): Place[] =>
  findings.flatMap(({ place, related = [] }) => [...(place ? [place] : []), ...related]);

/** The places whose lines the report gives. */
export const placesIn = ({ findings, facts }: Judgement): Place[] => [
  ...placesInFindings(findings),
  ...facts.specDifference.promises.map(({ place }) => place),
];

const SEVERITY_ORDER = { error: 0, warning: 1, note: 2 };

const headLine = (place: Place | undefined, lineOf: LineOf): number | null =>
  !place || place.tree === 'base' ? null : lineOf(place);

export const toRelated = (place: Pointed, lineOf: LineOf, root: string): Related => ({
  path: root + place.path,
  line: lineOf(place),
  message: place.message,
  tree: place.tree ?? 'head',
});

export const toImpact = ({ impact }: Reached, comparison: Comparison): Impact[] =>
  impact.map(({ via, ...item }) => ({ ...item, reviewers: reviewersOf(comparison, item.module), via }));

function toFinding(finding: Found, lineOf: LineOf, context: FixContext): Finding {
  const { root } = context;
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
    fixes: finding.remedies.map((remedy) => toFix(remedy, path, context)),
  };
}

export function toFindingsReport(found: readonly Found[], lineOf: LineOf, context: FixContext): FindingsReport {
  const findings = found
    .toSorted((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity])
    .map((finding) => toFinding(finding, lineOf, context));
  return { version: 1, status: statusOf(findings), findings };
}

const statusOfChange = ({ before, after }: Change): ReportedChange['status'] =>
  !before ? 'added' : after ? 'modified' : 'deleted';

export function toReport(judgement: Judgement, lineOf: LineOf, setting: Setting): Report {
  const { facts, statement, byPromise } = judgement;
  const { comparison, specDifference } = facts;
  const { root } = comparison;
  const { status, findings } = toFindingsReport(judgement.findings, lineOf, { statement, setting, root });
  const rooted = (paths: readonly string[]): string[] => paths.map((path) => root + path);
  const declaring = judgement.findings.flatMap(({ remedies }) =>
    remedies.filter((remedy) => remedy.kind === 'declare'),
  );
  const { created, changed, deleted } = specDifference.documents;
  return {
    version: 1,
    status,
    base: comparison.baseCommit,
    head: comparison.headCommit,
    situation: comparison.situation.kind,
    declaration: statement ? facts.declaration : null,
    suggestedLines: linesToPaste(statement, declaring),
    changes: facts.requirements.map(({ change, modules }) => ({
      path: root + change.path,
      status: statusOfChange(change),
      modules,
    })),
    outside: comparison.outside,
    findings,
    impact: toImpact(judgement, comparison),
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
