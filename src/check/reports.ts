// Reads what only a report needs: the lines of its places, CODEOWNERS and tests. A passing hook never loads this.

import type { Finding } from '../judge/finding.js';
import type { Verdict } from '../judge/judge.js';
import type { Verification } from '../model/verification.js';
import { readCodeOwners } from '../read/code-owners.js';
import { projectTrees, type TreePair } from '../read/comparison.js';
import { readLines } from '../read/lines.js';
import { filesToSearch, readVerifications } from '../read/verifications.js';
import type { FixContext } from '../report/fixes/context.js';
import type { BlockedReport, FaultsReport, FindingsReport, Report } from '../report/report.js';
import { placesIn, placesInFindings, toFaultsReport, toFindingsReport, toReport } from '../report/to-report.js';

/** Null where finding them would fetch too much. */
async function testsFor(trees: TreePair, { facts }: Verdict): Promise<readonly Verification[] | null> {
  const scenarios = facts.specDifference.promises.filter(({ kind }) => kind === 'scenario');
  if (scenarios.length === 0 || facts.comparison.situation.kind === 'removal') return [];
  const paths = await filesToSearch(trees, facts.comparison.head.project);
  const wereFetched = scenarios.some(({ change }) => change === 'removed');
  if (!wereFetched && paths.length > (trees.mostFilesForReport ?? paths.length)) return null;
  return (await readVerifications((await projectTrees(trees)).head, paths)).verifications;
}

export async function changeReport(trees: TreePair, verdict: Verdict, fixContext: FixContext): Promise<Report> {
  const codeOwners = verdict.facts.pullRequest?.codeOwners ?? (await readCodeOwners(trees.base));
  const lineOf = await readLines(trees, placesIn(verdict));
  return toReport(verdict, lineOf, codeOwners, fixContext, await testsFor(trees, verdict));
}

export async function faultsReport(trees: TreePair, verdict: Verdict, fixContext: FixContext): Promise<FaultsReport> {
  return toFaultsReport(verdict, await readLines(trees, placesInFindings(verdict.findings)), fixContext);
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
