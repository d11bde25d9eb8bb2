// Git's renames between two sets of files. It works in an index and an object store of its own, and so writes neither
// of the user's.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Git } from '../git.js';
import { nulFields } from '../path-bytes.js';
import type { TreeEntry } from '../tree.js';
import { runOnEach } from './index-entries.js';
import type { Worktree } from './worktree.js';

export interface Rename {
  to: string;
  /** In percent. */
  similarity: number;
}

/** Keeps the two sets apart, so that files which swapped places are renames too. */
const FORMER = '.writeset-former/';
const UPDATE_INDEX = ['-c', 'core.splitIndex=false', '-c', 'core.sparseCheckout=false', 'update-index', '--add', '-z'];

async function fill(git: Git, files: ReadonlyMap<string, TreeEntry>, prefix = ''): Promise<void> {
  const stored = [...files].flatMap(([path, { mode, oid }]) => (oid ? `${mode} ${oid}\t${prefix}${path}` : []));
  const unstored = [...files].flatMap(([path, { oid }]) => (oid ? [] : path));
  await runOnEach(git, [...UPDATE_INDEX, '--index-info'], stored);
  await runOnEach(git, [...UPDATE_INDEX, '--remove', '--stdin'], unstored);
}

/** What became of each former file. A present one with no object id is read from the working tree. */
export async function findRenames(
  { git, top, commonDir }: Worktree,
  former: ReadonlyMap<string, TreeEntry>,
  present: ReadonlyMap<string, TreeEntry>,
): Promise<Map<string, Rename>> {
  if (former.size === 0 || present.size === 0) return new Map();
  const folder = mkdtempSync(join(tmpdir(), 'writeset-renames-'));
  try {
    const objects = join(folder, 'objects');
    mkdirSync(join(objects, 'info'), { recursive: true });
    writeFileSync(join(objects, 'info', 'alternates'), `${join(commonDir, 'objects')}\n`);
    const apart = (index: string): Git =>
      git.in(top, { GIT_OBJECT_DIRECTORY: objects, GIT_INDEX_FILE: join(folder, index) });
    const [before, after] = [apart('former'), apart('present')];
    await Promise.all([fill(before, former, FORMER), fill(after, present)]);
    const tree = await before.text(['-c', 'core.splitIndex=false', 'write-tree', '--missing-ok']);
    const flags = ['--cached', '--find-renames', '-l0', '--diff-filter=R', '--name-status', '-z'];
    const fields = nulFields(await after.run(['diff-index', ...flags, tree, '--']), 'diff-index');
    const renames = new Map<string, Rename>();
    for (let at = 0; at < fields.length; at += 3) {
      const [status = '', from = '', to = ''] = fields.slice(at, at + 3);
      renames.set(from.slice(FORMER.length), { to, similarity: Number(status.slice(1)) });
    }
    return renames;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
