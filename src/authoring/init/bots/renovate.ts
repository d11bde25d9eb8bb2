import picomatch from 'picomatch';
import { literalGlob } from '../../../model/formats/globs.js';
import { listed } from '../../../model/words.js';
import type { BotReader } from './bot.js';
import { comingLockfiles, ecosystemGlobs } from './ecosystem-globs.js';
import { ECOSYSTEMS } from './ecosystems.js';
import { managerSchema, type RenovateConfig, readRenovateConfig } from './renovate-config.js';
import { filesWithMatch, globsForFiles, PatternFault, selectedFiles } from './renovate-patterns.js';
import type { RepositoryView } from './repository-view.js';

const OFF_BY_DEFAULT = ['azure-pipelines', 'git-submodules', 'nix', 'pre-commit', 'travis'];

/** The built-in presets that add files, by their name after the colon. */
const PRESET_FILES = new Map([
  ['enablePreCommit', ['**/.pre-commit-config.{yml,yaml}']],
  ['biomeVersions', ['**/biome.{json,jsonc}']],
  ['makefileVersions', ['**/Makefile', '**/*.mk']],
  ['tfvarsVersions', ['**/*.tfvars']],
  ['tsconfigNodeVersions', ['**/tsconfig*.json']],
]);

const INSTALLED = '**/{node_modules,bower_components}/**';
const INSTALLED_AND_TESTS = '**/{node_modules,bower_components,vendor,examples,__tests__,test,tests,__fixtures__}/**';

/** A preset in another repository, which is not read. */
const isShared = (preset: string): boolean => /^(?:\w+>|https?:|@)|^[^:]*$/.test(preset);

function isEnabled({ settings }: RenovateConfig, manager: string): boolean {
  const own = managerSchema.safeParse(settings[manager]).data?.enabled;
  const chosen = settings.enabledManagers.map((name) => name.replace(/^custom\./, ''));
  if (chosen.length > 0) return own !== false && chosen.includes(manager);
  // Switching these on is a common reason to share a preset.
  return own ?? (!OFF_BY_DEFAULT.includes(manager) || settings.extends.some(isShared));
}

function ignoredBy({ settings }: RenovateConfig): (path: string) => boolean {
  const skipsTests = settings.extends.some((preset) => /^config:|:ignoreModulesAndTests$/.test(preset));
  const patterns = (settings.ignorePaths ?? [skipsTests ? INSTALLED_AND_TESTS : INSTALLED]).filter(Boolean);
  const matches = picomatch(patterns, { dot: true, windows: false });
  return (path) => matches(path) || patterns.some((pattern) => path.includes(pattern));
}

/** What the user's own patterns add, for a built-in manager or a custom one. */
async function patternGlobs(repository: RepositoryView, config: RenovateConfig, files: string[]): Promise<string[]> {
  const { path, settings } = config;
  const globs: string[] = [];
  const add = async (manager: string, find: () => Promise<string[]>): Promise<void> => {
    try {
      if (isEnabled(config, manager)) globs.push(...(await find()));
    } catch (error) {
      if (!(error instanceof PatternFault)) throw error;
      repository.notes.push(`${path}: ${error.message}, so add the files of that manager to "bots" yourself`);
    }
  };
  for (const [name, value] of Object.entries(settings)) {
    const manager = managerSchema.safeParse(value).data;
    if (manager) await add(name, async () => globsForFiles(selectedFiles(files, manager), repository.files));
  }
  for (const custom of [...(settings.customManagers ?? []), ...(settings.regexManagers ?? [])]) {
    await add(custom.customType, async () => {
      const selected = selectedFiles(files, custom);
      return custom.customType === 'regex'
        ? (await filesWithMatch(repository, selected, custom.matchStrings)).map(literalGlob)
        : globsForFiles(selected, repository.files);
    });
  }
  return globs;
}

export const readRenovate: BotReader = async (repository) => {
  const config = await readRenovateConfig(repository);
  if (!config || config.settings.enabled === false) return null;
  const { path, settings } = config;
  const shared = settings.extends.filter(isShared);
  if (shared.length > 0) {
    repository.notes.push(
      `${path} extends ${listed(shared, 3)}, which init does not read: if that adds managers, add their files to "bots" yourself`,
    );
  }
  const ignores = ignoredBy(config);
  const managed = repository.files.filter((file) => !ignores(file));
  const ecosystems = ECOSYSTEMS.filter(({ renovate }) => renovate.some((manager) => isEnabled(config, manager)));
  const manifests: string[] = [];
  for (const ecosystem of ecosystems)
    manifests.push(...(await ecosystemGlobs(repository, ecosystem, ['**/'], managed)));
  const globs = [
    ...manifests,
    ...settings.extends.flatMap((preset) => PRESET_FILES.get(preset.replace(/^.*:/, '')) ?? []),
    ...(await patternGlobs(repository, config, managed)),
    // It migrates its own configuration, and updates the presets pinned there.
    path,
  ];
  return { tool: 'Renovate', author: 'renovate[bot]', globs, expected: comingLockfiles(managed) };
};
