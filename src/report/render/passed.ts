// Why a change passes. A passing hook prints this and no more, so it must load little.

import type { Declaration } from '../../declaration/declaration.js';
import { declarationOf } from '../../judge/facts.js';
import type { RuleKind, Severity } from '../../judge/finding.js';
import { forbidsWriting } from '../../judge/finding.js';
import { type Reached, reachedBy } from '../../judge/impact/impact.js';
import type { Verdict } from '../../judge/judge.js';
import { counted, names } from '../../model/words.js';
import type { Report, ReportedFinding } from '../report.js';
export const ofSeverity = <T extends Pick<ReportedFinding, 'severity'>>(
  findings: readonly T[],
  severity: ReportedFinding['severity'],
): T[] => findings.filter((finding) => finding.severity === severity);

interface Passed {
  changes: number;
  outside: number;
  situation: Report['situation'];
  declaration: Declaration | null;
  findings: readonly { rule: string; kind: RuleKind | undefined; severity: Severity }[];
}

/** How much was checked, for a change that passes. */
export function passedBecause({ changes, outside, situation, declaration, findings }: Passed): string {
  const files = counted(changes, 'changed file');
  const warnings = ofSeverity(findings, 'warning');
  const within = !declaration
    ? `${files}, needing no declaration`
    : declaration.taskTypes.includes('project')
      ? `${files} in a project-level change`
      : `${files} within ${names(declaration.taskTypes.includes('compose') ? [...declaration.modules, 'the spec files'] : declaration.modules, 5)}${declaration.source === 'implicit' ? ', declared implicitly' : ''}`;
  const strays = warnings.some(forbidsWriting);
  const checked =
    changes === 0
      ? 'no changed files'
      : situation === 'adoption'
        ? `${files}, adopting writeset`
        : strays
          ? `${files}, which warn mode lets through`
          : within;
  return [
    checked,
    ...(outside > 0 ? [`${outside} outside the project`] : []),
    ...(warnings.length > 0 ? [counted(warnings.length, 'warning')] : []),
  ].join('; ');
}

/** The Modules beyond the changed ones, or nothing. */
export function whomItConcerns(impact: readonly Reached[], most: number): string {
  const concerned = impact.filter(({ distance }) => distance > 0).map(({ module }) => module);
  return impact.some(({ global }) => global) ? 'every other Module' : names(concerned, most);
}

/** The one line of a hook that passes. It needs no report, so it reads nothing more. */
export function passLine({ facts, findings, concerns }: Verdict): string {
  const { changes, outside, situation, root } = facts.comparison;
  const checked = passedBecause({
    changes: changes.length,
    outside,
    situation: situation.kind,
    declaration: declarationOf(facts),
    findings,
  });
  const [warning] = ofSeverity(findings, 'warning');
  const hint = warning
    ? ` (${warning.rule}${warning.place ? ` in ${root}${warning.place.path}` : ''}; see \`writeset check\`)`
    : '';
  const concerned = whomItConcerns(reachedBy(concerns()), 4);
  return `writeset: ${checked}${hint}${concerned === '' ? '' : `; concerns ${concerned}`}`;
}
