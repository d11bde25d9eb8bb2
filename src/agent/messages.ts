// Words a denial. An edit that passes never loads this.
import { toFailure } from '../failure.js';
import { factsOf } from '../judge/judge.js';
import { placesInFindings, toFindingsReport } from '../judge/to-report.js';
import type { Checkout } from '../load/checkout.js';
import type { EditRefusal } from '../load/judge-edit.js';
import { readLines } from '../load/report.js';
import { plainSetting } from '../load/setting.js';
import { renderDenial, STOP_AND_ASK } from '../render/agent.js';
import { printable } from '../render/escape.js';

export const misplacedEdit = (reasons: readonly string[]): string =>
  [
    'writeset denied this edit.',
    ...reasons.map(printable),
    'If the task needs that very file, stop and ask the user.',
  ].join('\n');

export async function refusedEdit(checkout: Checkout, cwd: string, refusal: EditRefusal): Promise<string> {
  const { paths, findings, loaded, statement } = refusal;
  const { comparison } = loaded;
  const setting = plainSetting(checkout, { cwd });
  const lineOf = await readLines(loaded, placesInFindings(findings));
  const report = toFindingsReport(findings, lineOf, { statement, setting, root: checkout.root });
  const declaration = statement && factsOf(comparison, statement, null).declaration;
  return renderDenial(paths, report.findings, { base: comparison.baseCommit, declaration }, setting);
}

/** Why `what` could not be checked. A remedy that changes the declaration is the person's, so it is left out. */
export function uncheckable(what: string, error: unknown): string {
  const sentences = toFailure(error).message.split(/(?<=\.) (?=[A-Z])/);
  const cause = sentences.filter((sentence) => !sentence.includes('writeset declare')).join(' ');
  return `writeset could not check ${what}. ${printable(cause)}`;
}

export const askAbout = (what: string, error: unknown): string => `${uncheckable(what, error)}\n${STOP_AND_ASK}`;
