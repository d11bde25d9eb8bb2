// How the index differs from a tree.

import type { Git } from '../git.js';
import { garbled } from '../git.js';
import { nulFields } from '../path-bytes.js';
import type { Change, TreeEntry } from '../tree.js';

const RECORD = /^:([0-7]{6}) ([0-7]{6}) ([0-9a-f]{40,64}) ([0-9a-f]{40,64}) ([ADMTU])$/;

const entryOf = (mode: string, oid: string): TreeEntry | null =>
  mode === '000000' ? null : { mode, oid: /^0+$/.test(oid) ? null : oid };

export interface RawDiff {
  changes: Change[];
  unmerged: string[];
}

/** Parses `--raw -z --no-renames`. Anything else fails, since a record that is skipped is a change that is missed. */
export function parseRawFields(fields: readonly string[]): RawDiff {
  const diff: RawDiff = { changes: [], unmerged: [] };
  for (let index = 0; index < fields.length; index += 2) {
    const [, oldMode, newMode, oldOid, newOid, status] = RECORD.exec(fields[index] ?? '') ?? [];
    const path = fields[index + 1];
    if (!oldMode || !newMode || !oldOid || !newOid || !path) throw garbled('diff');
    if (status === 'U') diff.unmerged.push(path);
    else diff.changes.push({ path, before: entryOf(oldMode, oldOid), after: entryOf(newMode, newOid) });
  }
  return diff;
}

export const parseRawDiff = (output: Buffer): RawDiff => parseRawFields(nulFields(output, 'diff'));

// Spelled out, because the user's config could otherwise hide submodules.
export const RAW = ['--raw', '-z', '--no-renames', '--no-abbrev', '--ignore-submodules=none'];

/** The index that Git hands a hook, against a tree. An intent to add is no part of a commit. */
export async function diffIndex(git: Git, base: string): Promise<RawDiff> {
  return parseRawDiff(await git.run(['diff-index', '--cached', '--ita-invisible-in-index', ...RAW, base, '--']));
}
