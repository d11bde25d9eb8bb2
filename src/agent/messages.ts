// Words a denial. An edit that passes never loads this.
import type { Denial } from '../check/examine-edit.js';
import { NeedsWiderDeclaration, toFailure } from '../failure.js';
import { renderDenial, STOP_AND_ASK } from '../report/render/agent.js';
import { printable } from '../report/render/escape.js';

export const misplacedEdit = (reasons: readonly string[]): string =>
  [
    'writeset denied this edit.',
    ...reasons.map(printable),
    'If the task needs that very file, stop and ask the user.',
  ].join('\n');

export const deniedEdit = ({ paths, errors, report, fixContext }: Denial): string =>
  renderDenial(paths, errors, { base: report.base, declaration: report.declaration }, fixContext);

/** Why `what` could not be checked. A remedy that changes the declaration is the person's, so it is left out. */
export function uncheckable(what: string, error: unknown): string {
  const cause = error instanceof NeedsWiderDeclaration ? error.reason : toFailure(error).message;
  return `writeset could not check ${what}. ${printable(cause)}`;
}

export const askAbout = (what: string, error: unknown): string => `${uncheckable(what, error)}\n${STOP_AND_ASK}`;
