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
import * as z from 'zod';
import { errorCode, Failure } from '../failure.js';
import { statOf } from '../git/worktree/files.js';
import { parseJsonFile } from '../model/formats/json-file.js';
import { directoriesOf } from '../model/paths.js';
import { bytesAt, bytesOf, type FileEdit, type FileState, obstacleTo } from './file-edit.js';

const LIST = 'journal.json';
const IN_TRANSIT = '.writeset-draft';

const listSchema = z.array(
  z.object({ path: z.string(), existed: z.boolean(), digest: z.string().nullable(), newFolders: z.array(z.string()) }),
);
type UndoRecord = z.infer<typeof listSchema>[number];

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
    rmSync(to + IN_TRANSIT, { force: true });
    if (statOf(from)?.isSymbolicLink()) symlinkSync(readlinkSync(from), to + IN_TRANSIT);
    else copyFileSync(from, to + IN_TRANSIT);
    renameSync(to + IN_TRANSIT, to);
  }
}

/** The innermost first. */
export function removeEmptyFolders(folders: readonly string[]): void {
  for (const folder of folders.toSorted().reverse())
    if (statOf(folder)?.isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
}

export class Journal {
  private readonly top: string;
  private readonly folder: string;
  private readonly confirm: () => void;
  private records: UndoRecord[] = [];
  private applied = 0;

  /** `confirm` is called before each file is touched, and throws to stop. */
  constructor(top: string, folder: string, confirm: () => void) {
    this.confirm = confirm;
    this.top = top;
    this.folder = folder;
  }

  /** Touches no file outside the journal. */
  prepare(edits: readonly FileEdit[]): void {
    mkdirSync(this.folder, { recursive: true });
    this.records = edits.map(({ path, before, after }, index) => {
      this.confirm();
      const mode = statOf(this.onDisk(path))?.mode;
      if (before) save(join(this.folder, `${index}.old`), before, mode);
      if (after) save(join(this.folder, `${index}.new`), after, mode);
      const newFolders = directoriesOf(path.replaceAll(sep, '/')).filter((folder) => !statOf(this.onDisk(folder)));
      return { path, existed: before !== null, digest: digestOf(bytesOf(after)), newFolders };
    });
  }

  /** From here on, `recover` undoes what a kill interrupts. */
  saveList(): void {
    save(join(this.folder, LIST), { bytes: Buffer.from(JSON.stringify(this.records)) });
  }

  apply(edits: readonly FileEdit[]): void {
    for (const [index, { path, after }] of edits.entries()) {
      this.confirm();
      if (after) move(join(this.folder, `${index}.new`), this.onDisk(path));
      else rmSync(this.onDisk(path), { force: true });
      this.applied += 1;
    }
  }

  rollBack(): void {
    this.undo(this.records, (_, index) => index < this.applied);
    this.end();
  }

  /** Undoes a write that was killed halfway. A file that was edited since is left alone. */
  recover(): void {
    const bytes = bytesAt(join(this.folder, LIST));
    const parsed = bytes && parseJsonFile(LIST, bytes, listSchema);
    const records = parsed && 'value' in parsed ? parsed.value : [];
    const isClear = ({ path }: UndoRecord): boolean => obstacleTo(this.top, path) === null;
    const isDone = (record: UndoRecord): boolean =>
      isClear(record) && digestOf(bytesAt(this.onDisk(record.path))) === record.digest;
    if (!records.every(isDone)) this.undo(records, isDone, isClear);
    this.end();
  }

  end(): void {
    rmSync(join(this.folder, LIST), { force: true });
    rmSync(this.folder, { recursive: true, force: true });
    this.records = [];
    this.applied = 0;
  }

  private undo(
    records: readonly UndoRecord[],
    isDone: (record: UndoRecord, index: number) => boolean,
    isClear: (record: UndoRecord) => boolean = () => true,
  ): void {
    for (const [index, record] of [...records.entries()].reverse()) {
      const file = this.onDisk(record.path);
      if (isClear(record) && statOf(file + IN_TRANSIT)) rmSync(file + IN_TRANSIT);
      if (!isDone(record, index)) continue;
      if (record.existed) move(join(this.folder, `${index}.old`), file);
      else rmSync(file);
    }
    removeEmptyFolders(records.flatMap(({ newFolders }) => newFolders.map((folder) => this.onDisk(folder))));
  }

  private onDisk(path: string): string {
    return resolve(this.top, path);
  }
}
