import { declares, type Statement } from '../declaration/declaration.js';
import { parseBody } from '../declaration/parse.js';
import { parseTitle, walkSources } from '../declaration/sources.js';
import { joinTrailers } from '../declaration/trailers.js';
import type { GitHub } from '../github/client.js';
import { readCommitMessages } from '../github/commits.js';
import { type Comparison, knownModules } from '../judge/comparison.js';
import { botGlobs } from '../model/policy.js';
import type { Located } from './locate.js';

/** A bot's description and title quote other people's text. */
export const readsDescription = ({ base }: Comparison, author: string): boolean =>
  botGlobs(base.project.policy, author) === null;

/** A pull request's declaration: from its body, its trailers or its title. */
export async function readStatement(
  github: GitHub,
  { pull, landing }: Located,
  comparison: Comparison,
): Promise<Statement | null> {
  const isRead = readsDescription(comparison, pull.author);
  const known = knownModules(comparison);
  const body = isRead ? parseBody(pull.body) : {};
  const messages = declares(body) ? [] : await readCommitMessages(github, landing.base, landing.head);
  return walkSources([
    { name: 'body', fields: body },
    { name: 'trailers', fields: joinTrailers(messages) },
    { name: 'title', fields: isRead ? parseTitle(pull.title, (id) => known.has(id)) : {} },
  ]);
}
