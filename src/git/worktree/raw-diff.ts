import { Failure } from '../../failure.js';
import type { Git } from '../git.js';
import { decodePath } from '../path-bytes.js';
import type { TreeEntry } from '../tree.js';

/** A path that differs between two trees. A side is null where the path is absent. */
export interface Change {
  path: string;
  before: TreeEntry | null;
  after: TreeEntry | null;
}

const RECORD = /^:([0-7]{6}) ([0-7]{6}) ([0-9a-f]{40,64}) ([0-9a-f]{40,64}) ([ADMTU])$/;

export const garbled = (command: string): Failure =>
  new Failure(
    'git',
    `The output of \`git ${command}\` could not be read. Check that no wrapper around Git changes it.`,
  );

/** The fields of `-z` output. Output that stops in mid-field is refused. */
export function nulFields(output: Buffer, command: string): string[] {
  const fields = decodePath(output).split('\0');
  if (fields.pop() !== '') throw garbled(command);
  return fields;
}

export const entryOf = (mode: string, oid: string): TreeEntry | null =>
  mode === '000000' ? null : { mode, oid: /^0+$/.test(oid) ? null : oid };

export interface RawDiff {
  differences: Change[];
  unmerged: string[];
}

/** Parses `--raw -z --no-renames`. Anything else fails, since a record that is skipped is a change that is missed. */
export function parseRawDiff(output: Buffer): RawDiff {
  const fields = nulFields(output, 'diff');
  const diff: RawDiff = { differences: [], unmerged: [] };
  for (let index = 0; index < fields.length; index += 2) {
    const [, oldMode, newMode, oldOid, newOid, status] = RECORD.exec(fields[index] ?? '') ?? [];
    const path = fields[index + 1];
    if (!oldMode || !newMode || !oldOid || !newOid || !path) throw garbled('diff');
    if (status === 'U') diff.unmerged.push(path);
    else diff.differences.push({ path, before: entryOf(oldMode, oldOid), after: entryOf(newMode, newOid) });
  }
  return diff;
}

// Spelled out, because the user's config could otherwise hide submodules.
const RAW = ['--raw', '-z', '--no-renames', '--no-abbrev', '--ignore-submodules=none'];

export async function diffTrees(git: Git, base: string, head: string): Promise<Change[]> {
  return parseRawDiff(await git.run(['diff-tree', '-r', ...RAW, base, head, '--'])).differences;
}

/** The index that Git hands a hook, against a tree. An intent to add is no part of a commit. */
export async function diffIndex(git: Git, base: string): Promise<RawDiff> {
  return parseRawDiff(await git.run(['diff-index', '--cached', '--ita-invisible-in-index', ...RAW, base, '--']));
}
