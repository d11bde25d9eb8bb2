// Two sound branches can merge without a conflict into broken specs. On a base branch, no pull request would see it.
import { unlessFailing } from '../failure.js';
import type { ListedCommit } from '../git/history.js';
import type { Finding } from '../judge/finding.js';
import { verifiesResolves } from '../judge/rules/verifies.js';
import { ofSeverity } from '../report/render/passed.js';
import type { CheckResult } from './check-change.js';
import type { CommitSeries } from './commit-series.js';

const errorsIn = (result: CheckResult | null): Finding[] =>
  result?.facts.comparison.situation.kind === 'change' ? ofSeverity(result.findings, 'error') : [];

const keyOf = ({ rule, place, subject }: Finding): string => [rule, place?.path, subject].join('\0');

/** The faults of a merge that none of its parents has, and that the pushed `tip` still has. Null if there is none. */
export async function faultsOfMerge(
  series: CommitSeries,
  merge: ListedCommit,
  tip: string,
): Promise<CheckResult | null> {
  // A tree that cannot be read is reported with the commit that made it so.
  const against = (commit: string, parent: string): Promise<CheckResult | null> =>
    unlessFailing(series.check({ commit, parents: [parent], message: '' }, { rules: [verifiesResolves] }));
  const [first = merge.commit, ...others] = merge.parents;
  const result = await against(merge.commit, first);
  let faults = errorsIn(result);
  for (const [commit, parent] of [...others.map((other) => [merge.commit, other] as const), [tip, first] as const]) {
    if (faults.length === 0) break;
    const there = new Set(errorsIn(await against(commit, parent)).map(keyOf));
    faults = faults.filter((fault) => there.has(keyOf(fault)));
  }
  return faults.length > 0 ? result : null;
}
