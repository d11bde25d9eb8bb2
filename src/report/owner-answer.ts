import type { Comparison } from '../judge/comparison.js';
import type { Ownable, Ownership } from '../judge/ownership/owner.js';
import type { FixInputs } from './fixes/fixes.js';
import type { Impact, Related, ReportedFinding } from './report.js';
import { type LineOf, toFindingsReport, toImpact, toRelated } from './to-report.js';

/** One result of `owner --format json`. */
export interface OwnerAnswer {
  query: string;
  kind: Ownable['kind'] | 'outside';
  /** The file that a write would change, from the top of the repository. A directory stands as `dir/*`. */
  path: string | null;
  exists: boolean;
  owners: string[];
  sources: Related[];
  open: boolean;
  writable: boolean;
  /** Why it is not writable. */
  findings: ReportedFinding[];
  impact: Impact[];
}

export function toOwnerAnswer(
  ownership: Ownership,
  comparison: Comparison,
  lineOf: LineOf,
  context: FixInputs,
): Omit<OwnerAnswer, 'query' | 'kind' | 'path' | 'exists'> {
  // Nothing has been written yet, so there is nothing to withdraw.
  const found = ownership.findings.map((finding) => ({
    ...finding,
    remedies: finding.remedies.filter(({ kind }) => kind === 'declare'),
  }));
  return {
    owners: ownership.owners,
    sources: ownership.sources.map((source) => toRelated(source, lineOf, context.root)),
    open: ownership.isOpen,
    writable: found.length === 0,
    findings: toFindingsReport(found, lineOf, context).findings,
    impact: toImpact(ownership, comparison),
  };
}
