// Hooks and settings on disk, and the one place that changes them.
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { Failure } from '../failure.js';

/** A file's `text` is its bytes as Latin-1, so that any encoding survives an edit. */
export type Item = { text: string; mode: number } | { link: string };

export interface Step {
  path: string;
  before: Item | null;
  after: Item | null;
}

export const BYTES = 'latin1';

export const asBytes = (text: string): string => Buffer.from(text).toString(BYTES);

export const fromBytes = (text: string): string => Buffer.from(text, BYTES).toString();

export const textOf = (item: Item | null): string => (item && 'text' in item ? item.text : '');

export function readItem(path: string): Item | null {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  if (stats.isSymbolicLink()) return { link: readlinkSync(path) };
  if (!stats.isFile()) throw new Failure('setup', `${path} is not a file. Move it away and run this again.`);
  return { text: readFileSync(path, BYTES), mode: stats.mode & 0o7777 };
}

export const isExecutable = ({ mode }: { mode: number }): boolean =>
  process.platform === 'win32' || (mode & 0o100) !== 0;

export function isSameItem(a: Item | null, b: Item | null): boolean {
  if (a === null || b === null) return a === b;
  if ('link' in a) return 'link' in b && a.link === b.link;
  return 'text' in b && a.text === b.text && isExecutable(a) === isExecutable(b);
}

/** The step that puts `after` at a path, or none if it is there already. */
export function stepTo(path: string, after: Item | null, before = readItem(path)): Step[] {
  return isSameItem(before, after) ? [] : [{ path, before, after }];
}

function put(path: string, item: Item | null): void {
  if (item === null) {
    rmSync(path, { force: true });
    return;
  }
  const draft = `${path}.${process.pid}.writeset`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    if ('link' in item) symlinkSync(item.link, draft);
    else {
      writeFileSync(draft, item.text, { encoding: BYTES, mode: item.mode });
      chmodSync(draft, item.mode);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * Takes every step or none. Plans are ordered so that, after a kill, no hook of the user's is lost and planning again
 * finishes the job.
 */
export function takeSteps(steps: readonly Step[]): void {
  const taken: Step[] = [];
  try {
    for (const step of steps) {
      put(step.path, step.after);
      taken.push(step);
    }
  } catch (error) {
    for (const { path, before } of taken.reverse()) put(path, before);
    throw error;
  }
}

export function removeIfEmpty(folder: string): void {
  if (existsSync(folder) && lstatSync(folder).isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
}
