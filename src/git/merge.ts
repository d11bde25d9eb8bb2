// What Git would make of a merge, worked out without touching the user's index or files.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asInput, GIT_THAT_MERGES, type Git, garbled, gitFailure, isAtLeast } from './git.js';
import type { ListedCommit } from './history.js';
import { nulFields } from './path-bytes.js';
import type { Repository, RepositoryLocation } from './repository.js';

export interface MergedTree {
  tree: string;
  /** Null if the merge is clean. A conflict may name no path. */
  conflicted: string[] | null;
}

const MERGE = ['merge-tree', '--name-only', '--messages', '--allow-unrelated-histories'];
const OBJECT_ID = /^[0-9a-f]{40,64}$/;

type NextField = () => string;

/** Gives empty fields after the last. After a conflict in a submodule, some versions of Git add advice that no NUL ends. */
function fieldsOf(output: Buffer): NextField {
  const fields = nulFields(output.subarray(0, output.lastIndexOf(0) + 1), 'merge-tree').values();
  return () => fields.next().value ?? '';
}

/** What a merge driver prints lands in front of a merge's first field. */
const lastLineOf = (field: string): string => field.slice(field.lastIndexOf('\n') + 1);

/**
 * One merge in `merge-tree`'s output: its tree, the paths in conflict, an empty field, and the messages. Each of those is
 * a count, that many paths, a type and a text. They name a moved file's old path too. Null if no tree comes.
 */
function readMerge(next: NextField, isClean: boolean): MergedTree | null {
  const tree = lastLineOf(next());
  if (!OBJECT_ID.test(tree)) return null;
  const paths: string[] = [];
  for (let path = next(); path !== ''; path = next()) paths.push(path);
  for (let count = next(); /^\d+$/.test(count); count = next()) {
    const [named, type] = [Array.from({ length: Number(count) }, next), next(), next()];
    if (type.startsWith('CONFLICT')) paths.push(...named);
  }
  return { tree, conflicted: isClean ? null : paths };
}

/** Null where Git is too old to merge without a checkout. */
export async function mergeTree(git: Git, ours: string, theirs: string): Promise<MergedTree | null> {
  const args = [...MERGE, '--write-tree', '-z', ours, theirs];
  const { code, stdout, stderr } = await git.attempt(args);
  const merged = readMerge(fieldsOf(stdout), code === 0);
  if (merged && code <= 1) return merged;
  if (code === 129 || !isAtLeast(await git.version(), GIT_THAT_MERGES)) return null;
  throw gitFailure(args, stderr);
}

/** Each pair's merge, in one process. Null from where Git gave up, which before 2.39 is at once. */
async function mergeTrees(git: Git, pairs: readonly (readonly string[])[]): Promise<(MergedTree | null)[]> {
  if (pairs.length === 0) return [];
  const { stdout } = await git.attempt([...MERGE, '--stdin'], asInput(pairs.map((pair) => pair.join(' '))));
  const next = fieldsOf(stdout);
  return pairs.map(() => readMerge(next, lastLineOf(next()) === '1'));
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

const UNWRITTEN_REF = 'refs/writeset/own-merge';

/** Stores each as a commit, in one process. With a fixed author and time, the same merge is the same commit, and so is cached once. */
async function storeMerges(
  git: Git,
  merges: readonly { tree: string; parents: readonly string[] }[],
): Promise<string[]> {
  if (merges.length === 0) return [];
  const commands = merges.flatMap(({ tree, parents: [ours, theirs] }) => [
    `commit ${UNWRITTEN_REF}\nmark :1\ncommitter writeset <writeset@example.invalid> 0 +0000`,
    `data <<END\nGit's own merge\nEND`,
    `from ${ours}\nmerge ${theirs}\nM 040000 ${tree} ""\n\nget-mark :1`,
  ]);
  const commits = (await git.text(['fast-import', '--quiet'], asInput([...commands, `reset ${UNWRITTEN_REF}`]))).split(
    '\n',
  );
  if (commits.length !== merges.length || !commits.every((commit) => OBJECT_ID.test(commit)))
    throw garbled('fast-import');
  return commits;
}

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
  const { git } = repository;
  let merge: OwnMerge = { commit: first, conflicted: [] };
  for (const other of others) {
    const { commit: ours } = merge;
    const { tree, conflicted } = (await mergeTree(git, ours, other)) ?? (await mergeInFolder(repository, ours, other));
    const [commit = ''] = await storeMerges(git, [{ tree, parents: [ours, other] }]);
    merge = { commit, conflicted: [...merge.conflicted, ...(conflicted ?? [])] };
  }
  return merge;
}

/** By commit, Git's own merge of the two parents of each that has two. One that adds nothing to it serves as that. */
export async function ownMerges(
  { git, objects }: Repository,
  commits: readonly ListedCommit[],
): Promise<Map<string, OwnMerge>> {
  const listed = commits.filter(({ parents }) => parents.length === 2);
  const made = await mergeTrees(
    git,
    listed.map(({ parents }) => parents),
  );
  const recorded = await objects.trees(listed.map(({ commit }) => `${commit}^{tree}`));
  const merges = new Map<string, OwnMerge>();
  const edited: (ListedCommit & MergedTree)[] = [];
  for (const [index, merge] of listed.entries()) {
    const own = made[index];
    if (own?.conflicted === null && own.tree === recorded[index]?.oid)
      merges.set(merge.commit, { commit: merge.commit, conflicted: [] });
    else if (own) edited.push({ ...merge, ...own });
  }
  const stored = await storeMerges(git, edited);
  for (const [index, { commit, conflicted }] of edited.entries())
    merges.set(commit, { commit: stored[index] ?? '', conflicted: conflicted ?? [] });
  return merges;
}
