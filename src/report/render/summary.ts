// The sentences that sum a change up, shared by every format.

import type { Declaration } from '../../declaration/declaration.js';
import { kindOf } from '../../judge/rules/index.js';
import { counted, names } from '../../model/words.js';
import type { FaultsReport, Impact, Report } from '../report.js';
import { passedBecause } from './passed.js';

/** "cart (implement, specify)" */
function describeDeclaration({ modules, taskTypes }: Declaration): string {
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
  implicit: "the policy's implicit",
};

/** "fix/coupons declares cart (implement, specify)" */
export function declaredBy(declaration: Declaration, branch: string | null): string {
  const source = declaration.source === 'branch' && branch !== null ? branch : SOURCES[declaration.source];
  return `${source} ${declaration.source === 'trailers' ? 'declare' : 'declares'} ${describeDeclaration(declaration)}`;
}

/** Whether only `warn` mode lets the change pass. */
export const wouldBlock = ({ findings }: Report): boolean => findings.some((finding) => finding.wouldBlock);

/** Why a change is blocked, or would be. */
export function blockedBecause({ findings, changes, situation }: FaultsReport): string {
  if (situation === 'unreadable') return 'the spec files cannot be read';
  const errors = findings.filter((finding) => finding.severity === 'error' || finding.wouldBlock);
  const stray = new Set(errors.filter((error) => kindOf(error) === 'write').flatMap(({ path }) => path ?? []));
  const others = errors.filter((error) => kindOf(error) !== 'write').length;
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

export const reportPassedBecause = (report: Report): string =>
  passedBecause({
    ...report,
    changes: report.changes.length,
    findings: report.findings.map((finding) => ({ ...finding, kind: kindOf(finding) })),
  });

export function impactHeadline({ impact }: Report): string {
  const changed = impact.filter(({ distance }) => distance === 0).length;
  return `${counted(changed, 'Module')} changed, ${impact.length - changed} more concerned`;
}

/** One clause, if any, for all the Modules that only a shared file concerns. */
export function globalImpact(impact: readonly Impact[]): string[] {
  const others = impact.filter(({ global }) => global);
  return others.slice(0, 1).map(({ reasons }) => `${counted(others.length, 'other Module')}, since ${reasons[0]}`);
}
