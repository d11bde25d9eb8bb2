// Keeps `uses` in step with the manifests, and leaves alone those that people wrote or added to.
import * as z from 'zod';
import type { Workspace, WorkspacePackage } from '../../dependencies/workspace.js';
import { appendJson, removeJson, setJson } from '../../edit/json.js';
import { addTo, sortedUnique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { sameJson } from '../../model/json-value.js';
import { metadataPath } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import type { RegisteredModule } from '../../model/spec-files.js';
import { names } from '../../model/words.js';
import { ensurePassage, relationTo, USES } from '../documents.js';
import type { ProjectPlan } from '../plan.js';
import { SOURCES } from './areas.js';
import { ORIGIN, type Origin, readOrigins } from './origin.js';

/** The places in a Module's `uses` of those that `init` wrote and nobody has touched. */
export function derivedUses({ block }: RegisteredModule, origin: Origin | undefined): number[] {
  const written = z.array(z.unknown()).parse(block.json.uses);
  return block.uses.flatMap(({ target }, index) =>
    origin?.uses.includes(target) && sameJson(written[index], relationTo(target, USES)) ? [index] : [],
  );
}

/** The Modules with the narrowest entry for a package's manifest. A package at the root has its code in `src/`. */
function modulesOf(project: Project, manifest: string, found: WorkspacePackage | undefined): string[] {
  const bindings = project.bindingsOf(manifest);
  const longest = Math.max(...bindings.map(({ entry }) => entry.length));
  const sources = found?.directory === '' && found.name !== null ? project.bindings.exactly(SOURCES) : [];
  return [...bindings.filter(({ entry }) => entry.length === longest), ...sources].map(({ module }) => module);
}

function wantedUses(project: Project, { packages, dependencies }: Workspace): Map<string, string[]> {
  const byManifest = new Map(packages.map((found) => [found.manifest, found]));
  const wanted = new Map<string, string[]>();
  for (const { from, to } of dependencies) {
    const users = modulesOf(project, from, byManifest.get(from));
    for (const target of modulesOf(project, to, byManifest.get(to)))
      for (const user of users.includes(target) ? [] : users) addTo(wanted, user, target);
  }
  return wanted;
}

/** Returns a sentence for each change. */
export async function refreshUses(plan: ProjectPlan, workspace: Workspace): Promise<string[]> {
  const { project, specs } = await plan.project();
  const origins = await readOrigins(plan);
  const wantedBy = wantedUses(project, workspace);
  const notes: string[] = [];
  for (const module of specs.modules.values()) {
    const wanted = sortedUnique(wantedBy.get(module.id) ?? []);
    const targets = module.block.uses.map(({ target }) => target);
    const derived = derivedUses(module, origins.get(module.id));
    const targetsAt = (places: readonly number[]): string[] => targets.filter((_, index) => places.includes(index));
    const stale = derived.filter((index) => !wanted.includes(targets[index] ?? ''));
    const added = wanted.filter((target) => !targets.includes(target));
    if (stale.length + added.length === 0) continue;
    const remembered = wanted.filter((target) => added.includes(target) || targetsAt(derived).includes(target));
    await plan.changeText(metadataPath(module.mainDocument), (text) => {
      const relations = added.map((target) => relationTo(target, USES));
      const refreshed = appendJson(removeJson(text, ['module', 'uses'], stale), ['module', 'uses'], relations);
      return setJson(refreshed, [...ORIGIN, 'uses'], remembered);
    });
    if (added.length > 0) {
      await ensurePassage(plan, module.mainDocument, USES);
      notes.push(`${shortName(module.id)} now uses ${names(added)}`);
    }
    if (stale.length > 0) notes.push(`${shortName(module.id)} no longer uses ${names(targetsAt(stale))}`);
  }
  return notes;
}
