// The paths that a branch's commits change and that the user did not write on it. Undoing those would lose someone's work.
import { commitGraph } from '../../git/history.js';
import { nulFields } from '../../git/path-bytes.js';
import { LOCAL_BRANCHES } from '../../git/repository.js';
import type { Arrival } from '../../report/fixes/context.js';
import { branchNameOf } from './branches.js';
import type { Checkout } from './clone.js';
import type { Revisions } from './revisions.js';

async function committedByOthers({ git, config }: Checkout, tips: readonly string[], base: string): Promise<string[]> {
  const own = (process.env.GIT_COMMITTER_EMAIL ?? config.get('user.email'))?.toLowerCase();
  if (own === undefined) return [];
  const listed = await git.text(['rev-list', '--format=%H %ce', ...tips, `^${base}`, '--']);
  return [...listed.matchAll(/^([0-9a-f]{40,64}) (.*)$/gm)].flatMap(([, commit = '', email]) =>
    email?.toLowerCase() === own ? [] : [commit],
  );
}

export async function findArrivals(checkout: Checkout, { baseBranch, tips }: Revisions): Promise<Map<string, Arrival>> {
  const { git, refs } = checkout;
  if (baseBranch === null) return new Map();
  const [head = '', ...merging] = tips;
  const commitsOf = async (some: readonly string[], ...bases: string[]): Promise<string[]> =>
    some.length === 0 ? [] : (await commitGraph(git, some, [baseBranch.tip, ...bases])).map(([commit = '']) => commit);
  const localBase = refs.get(LOCAL_BRANCHES + branchNameOf(checkout, baseBranch.name))?.commit;
  const onLocalBase = new Set(await commitsOf(localBase && localBase !== baseBranch.tip ? [localBase] : []));
  const sources: [Arrival, string[]][] = [
    ['others', await committedByOthers(checkout, tips, baseBranch.tip)],
    ['merge', await commitsOf(merging, head)],
    ['local-base', onLocalBase.size === 0 ? [] : (await commitsOf(tips)).filter((commit) => onLocalBase.has(commit))],
  ];
  const arrivals = new Map<string, Arrival>();
  for (const [arrival, commits] of sources.filter(([, some]) => some.length > 0)) {
    const flags = ['--stdin', '-r', '-z', '--name-only', '--no-renames', '--no-commit-id'];
    const changed = await git.run(['diff-tree', ...flags], `${commits.join('\n')}\n`);
    for (const path of nulFields(changed, 'diff-tree')) arrivals.set(path, arrival);
  }
  return arrivals;
}
