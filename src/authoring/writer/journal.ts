// A write in progress: both versions of every file, and a list that says how to undo it.

import { createHash } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  copyFileSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { errorCode } from '../../failure.js';
import { statOf } from '../../git/worktree/files.js';
import { parseJsonFile } from '../../model/formats/json-file.js';
import { directoriesOf } from '../../model/paths.js';
import { bytesAt, type Edit, obstacleTo } from './edit.js';

const LIST = 'journal.json';
const IN_TRANSIT = '.writeset-draft';

const stepsSchema = z.array(
  z.object({ path: z.string(), existed: z.boolean(), digest: z.string().nullable(), newFolders: z.array(z.string()) }),
);
type Step = z.infer<typeof stepsSchema>[number];

const digestOf = (bytes: Buffer | null): string | null => bytes && createHash('sha256').update(bytes).digest('hex');

/** Synced, because some file systems only then admit that they are full. */
function save(file: string, content: Buffer | string, mode?: number): void {
  const descriptor = openSync(file, 'wx');
  try {
    writeFileSync(descriptor, content);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  if (mode !== undefined) chmodSync(file, mode & 0o7777);
}

/** Replaces `to` in one step, even where the Git directory is on another disk. */
function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  try {
    renameSync(from, to);
  } catch (error) {
    if (errorCode(error) !== 'EXDEV') throw error;
    rmSync(to + IN_TRANSIT, { force: true });
    copyFileSync(from, to + IN_TRANSIT);
    renameSync(to + IN_TRANSIT, to);
  }
}

export class Journal {
  private readonly top: string;
  private readonly folder: string;
  private readonly confirm: () => void;

  /** `confirm` is called before each file is touched, and throws to stop. */
  constructor(top: string, folder: string, confirm: () => void) {
    this.confirm = confirm;
    this.top = top;
    this.folder = folder;
  }

  /** Takes all the space that the edits need, and touches no working file. */
  prepare(edits: readonly Edit[]): void {
    mkdirSync(this.folder, { recursive: true });
    const steps = edits.map(({ path, before, after }, index): Step => {
      this.confirm();
      const mode = statOf(join(this.top, path))?.mode;
      if (before) save(join(this.folder, `${index}.old`), before, mode);
      if (after) save(join(this.folder, `${index}.new`), after, mode);
      const newFolders = directoriesOf(path).filter((folder) => !statOf(join(this.top, folder)));
      return { path, existed: before !== null, digest: digestOf(after), newFolders };
    });
    save(join(this.folder, 'list'), JSON.stringify(steps));
    renameSync(join(this.folder, 'list'), join(this.folder, LIST));
  }

  apply(edits: readonly Edit[]): void {
    for (const [index, { path, after }] of edits.entries()) {
      this.confirm();
      if (after) move(join(this.folder, `${index}.new`), join(this.top, path));
      else rmSync(join(this.top, path), { force: true });
    }
    this.removeIfEmpty(edits.flatMap(({ path, after }) => (after ? [] : directoriesOf(path).slice(-1))));
  }

  /** Undoes a write that stopped halfway, and ends the journal. A file that was edited since is left alone. */
  settle(): void {
    const steps = this.steps();
    const done = [...steps.entries()].filter(([, step]) => this.isDone(step));
    if (done.length < steps.length) {
      for (const { path } of steps)
        if (obstacleTo(this.top, path) === null) rmSync(join(this.top, path + IN_TRANSIT), { force: true });
      for (const [index, { path, existed }] of done.reverse()) {
        if (existed) move(join(this.folder, `${index}.old`), join(this.top, path));
        else rmSync(join(this.top, path));
      }
      this.removeIfEmpty(steps.flatMap(({ newFolders }) => newFolders));
    }
    this.end();
  }

  end(): void {
    rmSync(join(this.folder, LIST), { force: true });
    rmSync(this.folder, { recursive: true, force: true });
  }

  private steps(): Step[] {
    const bytes = bytesAt(join(this.folder, LIST));
    const parsed = bytes && parseJsonFile(LIST, bytes, stepsSchema);
    return parsed && 'value' in parsed ? parsed.value : [];
  }

  private isDone({ path, digest }: Step): boolean {
    return obstacleTo(this.top, path) === null && digestOf(bytesAt(join(this.top, path))) === digest;
  }

  private removeIfEmpty(folders: readonly string[]): void {
    for (const folder of folders.toSorted().reverse()) {
      const path = join(this.top, folder.slice(0, -1));
      if (statOf(path)?.isDirectory() && readdirSync(path).length === 0) rmdirSync(path);
    }
  }
}
