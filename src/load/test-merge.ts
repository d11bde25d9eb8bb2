// Finds GitHub's test merge of a pull request, and refuses one that is out of date.
import { CommitTree } from '../git/commit-tree.js';
import { resolveCommit } from '../git/history.js';
import type { ScratchRepository } from '../git/scratch-repository.js';
import { shortCommit } from '../judge/words.js';
import { POLICY_PATH, REGISTRY_PATH } from '../model/paths.js';

/** The two trees to judge, and the pull request's last commit. */
export interface Landing {
  base: string;
  merge: string;
  head: string;
}

export interface TestMergeQuery {
  number: number;
  head: string;
  baseBranch: string;
  root: string;
  /** The commit that the run was started for, which may be an earlier test merge. */
  fallback: string | null;
  /** Asks the server, since the repository here has no history. */
  mergeBase(a: string, b: string): Promise<string | null>;
}

const MERGE_REF = 'refs/writeset/merge';
const BASE_REF = 'refs/writeset/base';

async function inspect(scratch: ScratchRepository, query: TestMergeQuery, merge: string): Promise<Landing | string> {
  const { head, baseBranch, root } = query;
  const [base, second, ...others] = await scratch.parentsOf(merge);
  if (base === undefined || second !== head || others.length > 0) return `it is not a merge of ${shortCommit(head)}`;
  const tip = await scratch.git.text(['rev-parse', '--verify', BASE_REF]);
  if (base === tip) return { base, merge, head };

  const [policy, registry] = [root + POLICY_PATH, root + REGISTRY_PATH];
  const then = await new CommitTree(scratch.objects, base).find([policy, registry]);
  const now = await new CommitTree(scratch.objects, tip).find([policy, registry]);
  if ((await query.mergeBase(base, tip)) !== base) return `it was made on another branch than ${baseBranch}`;
  if (now.has(registry) && !then.has(registry)) return `it is older than the registry of ${baseBranch}`;
  if (then.get(policy)?.oid !== now.get(policy)?.oid) return `the policy of ${baseBranch} has changed since`;
  return { base, merge, head };
}

/** The test merge that is current, or else what is wrong with GitHub's. */
export async function findTestMerge(scratch: ScratchRepository, query: TestMergeQuery): Promise<Landing | string> {
  // As a pattern, a merge ref that does not exist yet is no error.
  const refspecs = [`+refs/pull/${query.number}/merge*:${MERGE_REF}*`, `+refs/heads/${query.baseBranch}:${BASE_REF}`];
  await scratch.fetchCommits(refspecs, 2);
  const merge = await resolveCommit(scratch.git, MERGE_REF);
  const found = merge === null ? 'there is none' : await inspect(scratch, query, merge);
  if (typeof found !== 'string' || query.fallback === null || query.fallback === merge) return found;
  if (!(await scratch.tryFetchCommits([query.fallback], 2))) return found;
  const earlier = await inspect(scratch, query, query.fallback);
  return typeof earlier === 'string' ? found : earlier;
}
