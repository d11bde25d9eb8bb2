// The entries of `bots` that the configured tools need, and that a policy lacks.
import { ManifestFault } from '../../../dependencies/manifest.js';
import { unique } from '../../../model/collections.js';
import { literalGlob } from '../../../model/formats/globs.js';
import { LIMITS } from '../../../model/limits.js';
import { parseName, sameName } from '../../../model/people.js';
import { type BotEntry, type Glob, matchesAny, type Policy } from '../../../model/policy.js';
import type { Bot, BotReader } from './bot.js';
import { readChangesets } from './changesets.js';
import { readDependabot } from './dependabot.js';
import { readPreCommitCi } from './pre-commit-ci.js';
import { readReleasePlease } from './release-please.js';
import { readRenovate } from './renovate.js';
import type { RepositoryView } from './repository-view.js';

const READERS: readonly BotReader[] = [
  readDependabot,
  readRenovate,
  readChangesets,
  readReleasePlease,
  readPreCommitCi,
];

export interface NeededEntry {
  bot: Bot;
  /** As the policy spells it. Null if the policy allows all that the bot writes. */
  entry: { author: string; branch?: string; paths: string[] } | null;
  /** The files that the bot writes, from the project root. */
  files: string[];
}

/** A configuration that cannot be read costs only its own tool's entry. */
async function configuredBots(repository: RepositoryView): Promise<Bot[]> {
  const bots: Bot[] = [];
  for (const read of READERS) {
    try {
      const bot = await read(repository);
      if (bot) bots.push(bot);
    } catch (error) {
      if (!(error instanceof ManifestFault)) throw error;
      repository.notes.push(
        `${error.fault}, so its bot was left out of "bots". Correct that file, and \`writeset init --update\` prints the entry`,
      );
    }
  }
  return bots;
}

/** An entry for the tool's own branches corrects a guessed login, and may narrow them as the user likes. */
function isEntryFor({ author, isAuthorGuessed, branches }: Bot, entry: BotEntry): boolean {
  const isAuthor = sameName(parseName(entry.author).name, `@${author}`);
  if (branches === undefined || entry.branch === null) return isAuthor;
  const { glob } = entry.branch;
  if (glob === branches.glob || glob.startsWith(branches.prefix)) return isAuthor || isAuthorGuessed === true;
  return isAuthor && matchesAny([entry.branch], `${branches.prefix}main`);
}

interface Match {
  glob: string;
  files: string[];
}

/** A glob from the top as globs from the project root. If a wildcard leads to the project, its files are named. */
function fromProjectRoot(root: string, { glob, files }: Match): Match[] {
  const inside = files.map((path) => path.slice(root.length));
  if (glob.startsWith(literalGlob(root))) return [{ glob: glob.slice(literalGlob(root).length), files: inside }];
  const anyDepth = glob.indexOf('**/');
  if (anyDepth !== -1 && root.startsWith(glob.slice(0, anyDepth)))
    return [{ glob: glob.slice(anyDepth), files: inside }];
  return inside.map((path) => ({ glob: literalGlob(path), files: [path] }));
}

function matchesInProject(repository: RepositoryView, { globs, expected = [] }: Bot): Match[] {
  const { root } = repository;
  const files = unique([...repository.files, ...expected]).filter((path) => path.startsWith(root));
  return unique(globs)
    .filter((glob) => glob !== '' && glob.length <= LIMITS.globCharacters)
    .flatMap((glob) => fromProjectRoot(root, { glob, files: repository.matching(glob, files) }));
}

/** The globs that each allow a file which no wider one does, in their given order. */
function fewestGlobs(matches: readonly Match[], allowed: readonly Glob[]): string[] {
  const covered = new Set<string>();
  const kept = new Set<Match>();
  for (const match of matches.toSorted((a, b) => b.files.length - a.files.length)) {
    if (match.files.every((path) => covered.has(path) || matchesAny(allowed, path))) continue;
    kept.add(match);
    for (const path of match.files) covered.add(path);
  }
  return matches.filter((match) => kept.has(match)).map(({ glob }) => glob);
}

export async function neededEntries(
  repository: RepositoryView,
  { open, bots }: Pick<Policy, 'open' | 'bots'>,
): Promise<NeededEntry[]> {
  return (await configuredBots(repository)).map((bot) => {
    const { author, branches } = bot;
    const matches = matchesInProject(repository, bot);
    const own = bots.filter((entry) => isEntryFor(bot, entry)).flatMap((entry) => entry.paths);
    const paths = fewestGlobs(matches, [...open, ...own]);
    const branch = branches && { branch: branches.glob };
    const files = unique(matches.flatMap((match) => match.files));
    return { bot, entry: paths.length > 0 ? { author, ...branch, paths } : null, files };
  });
}
