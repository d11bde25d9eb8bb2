// A branch's first-parent history, with what each commit changed, in a fixed number of processes.
import { type AuthoredCommit, authoredCommits } from './authors.js';
import { garbled } from './git.js';
import { isShallow, recordedParent } from './history.js';
import { nulFields } from './path-bytes.js';
import type { Repository } from './repository.js';
import { type Change, DIRECTORY_MODE } from './tree.js';
import { parseRawFields, RAW } from './worktree/raw-diff.js';

export interface LandedCommit extends AuthoredCommit {
  /** Who wrote it. For a merge, that is the author of the merged branch's last commit. */
  proposer: Pick<AuthoredCommit, 'name' | 'email'>;
  /** Against its first parent. */
  changes: Change[];
  /** The directories that it created or emptied, each with its slash. */
  directories: string[];
}

export interface Mainline {
  /** Newest first. */
  commits: LandedCommit[];
  /** Whether a shallow clone's history ended early. */
  isCut: boolean;
}

/** By commit. Directories are among the changes. */
async function firstParentDiffs(
  { git }: Repository,
  commits: readonly AuthoredCommit[],
): Promise<Map<string, Change[]>> {
  const input = commits.map(({ commit, parents }) => `${[commit, ...parents.slice(0, 1)].join(' ')}\n`).join('');
  const fields = nulFields(
    await git.run(['diff-tree', '--stdin', '--always', '--root', '-t', ...RAW], input),
    'diff-tree',
  );
  const diffs = new Map<string, Change[]>();
  let start = 0;
  for (const { commit } of commits) {
    if (fields[start] !== commit) throw garbled('diff-tree');
    let end = start + 1;
    while (fields[end]?.startsWith(':')) end += 2;
    diffs.set(commit, parseRawFields(fields.slice(start + 1, end)).changes);
    start = end;
  }
  return diffs;
}

/** A shallow clone passes its oldest commit off as a root, which would seem to add every file. */
async function hidesParent({ git }: Repository, { commit, parents }: AuthoredCommit): Promise<boolean> {
  return parents.length === 0 && (await isShallow(git)) && (await recordedParent(git, commit)) !== null;
}

const isOfDirectory = ({ before, after }: Change): boolean => (before ?? after)?.mode === DIRECTORY_MODE;

export async function readMainline(repository: Repository, tip: string, most: number): Promise<Mainline> {
  const { git } = repository;
  const listed = await authoredCommits(git, ['--first-parent', `--max-count=${most}`], [tip]);
  const oldest = listed.at(-1);
  const isCut = oldest !== undefined && (await hidesParent(repository, oldest));
  const commits = isCut ? listed.slice(0, -1) : listed;
  const [diffs, merged] = await Promise.all([
    firstParentDiffs(repository, commits),
    authoredCommits(
      git,
      ['--no-walk'],
      commits.flatMap(({ parents }) => parents[1] ?? []),
    ),
  ]);
  const authors = new Map(merged.map((commit) => [commit.commit, commit]));
  return {
    isCut,
    commits: commits.map((commit) => {
      const diff = diffs.get(commit.commit) ?? [];
      return {
        ...commit,
        proposer: authors.get(commit.parents[1] ?? '') ?? commit,
        changes: diff.filter((change) => !isOfDirectory(change)),
        directories: diff.flatMap((change) =>
          isOfDirectory(change) && !(change.before && change.after) ? `${change.path}/` : [],
        ),
      };
    }),
  };
}
