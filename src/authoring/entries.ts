// Adds and removes a Module's entries.
import * as z from 'zod';
import { appendJson, removeJson } from '../edit/json.js';
import { kindAt } from '../judge/comparison.js';
import { existsAs, isAwaited, isSpare } from '../judge/rules/bindings.js';
import { groupBy } from '../model/collections.js';
import { itemsAt, listOrEmpty } from '../model/formats/protocol-file.js';
import { shortName } from '../model/identity.js';
import { slugOf } from '../model/naming.js';
import type { Binding } from '../model/outline.js';
import { metadataPath, withoutSlash } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { readListing } from '../read/listing.js';
import { ensurePassage, filesPassage, identitySource, realizationOf } from './documents.js';
import type { ProjectPlan } from './plan.js';

const definesSchema = z.object({ defines: z.array(z.object({ type: z.string() })).default([]) });

/** Adds entries, by Module, to its first realization. A Module that has none gets one in its main document. */
export async function addEntries(plan: ProjectPlan, added: ReadonlyMap<string, readonly string[]>): Promise<void> {
  const { project, specs } = await plan.project();
  const freeIdentity = identitySource(specs);
  for (const { id, mainDocument, documents } of project.modules.values()) {
    const entries = added.get(id) ?? [];
    if (entries.length === 0) continue;
    const home = await firstRealization(plan, documents);
    if (home) {
      await plan.changeText(home.file, (text) => appendJson(text, ['defines', home.index, 'entries'], entries));
      continue;
    }
    const realization = freeIdentity(`realization.${slugOf(shortName(id))}.files`);
    const defined = realizationOf(realization, id, entries);
    await plan.changeText(metadataPath(mainDocument), (text) => appendJson(text, ['defines'], [defined]));
    await ensurePassage(plan, mainDocument, filesPassage(realization));
  }
}

async function firstRealization(
  plan: ProjectPlan,
  readings: readonly string[],
): Promise<{ file: string; index: number } | null> {
  for (const file of readings.map(metadataPath)) {
    const index = definesSchema.parse(await plan.json(file)).defines.findIndex(({ type }) => type === 'realization');
    if (index !== -1) return { file, index };
  }
  return null;
}

/** Concorde refuses a pending path that is not an entry. */
async function unmarkPending(
  plan: ProjectPlan,
  file: string,
  definition: number,
  removed: readonly Binding[],
): Promise<void> {
  const pending = listOrEmpty(itemsAt(await plan.json(file), 'defines')[definition]?.pending);
  const indexes = pending.flatMap((path, index) => (removed.some(({ entry }) => entry === path) ? [index] : []));
  await plan.changeText(file, (text) => removeJson(text, ['defines', definition, 'pending'], indexes));
}

/** `bindings` must come from the plan's current project, since they are found by their places. */
export async function removeEntries(plan: ProjectPlan, bindings: readonly Binding[]): Promise<void> {
  for (const [file, inFile] of groupBy(bindings, (binding) => binding.file)) {
    for (const [definition, listed] of groupBy(inFile, ({ at }) => at[0])) {
      const indexes = listed.map(({ at }) => at[1]);
      await plan.changeText(file, (text) => removeJson(text, ['defines', definition, 'entries'], indexes));
      if (listed.some(({ isPending }) => isPending)) await unmarkPending(plan, file, definition, listed);
    }
  }
}

/** Whether no entry carves a path out of a wider one that covers it. */
export const reaches = (project: Project, wide: string, path: string): boolean =>
  !project.carvesOut || project.bindings.covering(path).every(({ entry }) => entry.length <= wide.length);

/** A project's bindings whose entries a tree does not have, as they are spelled, less the pending ones. Those of loose files are no fault. */
export async function deadBindings(
  { tree }: ProjectPlan,
  project: Project,
  { withLoose = false } = {},
): Promise<Binding[]> {
  const { bindings } = project.outline;
  const listing = await readListing(tree, { targets: bindings.map(({ entry }) => entry), orphaned: [] }, []);
  return bindings.filter((binding) => {
    const kind = kindAt(listing, withoutSlash(binding.entry));
    return (
      !existsAs(binding.entry, kind) && !isAwaited(binding, kind) && (withLoose || !isSpare(project, binding, kind))
    );
  });
}
