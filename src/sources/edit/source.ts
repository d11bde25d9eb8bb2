// An edit that has not happened yet, laid over the working tree.

import { readFileSync, statSync } from 'node:fs';
import { CommitTree } from '../../git/commit-tree.js';
import type { Change } from '../../git/tree.js';
import { FILE_MODE, isRegularFile, SUBMODULE_MODE, unlessDirectory } from '../../git/tree.js';
import { IN_AGENT_HOOK } from '../../model/agent-signs.js';
import { lazy } from '../../model/collections.js';
import type { Checkout } from '../local/clone.js';
import type { Revisions } from '../local/revisions.js';
import { localSource, workingFiles } from '../local/source.js';
import { treesOver, type Unstored } from '../local/trees.js';
import type { ChangeSource } from '../source.js';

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
    const before = unlessDirectory(inBase.get(path));
    const mode = isSubmodule ? SUBMODULE_MODE : before && isRegularFile(before) ? before.mode : FILE_MODE;
    return { path, before, after: text && { mode, oid: null }, text: text && lazy(text) };
  });
}

/** The base against the working tree's `changes`, with an edit on top. */
export function editSource(
  checkout: Checkout,
  revisions: Revisions,
  changes: readonly Change[],
  edit: readonly ProposedChange[],
): ChangeSource {
  const { top } = checkout;
  const edited = new Map(edit.map((change) => [change.path, change]));
  const all = [
    ...changes.filter(({ path }) => !edited.has(path)),
    ...edit.filter(({ before, after }) => before || after),
  ];
  const onDisk = workingFiles(checkout);
  const unstored: Unstored = {
    read(path, mostBytes) {
      const rewrite = edited.get(path)?.text;
      if (!rewrite) return onDisk.read(path, mostBytes);
      const bytes = Buffer.from(rewrite() ?? workingText(`${top}/${path}`) ?? '');
      return bytes.length > mostBytes ? { size: bytes.length } : { bytes };
    },
    hash: (files) => onDisk.hash(new Map([...files].filter(([path]) => !edited.has(path)))),
  };
  return {
    ...localSource(checkout, revisions),
    agentSign: IN_AGENT_HOOK,
    trees: () => treesOver(checkout, revisions, Promise.resolve(all), unstored),
    // Nothing has been written, so there is nothing to withdraw.
    fixContext: async () => (await import('../local/fix-context.js')).plainFixContext(checkout, { cwd: top }),
  };
}
