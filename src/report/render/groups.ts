import { groupBy, unique } from '../../model/collections.js';
import type { ReportedFinding } from '../report.js';

/** Findings that are shown as one: files with the same cause, or a single finding. */
export interface FindingGroup {
  first: ReportedFinding;
  findings: ReportedFinding[];
  headline: string;
  /** Whether the related places already name each finding's line, so that a list of the files would repeat them. */
  isPlaced: boolean;
}

function headlineOf({ cause, message }: ReportedFinding, count: number): string {
  if (cause === null) return message;
  return count === 1 ? `1 file ${cause}` : `each of ${count} files ${cause}`;
}

/** One command withdraws a whole group, so files with another first fix are a group of their own. */
const leadOf = ({ fixes: [first] }: ReportedFinding): string => (first?.kind === 'declare' ? first.text : '');

const pointsAtItself = ({ cause, path, line, related }: ReportedFinding): boolean =>
  cause !== null && line !== null && related.some((place) => place.path === path && place.line === line);

export function groupFindings(findings: readonly ReportedFinding[]): FindingGroup[] {
  const groups = groupBy(findings, (finding) =>
    finding.cause === null ? finding : `${finding.severity} ${finding.rule} ${leadOf(finding)} ${finding.cause}`,
  );
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    const files = unique(group.map(({ path }) => path)).length;
    return first
      ? { first, findings: group, headline: headlineOf(first, files), isPlaced: group.every(pointsAtItself) }
      : [];
  });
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
