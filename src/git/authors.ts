// Who made the recent commits. A shallow or partial clone is read as far as it goes.
import type { Git } from './git.js';

export interface AuthoredCommit {
  commit: string;
  name: string;
  email: string;
  parents: string[];
  /** When it was committed, in ISO 8601. */
  date: string;
  subject: string;
}

/** The commits that `rev-list` finds from some others, newest first, with the names that .mailmap gives. */
export async function authoredCommits(
  git: Git,
  flags: readonly string[],
  from: readonly string[],
): Promise<AuthoredCommit[]> {
  if (from.length === 0) return [];
  const format = ['--encoding=UTF-8', '--format=%H %P%x00%aN%x00%aE%x00%cI%x00%s'];
  const lines = (await git.text(['rev-list', ...flags, ...format, '--stdin'], `${from.join('\n')}\n`)).split('\n');
  return lines.flatMap((line) => {
    const [ids = '', name = '', email, date = '', subject = ''] = line.split('\0');
    const [commit = '', ...parents] = ids.trimEnd().split(' ');
    return email === undefined ? [] : [{ commit, parents, name, email, date, subject }];
  });
}

/** Newest first, and without merges. */
export const recentCommits = (git: Git, head: string, most: number): Promise<AuthoredCommit[]> =>
  authoredCommits(git, [`--max-count=${most}`, '--no-merges'], [head]);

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
