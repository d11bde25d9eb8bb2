// What Git would make of a merge, worked out without touching the user's index or files.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asInput, GIT_THAT_MERGES, type Git, gitFailure, isAtLeast } from './git.js';
import { nulFields } from './path-bytes.js';
import type { RepositoryLocation } from './repository.js';

export interface MergedTree {
  tree: string;
  /** Null if the merge is clean. A conflict may name no path. */
  conflicted: string[] | null;
}

const MERGE = ['merge-tree', '--name-only', '--messages', '--allow-unrelated-histories'];
export const OBJECT_ID = /^[0-9a-f]{40,64}$/;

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
export async function mergeTrees(git: Git, pairs: readonly (readonly string[])[]): Promise<(MergedTree | null)[]> {
  if (pairs.length === 0) return [];
  const { stdout } = await git.attempt([...MERGE, '--stdin'], asInput(pairs.map((pair) => pair.join(' '))));
  const next = fieldsOf(stdout);
  return pairs.map(() => readMerge(next, lastLineOf(next()) === '1'));
}

/** The slower way of an old Git: a real merge, in an empty folder with an index of its own. */
export async function mergeInFolder(
  { git, gitDir }: RepositoryLocation,
  ours: string,
  theirs: string,
): Promise<MergedTree> {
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
