// Who made the recent commits. A shallow or partial clone is read as far as it goes.
import type { Git } from './git.js';

export interface AuthoredCommit {
  commit: string;
  name: string;
  email: string;
  subject: string;
}

/** Newest first, and without merges. */
export async function recentCommits(git: Git, head: string, most: number): Promise<AuthoredCommit[]> {
  const flags = [`--max-count=${most}`, '--no-merges', '--encoding=UTF-8', '--format=%H%x00%an%x00%ae%x00%s'];
  const lines = (await git.text(['rev-list', ...flags, head, '--'])).split('\n');
  return lines.flatMap((line) => {
    const [commit = '', name = '', email, subject = ''] = line.split('\0');
    return email === undefined ? [] : [{ commit, name, email, subject }];
  });
}

/** The files that each of some commits edits or deletes, from the top of the repository. */
export async function alteredFiles(git: Git, commits: readonly string[]): Promise<Map<string, string[]>> {
  const altered = new Map(commits.map((commit): [string, string[]] => [commit, []]));
  if (commits.length === 0) return altered;
  const args = ['diff-tree', '--stdin', '-r', '-z', '--no-renames', '--diff-filter=DM', '--name-only'];
  // A missing tree ends the list early, which is better than a download for each commit.
  const { stdout } = await git.in(git.cwd, { GIT_NO_LAZY_FETCH: '1' }).attempt(args, `${commits.join('\n')}\n`);
  let files: string[] = [];
  for (const field of stdout.toString().split('\0').slice(0, -1)) {
    const next = altered.get(field);
    if (next) files = next;
    else files.push(field);
  }
  return altered;
}
