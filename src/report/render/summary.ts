// The sentences that sum a change up, shared by every format.
import type { Declaration } from '../../declaration/declaration.js';
import type { Verdict } from '../../judge/judge.js';
import { counted, names } from '../../model/words.js';
import { isWriteRule, type Report, type ReportedFinding } from '../report.js';

/** "cart (implement, specify)" */
export function describeDeclaration({ modules, taskTypes }: Declaration): string {
  if (taskTypes.includes('project')) return 'a project-level change';
  return `${modules.length > 0 ? names(modules) : 'no Modules'} (${taskTypes.join(', ')})`;
}

const SOURCES = {
  flags: 'the command line',
  environment: 'the environment',
  branch: 'this branch',
  workspace: '.concorde/workspace.json',
  trailers: 'the commit trailers',
  body: 'the description',
  title: 'the title',
};

/** "fix/coupons declares cart (implement, specify)" */
export function declaredBy(declaration: Declaration, branch: string | null): string {
  const source = declaration.source === 'branch' && branch !== null ? branch : SOURCES[declaration.source];
  return `${source} ${declaration.source === 'trailers' ? 'declare' : 'declares'} ${describeDeclaration(declaration)}`;
}

export const ofSeverity = <T extends Pick<ReportedFinding, 'severity'>>(
  findings: readonly T[],
  severity: ReportedFinding['severity'],
): T[] => findings.filter((finding) => finding.severity === severity);

/** Why a change is blocked. */
export function blockedBecause({ findings, changes, situation }: Report): string {
  if (situation === 'unreadable') return 'the declarations cannot be read';
  const errors = ofSeverity(findings, 'error');
  const stray = new Set(errors.filter(({ rule }) => isWriteRule(rule)).flatMap(({ path }) => path ?? []));
  const others = errors.filter(({ rule }) => !isWriteRule(rule)).length;
  const causes = [
    ...(errors.some(({ rule }) => rule === 'declaration.missing') ? ['there is no declaration'] : []),
    ...(stray.size > 0
      ? [
          `${stray.size} of ${counted(changes.length, 'changed file')} ${stray.size === 1 ? 'is' : 'are'} outside the boundary`,
        ]
      : []),
  ];
  return [...causes, ...(others > 0 ? [counted(others, causes.length > 0 ? 'other error' : 'error')] : [])].join(
    ', and ',
  );
}

interface Passed {
  changes: number;
  outside: number;
  situation: Report['situation'];
  declaration: Declaration | null;
  findings: readonly Pick<ReportedFinding, 'severity' | 'rule'>[];
}

/** How much was checked, for a change that passes. */
export function passedBecause({ changes, outside, situation, declaration, findings }: Passed): string {
  const files = counted(changes, 'changed file');
  const warnings = ofSeverity(findings, 'warning');
  const within = !declaration
    ? `${files}, needing no declaration`
    : declaration.taskTypes.includes('project')
      ? `${files} in a project-level change`
      : `${files} within ${names(declaration.modules, 5)}`;
  const strays = warnings.some(({ rule }) => isWriteRule(rule) || rule === 'declaration.invalid');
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

export const reportPassedBecause = (report: Report): string =>
  passedBecause({ ...report, changes: report.changes.length });

/** The one line of a hook that passes. It needs no report, so it reads nothing more. */
export function passLine({ facts, findings, impact, rawDeclaration }: Verdict): string {
  const { changes, outside, situation, root } = facts.comparison;
  const checked = passedBecause({
    changes: changes.length,
    outside,
    situation: situation.kind,
    declaration: rawDeclaration && facts.declaration,
    findings,
  });
  const [warning] = ofSeverity(findings, 'warning');
  const hint = warning
    ? ` (${warning.rule}${warning.place ? ` in ${root}${warning.place.path}` : ''}; see \`writeset check\`)`
    : '';
  const concerned = impact.filter(({ distance }) => distance > 0).map(({ module }) => module);
  return `writeset: ${checked}${hint}${concerned.length > 0 ? `; concerns ${names(concerned, 4)}` : ''}`;
}
