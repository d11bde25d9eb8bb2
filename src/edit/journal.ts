// A write in progress: both versions of every file, and a list that says how to undo it. With all the space taken
// first, applying and undoing are only renames, which a full disk does not stop.
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod/mini';
import { errorCode, Failure } from '../failure.js';
import { statOf } from '../git/worktree/files.js';
import { directoriesOf } from '../model/paths.js';
import { bytesAt, bytesOf, type FileEdit, type FileState, jsonAt, obstacleTo } from './file-edit.js';

const LIST = 'journal.json';
const IN_TRANSIT = '.writeset-draft';

const listSchema = z.array(
  z.object({ path: z.string(), existed: z.boolean(), digest: z.nullable(z.string()), newFolders: z.array(z.string()) }),
);
export type UndoRecord = z.infer<typeof listSchema>[number];

const digestOf = (bytes: Buffer | null): string | null => bytes && createHash('sha256').update(bytes).digest('hex');

function save(file: string, state: FileState, mode?: number): void {
  if ('link' in state) {
    symlinkSync(state.link, file);
    return;
  }
  writeFileAtomic.sync(file, state.bytes, { mode: state.mode ?? mode });
  // The library takes a write that ran out of room halfway for a success.
  if (statOf(file)?.size !== state.bytes.length)
    throw new Failure('system', `Nothing was written: ${file} was cut short. Free some disk space and run it again.`);
}

/** Replaces `to` in one step. write-file-atomic would follow a link there, and hide its draft from `recover`. */
function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch (error) {
    if (errorCode(error) !== 'EXDEV') throw error;
    const draft = to + IN_TRANSIT;
    rmSync(draft, { force: true });
    try {
      if (statOf(from)?.isSymbolicLink()) symlinkSync(readlinkSync(from), draft);
      else copyFileSync(from, draft);
      renameSync(draft, to);
    } finally {
      rmSync(draft, { force: true });
    }
  }
}

/** The innermost first. */
export function removeEmptyFolders(folders: readonly string[]): void {
  for (const folder of folders.toSorted().reverse())
    if (statOf(folder)?.isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
}

/** The working tree, and the folder that holds the copies. */
export interface Journal {
  top: string;
  folder: string;
}

/** Saves both versions of a file under a number, and touches nothing outside the journal. */
export function saveCopies({ top, folder }: Journal, { path, before, after }: FileEdit, index: number): UndoRecord {
  const mode = statOf(resolve(top, path))?.mode;
  mkdirSync(folder, { recursive: true });
  if (before) save(join(folder, `${index}.old`), before, mode);
  if (after) save(join(folder, `${index}.new`), after, mode);
  const newFolders = directoriesOf(path.replaceAll(sep, '/')).filter((above) => !statOf(resolve(top, above)));
  return { path, existed: before !== null, digest: digestOf(bytesOf(after)), newFolders };
}

/** From here on, `recover` undoes what a kill interrupts. */
export const saveList = ({ folder }: Journal, records: readonly UndoRecord[]): void =>
  save(join(folder, LIST), { bytes: Buffer.from(JSON.stringify(records)) });

/** Puts a saved copy at a path, or with null removes the file. */
export function put({ top, folder }: Journal, path: string, copy: `${number}.${'old' | 'new'}` | null): void {
  if (copy === null) rmSync(resolve(top, path), { force: true });
  else move(join(folder, copy), resolve(top, path));
}

export function undo(
  journal: Journal,
  records: readonly UndoRecord[],
  isDone: (record: UndoRecord, index: number) => boolean,
): void {
  for (const [index, record] of [...records.entries()].reverse())
    if (isDone(record, index)) put(journal, record.path, record.existed ? `${index}.old` : null);
  removeEmptyFolders(records.flatMap(({ newFolders }) => newFolders.map((made) => resolve(journal.top, made))));
}

/** The list goes first: without it, the copies mean nothing. */
export function discard({ folder }: Journal): void {
  for (const path of [join(folder, LIST), folder]) rmSync(path, { recursive: true, force: true });
}

/** Undoes a write that was killed halfway. A file that was edited since is left alone. */
export function recover(journal: Journal): void {
  const { top, folder } = journal;
  const records = jsonAt(join(folder, LIST), listSchema) ?? [];
  const clear = new Set(records.filter(({ path }) => obstacleTo(top, path) === null));
  const isDone = (record: UndoRecord): boolean =>
    clear.has(record) && digestOf(bytesAt(join(top, record.path))) === record.digest;
  for (const { path } of clear) put(journal, path + IN_TRANSIT, null);
  if (!records.every(isDone)) undo(journal, records, isDone);
  discard(journal);
}
