// Words a denial. An edit that passes never loads this.

import type { EditRefusal } from '../check/edit.js';
import { toFailure } from '../failure.js';
import { factsOf } from '../judge/judge.js';
import { readLines } from '../read/lines.js';
import { renderDenial, STOP_AND_ASK } from '../report/render/agent.js';
import { printable } from '../report/render/escape.js';
import { placesInFindings, toFindingsReport } from '../report/to-report.js';
import type { Checkout } from '../sources/local/clone.js';
import { plainFixContext } from '../sources/local/fix-context.js';

export const misplacedEdit = (reasons: readonly string[]): string =>
  [
    'writeset denied this edit.',
    ...reasons.map(printable),
    'If the task needs that very file, stop and ask the user.',
  ].join('\n');

export async function refusedEdit(checkout: Checkout, cwd: string, refusal: EditRefusal): Promise<string> {
  const { paths, findings, loaded, rawDeclaration } = refusal;
  const { comparison } = loaded;
  const fixContext = plainFixContext(checkout, { cwd });
  const lineOf = await readLines(loaded, placesInFindings(findings));
  const report = toFindingsReport(findings, lineOf, { rawDeclaration, fixContext, root: checkout.root });
  const declaration = rawDeclaration && factsOf(comparison, rawDeclaration, null).declaration;
  return renderDenial(paths, report.findings, { base: comparison.baseCommit, declaration }, fixContext);
}

/** Why `what` could not be checked. A remedy that changes the declaration is the person's, so it is left out. */
export function uncheckable(what: string, error: unknown): string {
  const sentences = toFailure(error).message.split(/(?<=\.) (?=[A-Z])/);
  const cause = sentences.filter((sentence) => !sentence.includes('writeset declare')).join(' ');
  return `writeset could not check ${what}. ${printable(cause)}`;
}

export const askAbout = (what: string, error: unknown): string => `${uncheckable(what, error)}\n${STOP_AND_ASK}`;
