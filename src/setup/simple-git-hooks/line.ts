// The line that starts each command in the settings of simple-git-hooks, and the edits that add and remove it.
import type { Node } from 'jsonc-parser';
import { appendMembers, removeMember } from '../../edit/json.js';
import { shellWord } from '../../report/fixes/shell.js';
import { UNPLUGGED } from '../../sources/local/package-manager.js';
import { LAUNCHER, MARK } from '../package.js';

/** A line of a command as JSON spells it, with its `\n`. */
const SPELLED_LINE = /(?:[^\\]|\\[^n])+(?:\\n)?|\\n/g;
const OURS = /# writeset format \d+(?:\\n)?$/;

/**
 * A teammate who never ran `install` has no launcher beside the hook, so the package's own serves: this worktree's,
 * or the main one's. `folder` has the package.json, and is empty or ends in a slash.
 */
export function settingsLine(folder: string, isPlugAndPlay: boolean): string {
  const shipped = `${folder && shellWord(folder)}${isPlugAndPlay ? `${UNPLUGGED}/writeset-*/` : ''}node_modules/writeset/hooks`;
  const [name, hooks] = [`\${0##*/}`, `\${0%/*}`];
  const start = `[ ! -f "$d/${LAUNCHER}" ] || exec /bin/sh "$d/${LAUNCHER}" hook "${name}" "$0" "$@"`;
  const search = `for d in "${hooks}" ${shipped} "${hooks}"/../../${shipped}; do ${start}; done`;
  const giveUp = "echo 'writeset: the command was not found. Install the package, then run writeset install.' >&2";
  return `[ "\${WRITESET_RUNNING-}" = "${name} $PWD" ] || { ${search}; ${giveUp}; exit 2; } ${MARK}`;
}

const spelledLines = (json: string, { offset, length }: Node): string[] =>
  json.slice(offset + 1, offset + length - 1).match(SPELLED_LINE) ?? [];

/** The user's own lines keep their spelling, escapes and all. */
const theirs = (json: string, command: Node): string =>
  spelledLines(json, command)
    .filter((line) => !OURS.test(line))
    .join('');

const respelled = (json: string, { offset, length }: Node, content: string): string =>
  `${json.slice(0, offset)}"${content}"${json.slice(offset + length)}`;

/** A command that is only our line, with no line break, is one that `install` added. */
function isAdded(json: string, command: Node): boolean {
  const [first = '', ...more] = spelledLines(json, command);
  return more.length === 0 && OURS.test(first) && !first.endsWith('\\n');
}

export const withNewCommand = (json: string, settings: Node, name: string, line: string): string =>
  appendMembers(json, settings, [line], name);

export function withLineFirst(json: string, command: Node, line: string): string {
  const spelled = JSON.stringify(isAdded(json, command) ? line : `${line}\n`).slice(1, -1);
  return respelled(json, command, spelled + theirs(json, command));
}

export const withoutLine = (json: string, command: Node): string =>
  isAdded(json, command) && command.parent
    ? removeMember(json, command.parent)
    : respelled(json, command, theirs(json, command));
