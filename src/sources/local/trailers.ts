// What the commits of a local change declare.
import { declaredByCommits, type Revert } from '../../declaration/commits.js';
import type { Fields } from '../../declaration/declaration.js';
import { unlessFailing } from '../../failure.js';
import type { Git } from '../../git/git.js';
import { commitMessages, findCommits } from '../../git/history.js';
import { pendingMessages } from '../../git/repository.js';
import { type Comparison, knownModules } from '../../judge/comparison.js';
import { projectAt } from '../../read/commit-project.js';
import type { Clone } from './clone.js';
import type { Revisions } from './revisions.js';

/** A commit that the clone lacks or cannot read declares nothing. Only a merge takes a process of its own. */
async function revertedMessages(git: Git, reverts: readonly Revert[]): Promise<string[][]> {
  const found = await unlessFailing(
    findCommits(
      git,
      reverts.map(({ commit }) => commit),
    ),
  );
  const messages: string[][] = [];
  for (const [index, { mainline }] of reverts.entries()) {
    const reverted = found?.[index];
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
    revertedMessages: (reverts) => revertedMessages(clone.git, reverts),
  });
}
