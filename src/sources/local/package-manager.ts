// Which package manager a folder uses, and how it runs a package's command without downloading one.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface PackageManager {
  /** Runs an installed command in the folder itself. */
  run: readonly string[];
  /** The same from a folder below, which stays the command's own. */
  runBelow: readonly string[];
  addHusky: string;
  runHusky: string;
  /** The script of package.json that it runs after installing. */
  afterInstall: 'prepare' | 'postinstall';
}

const NPM: PackageManager = {
  // Left to itself, npx would download whatever a registry has under the name.
  run: ['npx', '--no-install'],
  runBelow: ['npx', '--no-install', '--no-workspaces'],
  addHusky: 'npm install --save-dev husky',
  runHusky: 'npx husky',
  afterInstall: 'prepare',
};
const PNPM: PackageManager = {
  run: ['pnpm', 'exec'],
  runBelow: ['pnpm', 'exec'],
  addHusky: 'pnpm add --save-dev husky',
  runHusky: 'pnpm exec husky',
  afterInstall: 'prepare',
};
const YARN: PackageManager = {
  run: ['yarn'],
  runBelow: ['yarn', 'run', '--top-level'],
  addHusky: 'yarn add --dev husky',
  runHusky: 'yarn husky',
  afterInstall: 'postinstall',
};
const YARN_1: PackageManager = { ...YARN, runBelow: ['yarn', 'exec', '--'], afterInstall: 'prepare' };

/** Where Yarn's Plug'n'Play unpacks a package that asks for it, as this one does. */
export const UNPLUGGED = '.yarn/unplugged';

/** Files are searched and not parsed: a faulty one must not cost the user a verdict's advice. */
export const mentions = (folder: string, file: string, pattern: RegExp): boolean =>
  existsSync(join(folder, file)) && pattern.test(readFileSync(join(folder, file), 'latin1'));

export const usesPlugAndPlay = (folder: string): boolean => existsSync(join(folder, '.pnp.cjs'));

export const hasWorkspaces = (folder: string): boolean =>
  mentions(folder, 'package.json', /"workspaces"\s*:/) || mentions(folder, 'pnpm-workspace.yaml', /^packages\s*:/m);

export function packageManagerOf(folder: string): PackageManager {
  const names = (start: string): boolean =>
    mentions(folder, 'package.json', new RegExp(`"packageManager"\\s*:\\s*"${start}`));
  const has = (file: string): boolean => existsSync(join(folder, file));
  if (usesPlugAndPlay(folder)) return YARN;
  if (names('npm@')) return NPM;
  if (names('yarn@')) return names('yarn@1\\.') ? YARN_1 : YARN;
  if (names('pnpm@') || has('pnpm-lock.yaml') || has('pnpm-workspace.yaml')) return PNPM;
  if (has('yarn.lock')) return mentions(folder, 'yarn.lock', /^# yarn lockfile v1/m) ? YARN_1 : YARN;
  return NPM;
}
