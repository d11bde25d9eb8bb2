// What Git would make of a merge, worked out without touching the user's index or files.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GIT_THAT_MERGES, type Git, gitFailure, isAtLeast } from './git.js';
import { nulFields } from './path-bytes.js';
import type { RepositoryLocation } from './repository.js';

export interface MergedTree {
  tree: string;
  /** Null if the merge is clean. A conflict may name no path. */
  conflicted: string[] | null;
}

/** From `merge-tree`'s messages, each a count, that many paths, a type and a text. They name a moved file's old path too. */
function pathsOfConflicts(fields: readonly string[]): string[] {
  const paths: string[] = [];
  for (let at = 0; at < fields.length; ) {
    const end = at + 1 + Number(fields[at]);
    if (fields[end]?.startsWith('CONFLICT')) paths.push(...fields.slice(at + 1, end));
    at = end + 2;
  }
  return paths;
}

/** Null where Git is too old to merge without a checkout. */
export async function mergeTree(git: Git, ours: string, theirs: string): Promise<MergedTree | null> {
  const args = ['merge-tree', '--write-tree', '--name-only', '-z', '--allow-unrelated-histories', ours, theirs];
  const { code, stdout, stderr } = await git.attempt(args);
  const [tree = '', ...fields] = nulFields(stdout, 'merge-tree');
  if (/^[0-9a-f]{40,64}$/.test(tree) && code <= 1) {
    const gap = [...fields, ''].indexOf('');
    return {
      tree,
      conflicted: code === 0 ? null : [...fields.slice(0, gap), ...pathsOfConflicts(fields.slice(gap + 1))],
    };
  }
  if (code === 129 || !isAtLeast(await git.version(), GIT_THAT_MERGES)) return null;
  throw gitFailure(args, stderr);
}

/** The tree of each pair's merge, or null where it conflicts, in one process. Git before 2.39 gives null for all. */
export async function cleanMergeTrees(git: Git, pairs: readonly (readonly string[])[]): Promise<(string | null)[]> {
  const args = ['merge-tree', '--stdin', '--name-only', '--no-messages', '--allow-unrelated-histories'];
  const input = pairs.map((pair) => `${pair.join(' ')}\n`).join('');
  const records = pairs.length === 0 ? [] : (await git.attempt(args, input)).stdout.toString().split('\0\0');
  return pairs.map((_, index) => /^1\0([0-9a-f]{40,64})$/.exec(records[index] ?? '')?.[1] ?? null);
}

/** The slower way of an old Git: a real merge, in an empty folder with an index of its own. */
async function mergeInFolder({ git, gitDir }: RepositoryLocation, ours: string, theirs: string): Promise<MergedTree> {
  const folder = mkdtempSync(join(tmpdir(), 'writeset-merge-'));
  try {
    const top = mkdtempSync(join(folder, 'tree-'));
    const apart = git.in(top, { GIT_DIR: gitDir, GIT_WORK_TREE: top, GIT_INDEX_FILE: join(folder, 'index') });
    const bases = (await git.textOrNull(['merge-base', '--all', ours, theirs]))?.split('\n') ?? [];
    await apart.run(['read-tree', ours]);
    const args = ['merge-recursive', ...bases, '--', ours, theirs];
    const { code, stderr } = await apart.attempt(args);
    if (code > 1) throw gitFailure(args, stderr);
    const unmerged = await apart.run(['diff-files', '--name-only', '--diff-filter=U', '-z']);
    await apart.run(['update-index', '--force-remove', '-z', '--stdin'], unmerged);
    return {
      tree: await apart.text(['write-tree']),
      conflicted: code === 0 ? null : nulFields(unmerged, 'diff-files'),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** With a fixed author and time, the same merge is always the same commit, and so is cached once. */
const FIXED_SIGNATURE = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'writeset'],
    [`GIT_${role}_EMAIL`, 'writeset@example.invalid'],
    [`GIT_${role}_DATE`, '@0 +0000'],
  ]),
);

export interface OwnMerge {
  /** No ref leads to it, so Git prunes it in time. */
  commit: string;
  conflicted: string[];
}

/** Git's own merge of some commits into `first`, in which a path that conflicts may hold anything. */
export async function ownMerge(
  repository: RepositoryLocation,
  first: string,
  others: readonly string[],
): Promise<OwnMerge> {
  const git = repository.git.in(repository.git.cwd, FIXED_SIGNATURE);
  let merge: OwnMerge = { commit: first, conflicted: [] };
  for (const other of others) {
    const { commit: ours } = merge;
    const { tree, conflicted } = (await mergeTree(git, ours, other)) ?? (await mergeInFolder(repository, ours, other));
    const flags = ['--no-gpg-sign', '-p', ours, '-p', other, '-m', "Git's own merge"];
    merge = {
      commit: await git.text(['commit-tree', ...flags, tree]),
      conflicted: [...merge.conflicted, ...(conflicted ?? [])],
    };
  }
  return merge;
}
