import { Failure } from '../failure.js';
import { asInput, type Git } from './git.js';

const lines = (text: string): string[] => (text === '' ? [] : text.split('\n'));

export const rows = (text: string): string[][] => lines(text).map((line) => line.split(' '));

export const resolveCommit = (git: Git, revision: string): Promise<string | null> =>
  git.textOrNull(['rev-parse', '-q', '--verify', '--end-of-options', `${revision}^{commit}`]);

/** The full name of the ref that a revision spells, if it spells one. */
export async function refNamed(git: Git, revision: string): Promise<string | null> {
  return (
    (await git.textOrNull(['rev-parse', '-q', '--verify', '--symbolic-full-name', '--end-of-options', revision])) ||
    null
  );
}

/** With several heads, the merge base with the commit that would merge them. */
export async function mergeBase(git: Git, tip: string, heads: readonly string[]): Promise<string | null> {
  return heads.includes(tip) ? tip : git.textOrNull(['merge-base', tip, ...heads]);
}

export async function isAncestor(git: Git, ancestor: string, commit: string): Promise<boolean> {
  return ancestor === commit || (await git.textOrNull(['merge-base', '--is-ancestor', ancestor, commit])) !== null;
}

export async function isShallow(git: Git): Promise<boolean> {
  return (await git.text(['rev-parse', '--is-shallow-repository'])) === 'true';
}

/** Read from the commit itself, since a shallow clone would pass its oldest commit off as a root. */
export async function recordedParent(git: Git, commit: string): Promise<string | null> {
  return /^tree \S+\nparent (\S+)/.exec(await git.text(['cat-file', 'commit', commit]))?.[1] ?? null;
}

export async function firstParent(git: Git, commit: string): Promise<string | null> {
  const parent = await recordedParent(git, commit);
  if (parent !== null && (await resolveCommit(git, parent)) === null) {
    throw new Failure(
      'no-merge-base',
      `This clone lacks the parent of ${commit.slice(0, 7)}. Run \`git fetch --unshallow\`.`,
    );
  }
  return parent;
}

const range = (heads: readonly string[], ...bases: (string | null)[]): string[] => [
  ...heads,
  ...bases.flatMap((base) => (base ? `^${base}` : [])),
];

/** The commits that the heads have and the bases lack, each with its parents and after them. */
export async function commitGraph(git: Git, heads: readonly string[], bases: readonly string[]): Promise<string[][]> {
  const input = asInput(range(heads, ...bases));
  return rows(await git.text(['rev-list', '--topo-order', '--reverse', '--parents', '--stdin'], input));
}

/** The branches that have any of the commits that the heads have and the base lacks. */
export async function branchesSharing(git: Git, heads: readonly string[], base: string): Promise<Set<string>> {
  const commits = await commitGraph(git, heads, [base]);
  const own = new Set(commits.map(([commit]) => commit));
  const oldest = commits.filter(([, ...parents]) => !parents.some((parent) => own.has(parent)));
  if (oldest.length === 0) return new Set();
  const containing = oldest.map(([commit]) => `--contains=${commit}`);
  return new Set(
    lines(await git.text(['for-each-ref', '--format=%(refname)', ...containing, 'refs/heads', 'refs/remotes'])),
  );
}

export interface ListedCommit {
  commit: string;
  parents: string[];
  message: string;
}

/** The commits that some `rev-list` arguments select and the `bases` lack, oldest first. */
export async function listCommits(
  git: Git,
  selection: readonly string[],
  bases: readonly string[] = [],
): Promise<ListedCommit[]> {
  const flags = ['--reverse', '--encoding=UTF-8', '--format=%x00%H %P%n%B%x00', '--stdin'];
  const records = (await git.text(['rev-list', ...flags, ...selection, '--'], asInput(range([], ...bases)))).split(
    '\0',
  );
  return records
    .filter((_, index) => index % 2 === 1)
    .map((record) => {
      const end = record.indexOf('\n');
      const [commit = '', ...parents] = record.slice(0, end).trimEnd().split(' ');
      return { commit, parents, message: record.slice(end + 1) };
    });
}

/** In a partial clone, `--missing` keeps Git from asking the server for an id that it lacks. */
const IF_PRESENT = ['--ignore-missing', '--missing=allow-any'];

/** Windows allows a command line of 32,000 characters. */
const IDS_AT_A_TIME = 400;

/** The commit that each id names. An id may be abbreviated, and one that names none gives undefined. */
export async function findCommits(git: Git, ids: readonly string[]): Promise<(ListedCommit | undefined)[]> {
  const commits: (ListedCommit | undefined)[] = [];
  for (let at = 0; at < ids.length; at += IDS_AT_A_TIME) {
    const some = ids.slice(at, at + IDS_AT_A_TIME);
    const found = await listCommits(git, [...IF_PRESENT, '--no-walk', ...some]);
    commits.push(...some.map((id) => found.find(({ commit }) => commit.startsWith(id))));
  }
  return commits;
}

/** The messages of the commits that the heads have and the bases lack, oldest first. */
export async function commitMessages(
  git: Git,
  heads: readonly string[],
  bases: readonly (string | null)[],
): Promise<string[]> {
  if (heads.every((head) => bases.includes(head))) return [];
  return (await listCommits(git, range(heads, ...bases))).map(({ message }) => message);
}

/** The newest commit of the heads, past the base, that added a file. */
export async function commitThatAdded(
  git: Git,
  path: string,
  heads: readonly string[],
  base: string | null,
): Promise<string | null> {
  const flags = [
    '-1',
    '--format=%H',
    '--diff-filter=A',
    '--no-renames',
    '--no-follow',
    '--no-show-signature',
    '--no-patch',
    '--root',
  ];
  return (await git.text(['log', ...flags, ...range(heads, base), '--', `:(top,literal)${path}`])) || null;
}
