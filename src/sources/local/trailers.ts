// What the commits of a local change declare.
import { declaredByCommits, type Revert, revertsIn } from '../../declaration/commits.js';
import type { Fields } from '../../declaration/declaration.js';
import { unlessFailing } from '../../failure.js';
import type { Git } from '../../git/git.js';
import { commitMessages, findCommits, type ListedCommit } from '../../git/history.js';
import { pendingMessages } from '../../git/repository.js';
import { type Comparison, knownModules } from '../../judge/comparison.js';
import { unique } from '../../model/collections.js';
import { projectAt } from '../../read/commit-project.js';
import type { Clone } from './clone.js';
import type { RevertedCommits, Revisions } from './revisions.js';

async function findReverted(git: Git, reverts: readonly Revert[]): Promise<RevertedCommits> {
  const ids = unique(reverts.map(({ commit }) => commit));
  return new Map((await unlessFailing(findCommits(git, ids)))?.map((found, index) => [ids[index] ?? '', found]));
}

/** Looks up at once what many commits revert. */
export const revertedBy = (git: Git, commits: readonly ListedCommit[]): Promise<RevertedCommits> =>
  findReverted(
    git,
    commits.flatMap(({ message }) => revertsIn([message])),
  );

/** A commit that the clone lacks or cannot read declares nothing. Only a merge takes a process of its own. */
async function revertedMessages(git: Git, reverts: readonly Revert[], known?: RevertedCommits): Promise<string[][]> {
  const found = await findReverted(
    git,
    reverts.filter(({ commit }) => !known?.has(commit)),
  );
  const messages: string[][] = [];
  for (const { commit, mainline } of reverts) {
    const reverted = known?.get(commit) ?? found.get(commit);
    if (reverted === undefined) messages.push([]);
    else if (mainline === null) messages.push([reverted.message]);
    else {
      const parent = reverted.parents.find((each) => each.startsWith(mainline));
      messages.push((parent && (await unlessFailing(commitMessages(git, [reverted.commit], [parent])))) || []);
    }
  }
  return messages;
}

async function modulesAt(clone: Clone, commits: readonly string[]): Promise<Set<string>> {
  const projects = await Promise.all(commits.map((commit) => projectAt(clone, commit).project()));
  return new Set(projects.flatMap(({ project }) => [...project.modules.keys()]));
}

/** Without a comparison, the Modules are those of the base and of the newest commits. */
export async function readTrailers(clone: Clone, revisions: Revisions, comparison?: Comparison): Promise<Fields> {
  const { head, tips, baseCommit, baseBranch } = revisions;
  const messages = revisions.messages ?? [
    ...(await commitMessages(clone.git, tips, [baseCommit, baseBranch?.tip ?? null])),
    ...(head.kind === 'commit' ? [] : pendingMessages(clone.gitDir)),
  ];
  return declaredByCommits(messages, {
    knownModules: async () =>
      comparison ? knownModules(comparison) : modulesAt(clone, baseCommit === null ? tips : [baseCommit, ...tips]),
    revertedMessages: (reverts) => revertedMessages(clone.git, reverts, revisions.reverted),
  });
}
