// simple-git-hooks writes the hooks in its settings afresh at every install, and deletes the others. So we join those.

import { getNodeValue, type Node } from 'jsonc-parser';
import * as z from 'zod';
import { editTo } from '../../edit/file-edit.js';
import { rawText } from '../../edit/saved-text.js';
import { Failure } from '../../failure.js';
import { repositoryPath } from '../../git/worktree/user-path.js';
import { bytesOf } from '../../model/formats/bytes.js';
import { listed } from '../../model/words.js';
import type { Checkout } from '../../sources/local/clone.js';
import { usesPlugAndPlay } from '../../sources/local/package-manager.js';
import { callsWriteset, hasSettingsLine } from '../hook-text.js';
import { HOOK_NAMES, type HookName, isMarked } from '../package.js';
import { type SetupPlan, shownPath } from '../plan.js';
import { parseObject, readSettings, rewritten, settingsFault, valueAt } from '../settings-file.js';
import { settingsLine, withLineFirst, withNewCommand, withoutLine } from './line.js';
import { findSources, MANAGER, type Source, settingsIn } from './sources.js';

const OPTIONS = z.object({ preserveUnused: z.union([z.boolean(), z.array(z.string())]).optional() });

const isCode = ({ path }: Source): boolean => !path.endsWith('.json');

function lineFor({ top }: Checkout, folder: string): string {
  const below = repositoryPath(top, top, folder);
  return settingsLine(below ? `${below}/` : '', usesPlugAndPlay(folder));
}

/** How to add the line by hand. */
export const recipeFor = (checkout: Checkout, folder: string): string =>
  `add \`const writeset = ${JSON.stringify(`${lineFor(checkout, folder)}\n`)};\` and start the commands for ${listed(HOOK_NAMES)} with it, as in \`'pre-commit': writeset + 'lint-staged'\` or \`'commit-msg': writeset\``;

/** Settings that are a program are read as text, and never run. */
function isJoinedInCode(code: string, name: HookName): boolean {
  const text = code.replace(/^\s*\/\/.*$/gm, '');
  const usesLine = new RegExp(`["']${name}["']\\s*:\\s*(?:\`\\$\\{)?writeset\\b`).test(text);
  return (usesLine && hasSettingsLine(text)) || callsWriteset(text, name);
}

/** A hook that the settings leave to the user may be one that a teammate wrote, which a new key would destroy. */
function isLeftAlone(settings: Node, name: HookName): boolean {
  const { preserveUnused = false } = OPTIONS.safeParse(getNodeValue(settings)).data ?? {};
  return !valueAt(settings, name) && (Array.isArray(preserveUnused) ? preserveUnused.includes(name) : preserveUnused);
}

function withHook(file: string, json: string, name: HookName, line: string): string {
  const settings = settingsIn(file, parseObject(file, json));
  if (!settings || isLeftAlone(settings, name)) return json;
  const command = valueAt(settings, name);
  if (!command) return withNewCommand(json, settings, name, line);
  if (command.type !== 'string')
    throw settingsFault(
      file,
      json,
      command.offset,
      `has a fault: the command of ${MANAGER} for ${name} must be a string`,
    );
  const isOwnCall = !isMarked(file, command.value) && callsWriteset(command.value, name);
  return isOwnCall ? json : withLineFirst(json, command, line);
}

function withoutHook(file: string, json: string, name: HookName): string {
  const command = valueAt(settingsIn(file, parseObject(file, json)), name);
  return command?.type === 'string' && isMarked(file, command.value) ? withoutLine(json, command) : json;
}

/** Whether the next run of simple-git-hooks would leave a hook without writeset. */
export const dropsWriteset = (checkout: Checkout, name: HookName): boolean =>
  findSources(checkout, 'used').some((source) => {
    const { json } = readSettings(source.path);
    if (isCode(source)) return !isJoinedInCode(json, name);
    const settings = settingsIn(source.path, parseObject(shownPath(checkout, source.path), json));
    if (!settings || isLeftAlone(settings, name)) return false;
    const command = String(valueAt(settings, name)?.value);
    return !hasSettingsLine(command) && !callsWriteset(command, name);
  });

function planSource(checkout: Checkout, source: Source): SetupPlan {
  const file = shownPath(checkout, source.path);
  const settings = readSettings(source.path);
  if (isCode(source)) {
    if (HOOK_NAMES.every((name) => isJoinedInCode(settings.json, name))) return { edits: [], notes: [] };
    throw new Failure(
      'hook-manager',
      `${MANAGER} would drop writeset's hooks at the next install, and its settings in ${file} are code, which writeset does not edit. Move them to .${MANAGER}.json and run this again. Or, in ${file}, ${recipeFor(checkout, source.folder)}.`,
    );
  }
  // simple-git-hooks passes over a file that is blank or not strict JSON, so a line put there would never run.
  parseObject(file, rawText(settings.state).trim() && settings.json, { disallowComments: true });
  const line = bytesOf(lineFor(checkout, source.folder));
  const json = HOOK_NAMES.reduce((text, name) => withHook(file, text, name, line), settings.json);
  const edits = editTo(settings.path, rewritten(settings, json), settings.state);
  const hooks = settingsIn(file, parseObject(file, json));
  const own = HOOK_NAMES.filter((name) => hooks && isLeftAlone(hooks, name));
  const rest =
    own.length > 0 ? ` Its preserveUnused leaves ${listed(own)} to each teammate, who runs \`writeset install\`.` : '';
  const note = `Commit ${file}: ${MANAGER} then gives the hooks to every teammate.${rest}`;
  return { edits, notes: edits.length > 0 ? [note] : [] };
}

export const planSettings = (checkout: Checkout): SetupPlan[] =>
  findSources(checkout, 'used').map((source) => planSource(checkout, source));

export const planSettingsRemoval = (checkout: Checkout): SetupPlan[] =>
  findSources(checkout, 'all').flatMap((source): SetupPlan[] => {
    const file = shownPath(checkout, source.path);
    const settings = readSettings(source.path);
    if (!hasSettingsLine(settings.json)) return [];
    if (isCode(source))
      return [{ edits: [], notes: [`Take writeset's line out of ${file}, or ${MANAGER} will bring it back.`] }];
    const json = HOOK_NAMES.reduceRight((text, name) => withoutHook(file, text, name), settings.json);
    return [{ edits: editTo(settings.path, rewritten(settings, json), settings.state), notes: [] }];
  });
