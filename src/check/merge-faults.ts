// Two sound branches can merge without a conflict into broken specs. On a base branch, no pull request would see it.
import { unlessFailing } from '../failure.js';
import type { ListedCommit } from '../git/history.js';
import type { Finding } from '../judge/finding.js';
import { verifiesResolves } from '../judge/rules/verifies.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Invocation } from '../sources/local/fix-context.js';
import { listedRevisions } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import { type CheckResult, checkChange } from './check-change.js';

const errorsIn = (result: CheckResult | null): Finding[] =>
  result?.facts.comparison.situation.kind === 'change'
    ? result.findings.filter(({ severity }) => severity === 'error')
    : [];

const keyOf = ({ rule, place, subject }: Finding): string => [rule, place?.path, subject].join('\0');

/** The faults of a merge that none of its parents has, and that the pushed `tip` still has. Null if there is none. */
export async function faultsOfMerge(
  checkout: Checkout,
  merge: ListedCommit,
  { tip, branch }: { tip: string; branch: string | null },
  invocation: Invocation,
): Promise<CheckResult | null> {
  const against = async (commit: string, parent: string): Promise<CheckResult | null> => {
    const revisions = await listedRevisions(checkout, { commit, parents: [parent], message: '' }, branch);
    // A tree that cannot be read has been reported with the commit that made it so.
    return unlessFailing(checkChange(localSource(checkout, revisions, { invocation }), { rules: [verifiesResolves] }));
  };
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
