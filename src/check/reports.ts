// Reads what only a report needs: the lines of its places, and CODEOWNERS. A passing hook never loads this.

import type { Finding } from '../judge/finding.js';
import type { Verdict } from '../judge/judge.js';
import { readCodeOwners } from '../read/code-owners.js';
import type { TreePair } from '../read/comparison.js';
import { readLines } from '../read/lines.js';
import type { FixContext } from '../report/fixes/context.js';
import type { BlockedReport, FindingsReport, Report } from '../report/report.js';
import { placesIn, placesInFindings, toFindingsReport, toReport } from '../report/to-report.js';

export async function changeReport(trees: TreePair, verdict: Verdict, fixContext: FixContext): Promise<Report> {
  const codeOwners = verdict.facts.pullRequest?.codeOwners ?? (await readCodeOwners(trees.base));
  return toReport(verdict, await readLines(trees, placesIn(verdict)), codeOwners, fixContext);
}

/** For findings that belong to no change. */
export async function findingsReport(
  trees: TreePair,
  findings: readonly Finding[],
  fixContext: FixContext,
): Promise<FindingsReport> {
  const lineOf = await readLines(trees, placesInFindings(findings));
  return toFindingsReport(findings, lineOf, { rawDeclaration: null, fixContext, root: trees.root });
}

export const blockedReport = async (
  trees: TreePair,
  errors: readonly Finding[],
  fixContext: FixContext,
): Promise<BlockedReport> => ({
  ...(await findingsReport(trees, errors, fixContext)),
  status: 'blocked',
});
