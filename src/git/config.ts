import type { Git } from './git.js';

/** Git's configuration. Section and variable names are in lower case, and the last value of a key wins. */
export type GitConfig = ReadonlyMap<string, string>;

export async function readConfig(git: Git): Promise<GitConfig> {
  const config = new Map<string, string>();
  for (const record of (await git.run(['config', '--list', '-z'])).toString().split('\0')) {
    const newline = record.indexOf('\n');
    if (newline !== -1) config.set(record.slice(0, newline), record.slice(newline + 1));
    else if (record !== '') config.set(record, 'true');
  }
  return config;
}
