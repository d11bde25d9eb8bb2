// Advice on the policy's `bots`. It offers only what a bot writes as a routine, since some bots write code.
import { groupBy, sortedUnique } from '../../model/collections.js';
import { literalGlob } from '../../model/formats/globs.js';
import { ecosystemOf } from '../../model/manifests.js';
import { baseNameOf } from '../../model/naming.js';
import { sameName, WORKFLOW_ACCOUNT } from '../../model/people.js';
import { botEntriesOf } from '../../model/policy.js';
import { counted, listed } from '../../model/words.js';
import type { Advice } from '../audit.js';
import { byBot, type Evidence, inline, policyLines, type Replayed, ranked } from './evidence.js';

/** A manifest is routine, and so is any file that this many and this share of the blocked commits write. */
const FEWEST_COMMITS = 2;
const SMALLEST_SHARE = 0.25;
/** So many folders with the same routine file, as each package's README, stand for their siblings too. */
const FEWEST_SIBLINGS = 5;
const MOST_EXAMPLES = 3;

/** By path, the glob that would allow it. */
function routineGlobs(blocked: readonly Replayed[]): Map<string, string> {
  const fewest = Math.max(FEWEST_COMMITS, blocked.length * SMALLEST_SHARE);
  const written = ranked(blocked, ({ allowable }) => allowable);
  const frequent = written.flatMap(([path, commits]) => (commits.length >= fewest ? path : []));
  const inAnySibling = (path: string): string => literalGlob(path).replace(/(?<=\/)[^/]+(?=\/[^/]+$)/, '*');
  return new Map([
    ...[...groupBy(frequent, inAnySibling)].flatMap(([glob, paths]) =>
      paths.map((path) => [path, paths.length >= FEWEST_SIBLINGS ? glob : literalGlob(path)] as const),
    ),
    ...written.flatMap(([path]) => (ecosystemOf(path) ? [[path, `**/${literalGlob(baseNameOf(path))}`] as const] : [])),
  ]);
}

function adviceFor({ project, root }: Evidence, author: string, commits: readonly Replayed[]): Advice[] {
  const blocked = commits.filter(({ needs }) => needs !== 'nothing');
  if (blocked.length === 0) return [];
  const advice = (policy: string | null, ...sentences: string[]): Advice[] => {
    const seen = `${author} would have been blocked on ${blocked.length} of ${counted(commits.length, 'commit')}.`;
    return [{ kind: 'bot', modules: [], text: [seen, ...sentences].join(' '), commands: [], policy }];
  };
  const globs = routineGlobs(blocked);
  const cleared = blocked.filter(
    ({ needs, allowable }) =>
      needs === 'declaration' && allowable.length > 0 && allowable.every((path) => globs.has(path)),
  );
  if (cleared.length < blocked.length * SMALLEST_SHARE) {
    const refused = ranked(blocked, (cost) => [...cost.allowable, ...cost.unbound, ...cost.protected]);
    const examples =
      refused.length > 0
        ? ` (${listed(
            refused.map(([path]) => root + path),
            MOST_EXAMPLES,
          )})`
        : '';
    return advice(
      null,
      `What it wrote there${examples} follows no routine that an entry of "bots" should allow, so such pull requests need a declaration.`,
    );
  }
  const paths = sortedUnique(cleared.flatMap(({ allowable }) => allowable.flatMap((path) => globs.get(path) ?? [])));
  const branch = botEntriesOf(project.policy, author).find((entry) => entry.branch)?.branch?.glob;
  const isShared = branch === undefined && sameName(author, WORKFLOW_ACCOUNT);
  return advice(
    policyLines('bots', '[]', [inline({ author, ...(branch !== undefined && { branch }), paths })]),
    `This entry of "bots" would let ${cleared.length} through.`,
    ...(isShared ? ['Every workflow shares that login, so give the entry a "branch" too.'] : []),
  );
}

export const botAdvice = (evidence: Evidence): Advice[] =>
  byBot(evidence).flatMap(([author, commits]) => adviceFor(evidence, author, commits));
