// The entries of an index, with the marks that hide a file's edits from Git.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Git } from '../git.js';
import { garbled } from '../git.js';
import { encodePath, nulFields } from '../path-bytes.js';
import type { Change, TreeEntry } from '../tree.js';

export interface IndexEntry extends TreeEntry {
  oid: string;
  isAssumedUnchanged: boolean;
  skipsWorktree: boolean;
}

const RECORD = /^(?<tag>[A-Za-z]) (?<mode>[0-7]{6}) (?<oid>[0-9a-f]+) [0-3]\t(?<path>.+)$/s;

/** With no `paths`, the whole index. A path in conflict gives its last side, which is the one coming in. */
export async function readIndexEntries(git: Git, paths: readonly string[] = []): Promise<Map<string, IndexEntry>> {
  const output = await git.run(['ls-files', '-z', '--stage', '-v', '--', ...paths.map((path) => `:(literal)${path}`)]);
  const entries = new Map<string, IndexEntry>();
  for (const record of nulFields(output, 'ls-files')) {
    const { tag, mode, oid, path } = RECORD.exec(record)?.groups ?? {};
    if (!tag || !mode || !oid || !path) throw garbled('ls-files');
    entries.set(path, { mode, oid, isAssumedUnchanged: /[a-z]/.test(tag), skipsWorktree: /s/i.test(tag) });
  }
  return entries;
}

/** Runs a command that reads its paths, or its records, with `-z` from its input. With none, it does not run. */
export async function runOnEach(git: Git, args: readonly string[], records: readonly string[]): Promise<void> {
  if (records.length > 0) await git.run(args, encodePath(records.map((record) => `${record}\0`).join('')));
}

/** Gives each path its entry in `entries`, or none. That also ends a conflict, and drops the path's marks. */
export function setIndexEntries(
  git: Git,
  paths: readonly string[],
  entries: ReadonlyMap<string, TreeEntry>,
  emptyTree: string,
): Promise<void> {
  const removals = paths.map((path) => `0 ${'0'.repeat(emptyTree.length)}\t${path}`);
  const additions = paths.flatMap((path) => {
    const entry = entries.get(path);
    return entry ? `${entry.mode} ${entry.oid}\t${path}` : [];
  });
  return runOnEach(git, ['update-index', '-z', '--index-info'], [...removals, ...additions]);
}

/** Runs `work` with a Git whose index is a file of its own, which does not exist yet. */
export async function withScratchIndex<T>(git: Git, work: (scratch: Git, index: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'writeset-'));
  const index = join(folder, 'index');
  try {
    return await work(git.in(git.cwd, { GIT_INDEX_FILE: index }), index);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Writes the tree that some stored changes make of another. */
export const treeWith = (git: Git, tree: string, changes: readonly Change[], emptyTree: string): Promise<string> =>
  withScratchIndex(git, async (scratch) => {
    const entries = new Map(changes.flatMap(({ path, after }) => (after ? [[path, after] as const] : [])));
    await scratch.run(['read-tree', tree]);
    await setIndexEntries(
      scratch,
      changes.map(({ path }) => path),
      entries,
      emptyTree,
    );
    return scratch.text(['write-tree']);
  });

/** Puts back on `paths` the marks that they had in `entries`. */
export async function restoreMarks(
  git: Git,
  paths: readonly string[],
  entries: ReadonlyMap<string, IndexEntry>,
): Promise<void> {
  const assumed = paths.filter((path) => entries.get(path)?.isAssumedUnchanged);
  const skipped = paths.filter((path) => entries.get(path)?.skipsWorktree);
  await runOnEach(git, ['update-index', '--assume-unchanged', '-z', '--stdin'], assumed);
  await runOnEach(git, ['update-index', '--skip-worktree', '-z', '--stdin'], skipped);
}
