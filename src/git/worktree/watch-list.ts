// Watches a few working files, for callers that cannot afford `git status`.
import type { Git } from '../git.js';
import { encodePath } from '../path-bytes.js';
import type { Change } from '../tree.js';
import { isRegularFile, type TreeEntry } from '../tree.js';
import { hashWorkingFiles } from './files.js';
import { parseRawDiff } from './raw-diff.js';

/** An index of our own must set off none of the user's hooks or monitors, and leave no other file behind. */
const plainIndex = (file: string): string[] =>
  [
    'fsmonitor=',
    'splitIndex=false',
    'ignoreStat=false',
    'preloadIndex=false',
    'sparseCheckout=false',
    `hooksPath=${file}`,
  ].flatMap((setting) => ['-c', `core.${setting}`]);

/** Writes an index of a few files. Git compares those with the disk far sooner than it can load a large project's. */
export async function writeWatchList(git: Git, file: string, entries: ReadonlyMap<string, TreeEntry>): Promise<void> {
  const own = git.in(git.cwd, { GIT_INDEX_FILE: file });
  const records = [...entries].map(([path, { mode, oid }]) => encodePath(`${mode} ${oid}\t${path}\0`));
  await own.run([...plainIndex(file), 'update-index', '-z', '--index-info'], Buffer.concat(records));
  await own.run([...plainIndex(file), 'update-index', '-q', '--refresh']);
}

/** How the working files differ from a watch list's. */
export async function diffWatchList(git: Git, file: string): Promise<Change[]> {
  const args = [...plainIndex(file), 'diff-files', '--raw', '-z', '--no-renames', '--no-abbrev'];
  const { changes } = parseRawDiff(await git.in(git.cwd, { GIT_INDEX_FILE: file }).run(args));
  // Git lists a file whose timestamps changed without reading it.
  const unread = changes.flatMap(({ path, after }) => (after && isRegularFile(after) ? [[path, after] as const] : []));
  const oids = await hashWorkingFiles(git, new Map(unread));
  return changes.filter(({ path, before, after }) => before?.mode !== after?.mode || oids.get(path) !== before?.oid);
}
