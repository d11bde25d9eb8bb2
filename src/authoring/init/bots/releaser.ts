import { covers } from '../../../model/paths.js';
import { WORKFLOW_ACCOUNT } from '../../../model/people.js';
import type { Bot } from './bot.js';
import type { RepositoryView } from './repository-view.js';

/** An update of a dependency may speak of a version too, and add to the changelog. */
const callsItselfRelease = (subject: string): boolean =>
  /\b(?:release|version|publish)/i.test(subject) && !/\(deps[\w-]*\)/.test(subject);

/**
 * A release tool runs in a workflow, as the project's own App or else as the login that all workflows share.
 * The latest release that altered one of the tool's own paths shows which.
 */
export async function releaserOf(
  repository: RepositoryView,
  ownPaths: readonly string[],
): Promise<Pick<Bot, 'author' | 'isAuthorGuessed'>> {
  const releases = await repository.botCommits((_, subject) => callsItselfRelease(subject));
  const latest = releases.find(({ altered }) => altered.some((path) => ownPaths.some((own) => covers(own, path))));
  return latest ? { author: latest.login } : { author: WORKFLOW_ACCOUNT, isAuthorGuessed: true };
}
