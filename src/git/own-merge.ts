// Git's own merge as a commit, which is the base that a merge's author is judged against.
import { asInput, type Git, garbled } from './git.js';
import type { ListedCommit } from './history.js';
import { type MergedTree, mergeInFolder, mergeTree, mergeTrees, OBJECT_ID } from './merge.js';
import type { Repository, RepositoryLocation } from './repository.js';

const UNWRITTEN_REF = 'refs/writeset/own-merge';

/** In one process. With a fixed author and time, the same merge is always the same commit, and so is cached once. */
async function storeMerges(
  git: Git,
  merges: readonly { tree: string; parents: readonly string[] }[],
): Promise<string[]> {
  if (merges.length === 0) return [];
  const commands = merges.flatMap(({ tree, parents: [ours, theirs] }) => [
    `commit ${UNWRITTEN_REF}\nmark :1\ncommitter writeset <writeset@example.invalid> 0 +0000`,
    `data <<END\nGit's own merge\nEND`,
    `from ${ours}\nmerge ${theirs}\nM 040000 ${tree} ""\n\nget-mark :1`,
  ]);
  const marks = await git.text(['fast-import', '--quiet'], asInput([...commands, `reset ${UNWRITTEN_REF}`]));
  const commits = marks.split('\n');
  if (commits.length !== merges.length || !commits.every((commit) => OBJECT_ID.test(commit)))
    throw garbled('fast-import');
  return commits;
}

export interface OwnMerge {
  /** No ref leads to it, so Git prunes it in time. */
  commit: string;
  conflicted: string[];
}

/** Git's own merge of some commits into `first`, in which a path that conflicts may hold anything. */
export async function ownMerge(
  repository: RepositoryLocation,
  first: string,
  others: readonly string[],
): Promise<OwnMerge> {
  const { git } = repository;
  let merge: OwnMerge = { commit: first, conflicted: [] };
  for (const other of others) {
    const { commit: ours } = merge;
    const { tree, conflicted } = (await mergeTree(git, ours, other)) ?? (await mergeInFolder(repository, ours, other));
    const [commit = ''] = await storeMerges(git, [{ tree, parents: [ours, other] }]);
    merge = { commit, conflicted: [...merge.conflicted, ...(conflicted ?? [])] };
  }
  return merge;
}

/** By commit, Git's own merge of the two parents of each that has two. One that adds nothing to it serves as that. */
export async function ownMerges(
  { git, objects }: Repository,
  commits: readonly ListedCommit[],
): Promise<Map<string, OwnMerge>> {
  const listed = commits.filter(({ parents }) => parents.length === 2);
  const made = await mergeTrees(
    git,
    listed.map(({ parents }) => parents),
  );
  const recorded = await objects.trees(listed.map(({ commit }) => `${commit}^{tree}`));
  const merges = new Map<string, OwnMerge>();
  const edited: (ListedCommit & MergedTree)[] = [];
  for (const [index, merge] of listed.entries()) {
    const own = made[index];
    if (own?.conflicted === null && own.tree === recorded[index]?.oid)
      merges.set(merge.commit, { commit: merge.commit, conflicted: [] });
    else if (own) edited.push({ ...merge, ...own });
  }
  const stored = await storeMerges(git, edited);
  for (const [index, { commit, conflicted }] of edited.entries())
    merges.set(commit, { commit: stored[index] ?? '', conflicted: conflicted ?? [] });
  return merges;
}
