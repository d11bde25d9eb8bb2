import * as z from 'zod';
import { fromYaml } from '../../../dependencies/manifest.js';
import { directoryAt } from '../../../dependencies/reader.js';
import { unique } from '../../../model/collections.js';
import { literalGlob } from '../../../model/formats/globs.js';
import { sameJson } from '../../../model/json-value.js';
import { directoriesOf } from '../../../model/paths.js';
import { listed } from '../../../model/words.js';
import type { BotReader } from './bot.js';
import { comingLockfiles, ecosystemGlobs } from './ecosystem-globs.js';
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
  const named = await ecosystemGlobs(
    repository,
    ecosystem,
    nests ? unique(directories.flatMap(withWorkspace)) : directories,
  );
  if (!byContent) return named;
  const candidates = directories.flatMap((directory) =>
    byContent.files.flatMap((glob) => repository.matching(directory + glob)),
  );
  return [...named, ...(await repository.containing(candidates, byContent.holds)).map(literalGlob)];
}

async function versionUpdateGlobs(repository: RepositoryView, path: string): Promise<string[]> {
  const config = await repository.parse(path, (source) => fromYaml(source, configSchema));
  const globs: string[] = [];
  for (const { 'package-ecosystem': name, directory, directories } of config?.updates ?? []) {
    const ecosystems = ECOSYSTEMS.filter(({ dependabot }) => dependabot.includes(name));
    const spelled = directories ?? [directory ?? '/'];
    const before = globs.length;
    for (const ecosystem of ecosystems)
      globs.push(...(await globsFor(repository, ecosystem, spelled.map(directoryGlob))));
    if (ecosystems.length === 0) {
      repository.notes.push(`${path} names the unknown ecosystem "${name}": add its files to "bots" yourself`);
    } else if (globs.length === before) {
      repository.notes.push(
        `${path} updates "${name}" in ${listed(spelled, 3)}, where init found no file of that kind: correct the directory, or add the files to "bots" yourself`,
      );
    }
  }
  return globs;
}

/** Security updates need no configuration, and reach any directory. They leave a build tool's wrapper alone. */
const SECURED = ECOSYSTEMS.filter(
  ({ dependabot, renovate }) =>
    dependabot.some((name) => WITH_SECURITY_UPDATES.includes(name)) &&
    !renovate.some((manager) => manager.endsWith('-wrapper')),
);

export const readDependabot: BotReader = async (repository) => {
  const path = repository.firstOf(['.github/dependabot.yml', '.github/dependabot.yaml']);
  if (path === undefined && (await repository.botCommits((login) => login === AUTHOR)).length === 0) return null;
  const configured = path === undefined ? [] : await versionUpdateGlobs(repository, path);
  const secured: string[] = [];
  for (const ecosystem of SECURED) secured.push(...(await ecosystemGlobs(repository, ecosystem, ['**/'])));
  const expected = comingLockfiles(repository.files);
  return { tool: 'Dependabot', author: AUTHOR, globs: [...secured, ...configured], expected };
};
