// Has the spec files follow the directories that moved, so that their Modules are neither dropped nor made anew.
import type { WorkspacePackage } from '../../../dependencies/workspace.js';
import { removeKey } from '../../../edit/json.js';
import { updateJson } from '../../../edit/json-update.js';
import { listOrEmpty, objectOrEmpty } from '../../../model/formats/protocol-file.js';
import { shortName } from '../../../model/identity.js';
import { isJsonObject, type JsonObject, omit } from '../../../model/json-value.js';
import { metadataPath } from '../../../model/paths.js';
import { removeEntries } from '../../entries.js';
import { withLists } from '../../json-transforms.js';
import type { ProjectPlan } from '../../plan.js';
import { directoryOf, ORIGIN, readOrigins } from '../origin.js';
import { dropModules, droppable } from '../retire.js';
import { presentOf } from './departures.js';
import { detectMoves } from './detect.js';
import { MovedPaths } from './moved-paths.js';
import { carryGlobs, keepReviewers } from './settings.js';

/** A package that the workspace does not list where it is now would be dropped, so it is remembered as a directory. */
function movedOrigin(origin: JsonObject, paths: MovedPaths): JsonObject {
  const from = origin.package ?? origin.directory;
  const to = typeof from === 'string' ? paths.of(from) : null;
  if (to === null) return origin;
  return { ...omit(origin, 'package', 'directory'), [paths.present.packages.has(to) ? 'package' : 'directory']: to };
}

function movedMetadata(json: unknown, paths: MovedPaths): unknown {
  const metadata = objectOrEmpty(json);
  const inclusion = (item: unknown): unknown[] => {
    const { kind, target } = objectOrEmpty(item);
    const to = kind === 'bound' || kind === 'external' ? paths.of(String(target)) : null;
    return [to === null ? item : { ...objectOrEmpty(item), target: to }];
  };
  const extensions = objectOrEmpty(metadata.extensions);
  const choice = (item: unknown): string[] => paths.globsFor(String(item));
  const origin = withLists(movedOrigin(objectOrEmpty(extensions.writeset), paths), { modules: choice, split: choice });
  const definition = (item: unknown): unknown[] => {
    const pending = listOrEmpty(objectOrEmpty(item).pending);
    const moved = (entry: unknown): string[] =>
      pending.includes(entry) ? [paths.ofPending(String(entry))] : paths.entriesFor(String(entry));
    return [withLists(item, { entries: moved, pending: moved })];
  };
  return {
    ...objectOrEmpty(withLists(metadata, { defines: definition })),
    ...('module' in metadata && { module: withLists(metadata.module, { includes: inclusion }) }),
    ...(isJsonObject(extensions.writeset) && { extensions: { ...extensions, writeset: origin } }),
  };
}

/** A Module whose directory another has taken is dropped, or else kept without it. */
async function vacate(plan: ProjectPlan, id: string, directory: string): Promise<string[]> {
  const { project } = await plan.project();
  await removeEntries(
    plan,
    project.entriesOf(id).filter(({ entry }) => entry.startsWith(directory)),
  );
  const isEmpty = (await plan.project()).project.entriesOf(id).length === 0;
  const dropped = await droppable(plan, isEmpty ? [id] : [], await readOrigins(plan));
  if (dropped.length > 0) return dropModules(plan, dropped);
  const metadata = metadataPath(project.modules.get(id)?.mainDocument ?? '');
  await plan.changeText(metadata, (text) =>
    ['package', 'directory'].reduce((rest, key) => removeKey(rest, ORIGIN, key), text),
  );
  return [`${shortName(id)} no longer binds ${directory}, since its package is gone`];
}

/** Returns a sentence for each move, and for each setting that it bears on. */
export async function followMoves(plan: ProjectPlan, packages: readonly WorkspacePackage[]): Promise<string[]> {
  const present = await presentOf(plan, packages);
  const moves = await detectMoves(plan, present);
  if (moves.length === 0) return [];
  const vacated: string[] = [];
  for (const { to, displaces } of moves) if (displaces) vacated.push(...(await vacate(plan, displaces, to)));
  const { project } = await plan.project();
  const origins = await readOrigins(plan);
  const paths = new MovedPaths(moves, present);
  const settings = [...(await keepReviewers(plan, paths)), ...(await carryGlobs(plan, paths))];
  for (const reading of project.readings)
    await plan.changeText(metadataPath(reading), (text) => updateJson(text, (json) => movedMetadata(json, paths)));
  const notes = [...project.modules.keys()].flatMap((id) => {
    const home = directoryOf(origins.get(id)) ?? '';
    const to = paths.of(home);
    const others = project.entriesOf(id).flatMap(({ entry }) => {
      const moved = to !== null && entry.startsWith(home) ? null : paths.of(entry);
      return moved === null ? [] : `${shortName(id)} now binds ${moved} in place of ${entry}`;
    });
    return [...(to === null ? [] : [`${shortName(id)} has moved to ${to}, from ${home}`]), ...others];
  });
  return [...vacated, ...notes, ...settings];
}
