// The files that a merge, a rebase, a cherry-pick, a revert or a stash has left in conflict.
import { CommitTree } from '../commit-tree.js';
import { garbled } from '../git.js';
import { nulFields } from '../path-bytes.js';
import { FILE_MODE } from '../tree.js';
import { hashWorkingFiles } from './files.js';
import type { Worktree } from './worktree.js';

/** A version is null where that side has no such file. */
export interface Versions<T> {
  base: T | null;
  ours: T | null;
  theirs: T | null;
}

const STAGE = /^[0-7]{6} (?<oid>[0-9a-f]+) (?<stage>[123])\t(?<path>.+)$/s;

/** The object ids of each unmerged path, from the top of the repository. */
export async function readConflicts({ git }: Worktree): Promise<Map<string, Versions<string>>> {
  const conflicts = new Map<string, Versions<string>>();
  for (const record of nulFields(await git.run(['ls-files', '-z', '--unmerged']), 'ls-files')) {
    const { oid, stage, path } = STAGE.exec(record)?.groups ?? {};
    if (!oid || !path) throw garbled('ls-files');
    const side = stage === '1' ? 'base' : stage === '2' ? 'ours' : 'theirs';
    conflicts.set(path, { base: null, ours: null, theirs: null, ...conflicts.get(path), [side]: oid });
  }
  return conflicts;
}

/** Those of some working files that are known to be as Git wrote them, conflict markers and all. */
export async function untouchedAmong({ git, objects }: Worktree, paths: readonly string[]): Promise<Set<string>> {
  const merged = await git.textOrNull(['rev-parse', '-q', '--verify', 'AUTO_MERGE^{tree}']);
  const written = await new CommitTree(objects, merged).find(paths);
  const present = await hashWorkingFiles(git, new Map(paths.map((path) => [path, { mode: FILE_MODE, oid: null }])));
  return new Set(paths.filter((path) => written.get(path)?.oid === present.get(path)));
}
