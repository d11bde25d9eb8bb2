import * as z from 'zod';
import { fromYaml } from '../../../dependencies/manifest.js';
import { directoryAt } from '../../../dependencies/reader.js';
import { unique } from '../../../model/collections.js';
import { literalGlob } from '../../../model/formats/globs.js';
import { sameJson } from '../../../model/json-value.js';
import { directoriesOf } from '../../../model/paths.js';
import type { BotReader } from './bot.js';
import { ecosystemGlobs } from './ecosystem-globs.js';
import { ECOSYSTEMS, type Ecosystem, WITH_SECURITY_UPDATES } from './ecosystems.js';
import type { RepositoryView } from './repository-view.js';

const AUTHOR = 'dependabot[bot]';

const updateSchema = z.object({
  'package-ecosystem': z.string(),
  directory: z.string().nullish(),
  directories: z.array(z.string()).nullish(),
});

/** Commenting out the whole file is a common way to pause version updates. */
const configSchema = z.preprocess(
  (value) => (sameJson(value, {}) ? { updates: [] } : value),
  z.object({ updates: z.array(updateSchema) }),
);

/** Dependabot's wildcards are kept, and every other mark is a part of a name. */
const directoryGlob = (spelled: string): string =>
  directoryAt('', spelled)
    .replace(/[^*?{}[\]]+/g, literalGlob)
    .replace(/\*\*\/\*\/$/, '**/');

/** A workspace's members lie below its directory, and the versions that they share may be set above it. */
const withWorkspace = (directory: string): string[] => [
  directory.endsWith('**/') ? directory : `${directory}**/`,
  '',
  ...directoriesOf(directory).slice(0, -1),
];

async function globsFor(repository: RepositoryView, ecosystem: Ecosystem, directories: string[]): Promise<string[]> {
  const { nests, byContent } = ecosystem;
  const named = ecosystemGlobs(repository, ecosystem, nests ? unique(directories.flatMap(withWorkspace)) : directories);
  if (!byContent) return named;
  const candidates = directories.flatMap((directory) =>
    byContent.files.flatMap((glob) => repository.matching(directory + glob)),
  );
  return [...named, ...(await repository.containing(candidates, byContent.holds)).map(literalGlob)];
}

async function versionUpdateGlobs(repository: RepositoryView): Promise<string[]> {
  const path = repository.firstOf(['.github/dependabot.yml', '.github/dependabot.yaml']);
  const config = path === undefined ? null : await repository.parse(path, (source) => fromYaml(source, configSchema));
  const globs: string[] = [];
  for (const { 'package-ecosystem': name, directory, directories } of config?.updates ?? []) {
    const ecosystems = ECOSYSTEMS.filter(({ dependabot }) => dependabot.includes(name));
    if (ecosystems.length === 0) {
      repository.notes.push(`${path} names the unknown ecosystem "${name}": add its files to "bots" yourself`);
    }
    const places = (directories ?? [directory ?? '/']).map(directoryGlob);
    for (const ecosystem of ecosystems) globs.push(...(await globsFor(repository, ecosystem, places)));
  }
  return globs;
}

/** Security updates need no configuration and reach any directory, so only Dependabot's commits show them. */
async function securityUpdateGlobs(repository: RepositoryView, configured: readonly string[]): Promise<string[]> {
  const commits = await repository.botCommits((login) => login === AUTHOR);
  const altered = unique(commits.flatMap((commit) => commit.altered)).filter((path) => repository.firstOf([path]));
  const explained = new Set(configured.flatMap((glob) => repository.matching(glob, altered)));
  const others = altered.filter((path) => !explained.has(path));
  if (others.length === 0) return [];
  return ECOSYSTEMS.filter(({ dependabot }) => dependabot.some((name) => WITH_SECURITY_UPDATES.includes(name)))
    .map((ecosystem) => ecosystemGlobs(repository, ecosystem, ['**/']))
    .filter((globs) => globs.some((glob) => repository.matching(glob, others).length > 0))
    .flat();
}

export const readDependabot: BotReader = async (repository) => {
  const configured = await versionUpdateGlobs(repository);
  const globs = [...configured, ...(await securityUpdateGlobs(repository, configured))];
  return globs.length > 0 ? { tool: 'Dependabot', author: AUTHOR, globs } : null;
};
