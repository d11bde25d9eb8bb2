import { declares, type RawDeclaration } from '../../declaration/declaration.js';
import { parseBody } from '../../declaration/parse.js';
import { parseTitle, walkSources } from '../../declaration/precedence.js';
import { joinTrailers } from '../../declaration/trailers.js';
import { readCommitMessages } from '../../github/commits.js';
import { type Comparison, knownModules } from '../../judge/comparison.js';
import { botGlobs, type Proposer } from '../../model/policy.js';
import type { LocatedPull, RemoteProject } from './test-merge.js';

/** A bot's description and title quote other people's text. */
export const readsDescription = ({ base }: Comparison, pull: Proposer): boolean =>
  botGlobs(base.project.policy, pull) === null;

/** A pull request's declaration: from its body, its trailers or its title. */
export async function readDeclaration(
  { github }: RemoteProject,
  { pull, revisions }: LocatedPull,
  comparison: Comparison,
): Promise<RawDeclaration | null> {
  const isRead = readsDescription(comparison, pull);
  const known = knownModules(comparison);
  const body = isRead ? parseBody(pull.body) : {};
  const messages = declares(body) ? [] : await readCommitMessages(github, revisions.ownSince, revisions.head);
  return walkSources([
    { name: 'body', fields: body },
    { name: 'trailers', fields: joinTrailers(messages) },
    { name: 'title', fields: isRead ? parseTitle(pull.title, (id) => known.has(id)) : {} },
  ]);
}
