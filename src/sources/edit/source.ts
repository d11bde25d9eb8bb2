// An edit that has not happened yet, laid over the working tree.
import { readFileSync, statSync } from 'node:fs';
import { CommitTree } from '../../git/commit-tree.js';
import { type Content, DIRECTORY_MODE, FILE_MODE, isRegularFile, SUBMODULE_MODE } from '../../git/tree.js';
import { readWorkingFile } from '../../git/worktree/changes.js';
import type { Change } from '../../git/worktree/raw-diff.js';
import { lazy } from '../../model/collections.js';
import type { Loaded } from '../../read/comparison.js';
import type { Checkout } from '../local/clone.js';
import { compareLocal } from '../local/source.js';

export interface ProposedFile {
  /** From the top of the repository. */
  path: string;
  isSubmodule: boolean;
  /** Null for a deletion. It gives undefined if the new text is not known, and is called only if the text matters. */
  text: (() => string | undefined) | null;
}

export type ProposedChange = Change & Pick<ProposedFile, 'text'>;

/** Null if there is no such file. */
export const workingText = (file: string): string | null =>
  statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : null;

export async function proposedChanges(
  { objects }: Checkout,
  baseCommit: string | null,
  files: readonly ProposedFile[],
): Promise<ProposedChange[]> {
  const inBase = await new CommitTree(objects, baseCommit).find(files.map(({ path }) => path));
  return files.map(({ path, isSubmodule, text }) => {
    const stored = inBase.get(path);
    const before = stored && stored.mode !== DIRECTORY_MODE ? stored : null;
    const mode = isSubmodule ? SUBMODULE_MODE : before && isRegularFile(before) ? before.mode : FILE_MODE;
    return { path, before, after: text && { mode, oid: null }, text: text && lazy(text) };
  });
}

/** The base against the working tree's `changes`, with an edit on top. */
export function compareProposed(
  checkout: Checkout,
  baseCommit: string | null,
  changes: readonly Change[],
  edit: readonly ProposedChange[],
  depth?: 'specs',
): Promise<Loaded> {
  const { top } = checkout;
  const edited = new Map(edit.map((change) => [change.path, change]));
  const differences = [
    ...changes.filter(({ path }) => !edited.has(path)),
    ...edit.filter(({ before, after }) => before || after),
  ];
  const readUnstored = (path: string, mostBytes: number): Content => {
    const rewrite = edited.get(path)?.text;
    if (!rewrite) return readWorkingFile(top, path, mostBytes);
    const bytes = Buffer.from(rewrite() ?? workingText(`${top}/${path}`) ?? '');
    return bytes.length > mostBytes ? { size: bytes.length } : { bytes };
  };
  return compareLocal(checkout, { baseCommit, depth, differences: Promise.resolve(differences), readUnstored });
}
