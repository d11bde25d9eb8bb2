// Who could review the Modules that have no reviewer: those who write them most.
import { shortName } from '../../model/identity.js';
import { loginIn } from '../../model/people.js';
import { modulePolicy } from '../../model/policy.js';
import { counted, listed } from '../../model/words.js';
import type { Advice } from '../audit.js';
import { byPeople, type Evidence, inline, policyLines, type Replayed, ranked } from './evidence.js';

const MOST_MODULES = 8;
const MOST_AUTHORS = 2;

/** The people who wrote most of some commits. */
export const frequentAuthors = (commits: readonly Replayed[]): { name: string; commits: number }[] =>
  ranked(commits, ({ author, bot }) => (bot === null ? [author.name] : []))
    .slice(0, MOST_AUTHORS)
    .map(([name, own]) => ({ name, commits: own.length }));

export function reviewerAdvice(evidence: Evidence): Advice[] {
  const commits = byPeople(evidence);
  const lacking = ranked(commits, ({ modules }) => modules).filter(([module]) => !evidence.hasReviewer(module));
  if (lacking.length === 0) return [];
  const handleOf = (name: string): string => {
    const emails = commits.flatMap(({ author }) => (author.name === name ? author.email : []));
    const login = emails.map(loginIn).find(Boolean);
    return login ? `@${login}` : emails[0] || name;
  };
  const busiest = lacking.slice(0, MOST_MODULES).map(([module, own]) => ({ module, authors: frequentAuthors(own) }));
  const items = busiest.map(({ module, authors }) => {
    const { key = module, risk = 'low' } = modulePolicy(evidence.project.policy, module) ?? {};
    const reviewers = authors.map(({ name }) => handleOf(name));
    return { reviewers, line: `${JSON.stringify(key)}: ${inline({ ...(risk !== 'low' && { risk }), reviewers })}` };
  });
  const sentences = [
    `${counted(lacking.length, 'Module')} that people changed ${lacking.length === 1 ? 'has' : 'have'} no reviewer. These wrote ${lacking.length > busiest.length ? `the ${busiest.length} busiest` : lacking.length === 1 ? 'it' : 'them'} most often.`,
    ...busiest.map(
      ({ module, authors }) =>
        `${shortName(module)}: ${listed(authors.map(({ name, commits }) => `${name} (${commits})`))}.`,
    ),
    ...(items.every(({ reviewers }) => reviewers.every((name) => name.startsWith('@')))
      ? []
      : ['GitHub asks only logins and teams for a review, so put those in place of the addresses.']),
  ];
  return [
    {
      kind: 'reviewers',
      modules: busiest.map(({ module }) => module),
      text: sentences.join('\n'),
      commands: [],
      policy: policyLines(
        'modules',
        '{}',
        items.map(({ line }) => line),
      ),
    },
  ];
}
