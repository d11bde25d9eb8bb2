// The versions of some files as trees and as a stash. `git stash push` cannot serve: it refuses a conflict or an intent
// to add anywhere, skips hidden edits, and records the rest of the index too, so that a later `pop` conflicts.

import type { Git } from '../git.js';
import type { TreeEntry } from '../tree.js';
import { runOnEach, setIndexEntries, withScratchIndex } from '../worktree/index-entries.js';
import { isLeftOut, type Versions } from './versions.js';

/** Each is the head's tree, with the files as one place has them. */
export interface Snapshot {
  source: string;
  index: string;
  working: string;
}

/** Writes only objects: the trees are built in an index of their own. */
export function takeSnapshot(git: Git, head: string | null, versions: Versions, emptyTree: string): Promise<Snapshot> {
  const { paths, onDisk } = versions;
  return withScratchIndex(git, async (scratch) => {
    const headWith = async (entries: ReadonlyMap<string, TreeEntry>): Promise<string> => {
      await scratch.run(['read-tree', head ?? emptyTree]);
      await setIndexEntries(scratch, paths, entries, emptyTree);
      return scratch.text(['write-tree']);
    };
    const source = await headWith(versions.source);
    const index = await headWith(versions.index);
    const gone = paths.filter((path) => !onDisk.has(path) && !isLeftOut(versions, path));
    await setIndexEntries(scratch, gone, new Map(), emptyTree);
    await runOnEach(scratch, ['update-index', '--add', '--replace', '-z', '--stdin'], [...onDisk]);
    return { source, index, working: await scratch.text(['write-tree']) };
  });
}

/** The name that Git itself gives a stash where the user has none. */
const STASHER = {
  GIT_AUTHOR_NAME: 'git stash',
  GIT_AUTHOR_EMAIL: 'git@stash',
  GIT_COMMITTER_NAME: 'git stash',
  GIT_COMMITTER_EMAIL: 'git@stash',
};

/**
 * A stash from `source` to `working`, so that `git stash pop` brings back committed edits too. It descends from `head`,
 * which therefore outlasts an amend or a rebase.
 */
export async function storeStash(git: Git, head: string | null, trees: Snapshot, message: string): Promise<void> {
  const stasher = git.in(git.cwd, STASHER);
  const commit = (tree: string, subject: string, ...parents: string[]): Promise<string> =>
    stasher.text(['commit-tree', '--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent]), tree], subject);
  const isHead = head !== null && trees.source === (await git.text(['rev-parse', `${head}^{tree}`]));
  const base = isHead ? head : await commit(trees.source, `without: ${message}`, ...(head === null ? [] : [head]));
  const index = await commit(trees.index, `index: ${message}`, base);
  await git.run(['stash', 'store', '-m', message, await commit(trees.working, message, base, index)]);
}
