import { type Git, gitFailure } from '../git.js';
import { nulFields } from '../path-bytes.js';

/** The text files, tracked or not ignored, that hold a string. With `within`, only those in that folder. */
export async function filesHolding(git: Git, text: string, within = ''): Promise<string[]> {
  const flags = ['--files-with-matches', '--fixed-strings', '-I', '-z', '--no-color', '--no-recurse-submodules'];
  const args = ['grep', ...flags, '--untracked', '-e', text, '--', ...(within ? [`:(literal)${within}`] : [])];
  const { code, stdout, stderr } = await git.attempt(args);
  if (code > 1) throw gitFailure(args, stderr);
  return nulFields(stdout, 'grep');
}
