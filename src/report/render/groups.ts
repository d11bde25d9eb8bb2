import { groupBy } from '../../model/collections.js';
import type { ReportedFinding } from '../report.js';

/** Findings that are shown as one: files with the same cause, or a single finding. */
export interface FindingGroup {
  first: ReportedFinding;
  findings: ReportedFinding[];
  headline: string;
}

function headlineOf({ cause, message }: ReportedFinding, count: number): string {
  if (cause === null) return message;
  return count === 1 ? `1 file ${cause}` : `each of ${count} files ${cause}`;
}

/** One command withdraws a whole group, so files with another first fix are a group of their own. */
const leadOf = ({ fixes: [first] }: ReportedFinding): string => (first?.kind === 'declare' ? first.text : '');

export function groupFindings(findings: readonly ReportedFinding[]): FindingGroup[] {
  const groups = groupBy(findings, (finding) =>
    finding.cause === null ? finding : `${finding.severity} ${finding.rule} ${leadOf(finding)} ${finding.cause}`,
  );
  return [...groups.values()].flatMap((group) =>
    group[0] ? { first: group[0], findings: group, headline: headlineOf(group[0], group.length) } : [],
  );
}

/** The first items as lines, and a count for the rest. */
export function cut<T>(
  items: readonly T[],
  most: number,
  line: (item: T) => string | string[],
  rest: (count: number) => string,
): string[] {
  const shown = items.length > most + 1 ? most : items.length;
  return [...items.slice(0, shown).flatMap(line), ...(shown < items.length ? [rest(items.length - shown)] : [])];
}

/** The values whose key no earlier value had. */
export const distinctBy = <T>(values: readonly T[], keyOf: (value: T) => string): T[] =>
  [...groupBy(values, keyOf).values()].flatMap((group) => group.slice(0, 1));
