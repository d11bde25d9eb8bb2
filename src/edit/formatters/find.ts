// Which formatters a folder has. As each of them does, this takes the nearest configuration at or above it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { directoriesOf } from '../../model/paths.js';
import type { Style } from '../layout/style.js';
import { BIOME } from './biome.js';
import { type Configuration, embeddedConfiguration, readConfiguration, textAt, unlessFaulty } from './configuration.js';
import { type Formatter, lenient, type SettingsOf } from './formatter.js';
import { OXFMT, PRETTIER } from './prettier.js';

/** Prettier is last, since a repository that has moved to another formatter often keeps it for something else. */
const FORMATTERS = [BIOME, OXFMT, PRETTIER];

const MANIFEST = 'package.json';
const PRE_COMMIT = '.pre-commit-config.yaml';

const dependencies = lenient(z.record(z.string(), z.unknown()));
const manifestSchema = z.looseObject({ dependencies, devDependencies: dependencies });

export interface FoundFormatter {
  defaults: Style;
  /** From the top of the repository, like `file`. It is empty or ends in a slash. */
  folder: string;
  /** Its configuration, or null if it is only installed. */
  file: string | null;
  isWhole: boolean;
  settingsOf: SettingsOf;
}

export const namesIn = (folder: string): string[] => unlessFaulty(() => readdirSync(folder)) ?? [];

function formattersIn(top: string, folder: string): FoundFormatter[] {
  const names = namesIn(join(top, folder));
  const pathOf = (name: string): string => join(top, folder, name);
  const textOf = (name: string): string => (names.includes(name) && textAt(pathOf(name))) || '{}';
  const manifest = unlessFaulty(() => manifestSchema.parse(JSON.parse(textOf(MANIFEST))));

  function configurationOf({
    files,
    manifestKey,
    defaults,
    dependency,
  }: Formatter): [string | null, Configuration] | null {
    const embedded = manifestKey && manifest?.[manifestKey];
    if (embedded) return [folder + MANIFEST, embeddedConfiguration(embedded, pathOf(MANIFEST), top)];
    const name = files.find((each) => names.includes(each));
    if (name !== undefined) return [folder + name, readConfiguration(pathOf(name), top)];
    const isUsed =
      dependency in { ...manifest?.dependencies, ...manifest?.devDependencies } ||
      names.includes(`.${dependency}ignore`) ||
      new RegExp(`^[ -]*id: *["']?${defaults.formatter}`, 'im').test(textOf(PRE_COMMIT));
    return isUsed ? [null, { layers: [], isWhole: true }] : null;
  }

  return FORMATTERS.flatMap((formatter) => {
    const found = configurationOf(formatter);
    if (!found) return [];
    const [file, { layers, isWhole }] = found;
    const settingsOf = unlessFaulty(() => formatter.configure(layers, pathOf('')));
    const read = settingsOf ? { isWhole, settingsOf } : { isWhole: false, settingsOf: () => ({}) };
    return [{ defaults: formatter.defaults, folder, file, ...read }];
  });
}

/** Gives the formatters of a path from the top. Each folder is read once. */
export function formatterFinder(top: string): (path: string) => FoundFormatter[] {
  const known = new Map<string, FoundFormatter[]>();
  return (path) => {
    const above = ['', ...directoriesOf(path)].flatMap((folder) => {
      const found = known.get(folder) ?? formattersIn(top, folder);
      known.set(folder, found);
      return found;
    });
    return FORMATTERS.flatMap(({ defaults }) => {
      const own = above.filter((found) => found.defaults === defaults);
      return own.findLast(({ file }) => file !== null) ?? own[0] ?? [];
    });
  };
}
