import { literalGlob } from '../../../model/formats/globs.js';
import { folderOf } from '../../../model/naming.js';
import type { BotReader } from './bot.js';
import { NODE_LOCKFILES } from './ecosystems.js';
import { releaserOf } from './releaser.js';

const CONFIG = '.changeset/config.json';

export const readChangesets: BotReader = async (repository) => {
  const config = repository.firstOf([repository.root + CONFIG, CONFIG]);
  if (config === undefined) return null;
  const [folder, workspace] = [folderOf(config), config.slice(0, -CONFIG.length)];
  const inPackages = ['package.json', 'CHANGELOG.md', ...NODE_LOCKFILES];
  return {
    tool: 'Changesets',
    ...(await releaserOf(repository, [folder])),
    branches: { prefix: 'changeset-release/', glob: 'changeset-release/**' },
    // A prerelease records its changesets in `pre.json`, or moves them to `pre/`.
    globs: [
      ...inPackages.map((name) => `${literalGlob(workspace)}**/${name}`),
      ...['*.md', 'pre.json', 'pre/*.md'].map((name) => literalGlob(folder) + name),
    ],
    expected: [`${workspace}CHANGELOG.md`, ...['next.md', 'pre.json', 'pre/next.md'].map((name) => folder + name)],
  };
};
