import { declaredByCommits, type History, type Revert } from '../../declaration/commits.js';
import { type Key, type RawDeclaration, settlesModules } from '../../declaration/declaration.js';
import { parseBody } from '../../declaration/parse.js';
import { parseTitle, walkSources } from '../../declaration/precedence.js';
import { unreadKeys } from '../../declaration/unread-keys.js';
import { findCommits } from '../../git/history.js';
import { readCommitMessage, readCommitMessages, readMergeBase } from '../../github/commits.js';
import { type Comparison, knownModules } from '../../judge/comparison.js';
import { botGlobs, type Proposer } from '../../model/policy.js';
import type { LocatedPull, RemoteProject } from './test-merge.js';

const WHOLE_ID = /^(?:.{40}|.{64})$/;

/** A bot's description and title quote other people's text. */
export const readsDescription = ({ base }: Comparison, pull: Proposer): boolean =>
  botGlobs(base.project.policy, pull) === null;

/** One fetch brings every commit that has a whole id. If it fails, the API tells an unknown commit from a fault. */
async function revertedMessages({ github, scratch }: RemoteProject, reverts: readonly Revert[]): Promise<string[][]> {
  const ids = reverts.flatMap(({ commit, mainline }) => (mainline === null && WHOLE_ID.test(commit) ? [commit] : []));
  const fetched = (await scratch.tryFetchCommits(ids, 1)) ? await findCommits(scratch.git, ids) : [];
  const messages: string[][] = [];
  for (const { commit, mainline } of reverts) {
    if (mainline === null) {
      const message = fetched[ids.indexOf(commit)]?.message ?? (await readCommitMessage(github, commit));
      messages.push(message === null ? [] : [message]);
    } else {
      const isKnown = (await readMergeBase(github, mainline, commit)) !== null;
      messages.push(isKnown ? await readCommitMessages(github, mainline, commit) : []);
    }
  }
  return messages;
}

/** A pull request's declaration: from its body, its trailers or its title. */
export async function readDeclaration(
  remote: RemoteProject,
  { pull, revisions }: LocatedPull,
  comparison: Comparison,
): Promise<RawDeclaration | null> {
  const isRead = readsDescription(comparison, pull);
  const known = knownModules(comparison);
  const isModule = (id: string): boolean => known.has(id);
  const body = isRead ? parseBody(pull.body, isModule) : {};
  const messages = settlesModules(body)
    ? []
    : await readCommitMessages(remote.github, revisions.ownSince, revisions.head);
  const title = isRead ? parseTitle(pull.title, isModule) : {};
  const history: History = {
    knownModules: async () => known,
    revertedMessages: (reverts) => revertedMessages(remote, reverts),
  };
  // What the author wrote in the title outranks what reverts would only inherit.
  const written = await declaredByCommits(messages, { ...history, revertedMessages: async () => [] });
  const trailers =
    settlesModules(title) && !settlesModules(written) ? written : await declaredByCommits(messages, history);
  return walkSources([
    { name: 'body', fields: body },
    { name: 'trailers', fields: trailers },
    { name: 'title', fields: title },
  ]);
}

export function unreadInDescription({ pull }: LocatedPull, comparison: Comparison): Key[] {
  const known = knownModules(comparison);
  return readsDescription(comparison, pull) ? unreadKeys(pull.body, (id) => known.has(id)) : [];
}
