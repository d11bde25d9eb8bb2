// Who could review the Modules that have no reviewer: those who write them most.
import { shortName } from '../../model/identity.js';
import { type Author, loginIn } from '../../model/people.js';
import { modulePolicy } from '../../model/policy.js';
import { counted, listed } from '../../model/words.js';
import type { Advice, FrequentAuthor } from '../audit.js';
import { byPeople, type Evidence, inline, policyLines, type Replayed, ranked } from './evidence.js';

const MOST_MODULES = 8;
const MOST_AUTHORS = 2;

/** For any commits, the people who wrote most of them. One person often commits under several names or addresses. */
export function frequentAuthors(evidence: Evidence): (commits: readonly Replayed[]) => FrequentAuthor[] {
  const logins = new Map<string, string>();
  const addresses = new Map<string, string>();
  for (const { author } of byPeople(evidence).toReversed()) {
    const login = loginIn(author.email);
    if (login !== undefined) logins.set(author.name, `@${login}`);
    addresses.set(author.name, author.email || author.name);
  }
  const handleOf = ({ name }: Author): string => logins.get(name) ?? addresses.get(name) ?? name;
  return (commits) =>
    ranked(commits, ({ author, bot }) => (bot === null ? [handleOf(author)] : []))
      .slice(0, MOST_AUTHORS)
      .map(([handle, own]) => ({ name: own[0]?.author.name ?? handle, handle, commits: own.length }));
}

export function reviewerAdvice(evidence: Evidence): Advice[] {
  const lacking = ranked(byPeople(evidence), ({ modules }) => modules).filter(
    ([module]) => !evidence.hasReviewer(module),
  );
  if (lacking.length === 0) return [];
  const authorsOf = frequentAuthors(evidence);
  const busiest = lacking.slice(0, MOST_MODULES).map(([module, commits]) => ({ module, authors: authorsOf(commits) }));
  const lines = busiest.map(({ module, authors }) => {
    const { key = module, risk = 'low' } = modulePolicy(evidence.project.policy, module) ?? {};
    return `${JSON.stringify(key)}: ${inline({ ...(risk !== 'low' && { risk }), reviewers: authors.map(({ handle }) => handle) })}`;
  });
  const hasAddress = busiest.some(({ authors }) => authors.some(({ handle }) => !handle.startsWith('@')));
  const sentences = [
    `Nobody reviews ${counted(lacking.length, 'Module')} that people changed. The most frequent authors${lacking.length > busiest.length ? ` of the ${busiest.length} busiest` : ''}:`,
    ...busiest.map(
      ({ module, authors }) =>
        `${shortName(module)}: ${listed(authors.map(({ name, commits }) => `${name} (${commits})`))}.`,
    ),
    ...(hasAddress ? ['GitHub asks only logins and teams for a review, so put those in place of the addresses.'] : []),
  ];
  const modules = busiest.map(({ module }) => module);
  return [
    {
      kind: 'reviewers',
      modules,
      text: sentences.join('\n'),
      commands: [],
      policy: policyLines('modules', '{}', lines),
    },
  ];
}
