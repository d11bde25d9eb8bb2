import { gitFailure } from '../git/git.js';
import { nulFields } from '../git/path-bytes.js';
import type { ProjectPlan } from './plan.js';

/** Those paths that Git would ignore, each with the line that says so. */
export async function ignoredAmong(plan: ProjectPlan, paths: readonly string[]): Promise<Map<string, string>> {
  const ignored = new Map<string, string>();
  // Git refuses to look beyond a link, and the writer will say so in better words.
  const asked = paths.filter((path) => plan.obstacleTo(path) === null);
  if (asked.length === 0) return ignored;
  const args = ['check-ignore', '--verbose', '--non-matching', '--no-index', '-z', '--stdin'];
  const input = asked.map((path) => `./${plan.root}${path}\0`).join('');
  const { code, stdout, stderr } = await plan.checkout.git.attempt(args, input);
  if (code > 1) throw gitFailure(args, stderr);
  const fields = nulFields(stdout, 'check-ignore');
  for (const [index, path] of asked.entries()) {
    const [source, line, pattern] = fields.slice(index * 4, index * 4 + 3);
    if (pattern && !pattern.startsWith('!')) ignored.set(path, `${source}:${line} (${pattern})`);
  }
  return ignored;
}

/** Why a file that a project can do without cannot be added to it, or null. */
export async function whyUnwritable(plan: ProjectPlan, path: string): Promise<string | null> {
  const line = (await ignoredAmong(plan, [path])).get(path);
  return line === undefined ? plan.obstacleTo(path) : `${line} makes Git ignore it`;
}
