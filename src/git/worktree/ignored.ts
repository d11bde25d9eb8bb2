import type { Git } from '../git.js';
import { nulFields } from '../path-bytes.js';

/** What Git ignores on disk under a folder, from that folder. A wholly ignored directory is one path, with a slash. */
export async function listIgnored(git: Git, folder: string): Promise<string[]> {
  const flags = ['--others', '--ignored', '--exclude-standard', '--directory', '-z'];
  const output = await git.run(['ls-files', ...flags, '--', ...(folder === '' ? [] : [`:(literal)${folder}`])]);
  return nulFields(output, 'ls-files').map((path) => path.slice(folder.length));
}
