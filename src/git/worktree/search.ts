import { type Git, gitFailure } from '../git.js';
import { nulFields } from '../path-bytes.js';

/** The text files, tracked or not ignored, that hold one of some strings. With `within`, only those in that folder. */
export async function filesHolding(git: Git, strings: readonly string[], within = ''): Promise<string[]> {
  const flags = ['--files-with-matches', '--fixed-strings', '-I', '-z', '--no-color', '--no-recurse-submodules'];
  const patterns = strings.flatMap((text) => ['-e', text]);
  const args = ['grep', ...flags, '--untracked', ...patterns, '--', ...(within ? [`:(literal)${within}`] : [])];
  const { code, stdout, stderr } = await git.attempt(args);
  if (code > 1) throw gitFailure(args, stderr);
  return nulFields(stdout, 'grep');
}
