// Drops derived Modules, as far as nothing that people wrote is lost.

import { appendJson, removeJson } from '../../edit/json.js';
import { shortName } from '../../model/identity.js';
import { isJsonObject, type JsonObject, omit, sameJson } from '../../model/json-value.js';
import { slugOf } from '../../model/naming.js';
import { metadataPath, POLICY_PATH } from '../../model/paths.js';
import { modulePolicy } from '../../model/policy.js';
import type { RegisteredModule } from '../../model/spec-files.js';
import type { Specs } from '../../model/specs.js';
import { isGeneratedReading, moduleMetadata, type NewModule } from '../documents.js';
import { rootModuleOf } from '../modules.js';
import type { ProjectPlan } from '../plan.js';
import { changeRecords } from '../registry.js';
import { inheritReading } from './inherit.js';
import type { Origin } from './origin.js';
import { derivedUses } from './uses.js';

/** What `init` would generate the Module from. */
function asGenerated(specs: Specs, { id, mainDocument }: RegisteredModule): NewModule {
  const metadata = specs.metadata.get(mainDocument);
  const [realization] = metadata?.defines ?? [];
  return {
    id,
    mainDocument,
    document: metadata?.id ?? '',
    // It went with its last entry.
    realization: realization?.id ?? `realization.${slugOf(shortName(id))}.files`,
    entries: realization?.entries ?? [],
  };
}

async function hasOwnMetadata(
  plan: ProjectPlan,
  specs: Specs,
  module: RegisteredModule,
  origin: Origin | undefined,
): Promise<boolean> {
  const written = await plan.json(metadataPath(module.mainDocument));
  const extensions: JsonObject = isJsonObject(written.extensions) ? omit(written.extensions, 'writeset') : {};
  const bare = { ...omit(written, 'extensions'), module: { ...module.block.json, uses: [] } };
  const generated = moduleMetadata(asGenerated(specs, module));
  return (
    Object.keys(extensions).length > 0 ||
    derivedUses(module, origin).length < module.block.uses.length ||
    !(sameJson(bare, generated) || sameJson(bare, { ...generated, defines: [] }))
  );
}

/** Every identity that people have named in a spec file. */
function namedByPeople(specs: Specs, origins: ReadonlyMap<string, Origin>): Set<string> {
  const root = rootModuleOf(specs);
  const inBlocks = specs.modules.values().flatMap((module) => {
    const derived = derivedUses(module, origins.get(module.id));
    const { uses, contains, includes, participates } = module.block;
    return [
      ...uses.filter((_, index) => !derived.includes(index)),
      ...contains.filter(({ reliesOn }) => module !== root || reliesOn !== null),
      ...includes,
      ...participates.map(({ peer }) => ({ target: peer })),
    ].map(({ target }) => target);
  });
  return new Set([
    ...inBlocks,
    ...specs.metadata.values().flatMap(({ relates }) => relates.map(({ target }) => target)),
    ...specs.readings.values().flatMap(({ identityLinks }) => identityLinks.map(({ id }) => id)),
    ...specs.concepts.values().flatMap(({ owner, references }) => [owner, ...references.map(({ target }) => target)]),
  ]);
}

/** Those of some Modules that nothing that people wrote in a spec file depends on. */
export async function droppable(
  plan: ProjectPlan,
  ids: readonly string[],
  origins: ReadonlyMap<string, Origin>,
): Promise<RegisteredModule[]> {
  const { specs } = await plan.project();
  const named = namedByPeople(specs, origins);
  const modules: RegisteredModule[] = [];
  for (const module of rootModuleOf(specs) ? ids.flatMap((id) => specs.modules.get(id) ?? []) : []) {
    const { id, document, realization } = asGenerated(specs, module);
    const isNamed = [id, document, realization].some((identity) => named.has(identity));
    if (!isNamed && !(await hasOwnMetadata(plan, specs, module, origins.get(id)))) modules.push(module);
  }
  return modules;
}

/** A reading that people wrote in is kept, as a document of the root Module. */
export async function dropModules(plan: ProjectPlan, modules: readonly RegisteredModule[]): Promise<string[]> {
  const { project, specs } = await plan.project();
  const root = rootModuleOf(specs);
  if (!root || modules.length === 0) return [];
  const ids = modules.map(({ id }) => id);
  const inherited: string[] = [];
  const notes: string[] = [];
  for (const module of modules) {
    const { id, mainDocument } = module;
    const generated = asGenerated(specs, module);
    const reading = await plan.text(mainDocument);
    if (reading === '' || isGeneratedReading(reading, generated)) {
      if ((await plan.read(mainDocument)) !== null) await plan.change(mainDocument, () => null);
      await plan.change(metadataPath(mainDocument), () => null);
      notes.push(`${shortName(id)} is dropped`);
    } else {
      const kept = await inheritReading(plan, project, generated, root.id);
      inherited.push(kept);
      const moved = kept === mainDocument ? '' : `, as ${kept}`;
      notes.push(
        `${shortName(id)} is dropped, and ${shortName(root.id)} now owns what was written in ${mainDocument}${moved}`,
      );
    }
    if (modulePolicy(project.policy, id))
      notes.push(
        `${POLICY_PATH} still names ${shortName(id)}, which now applies to nothing. Remove that once whoever has its files has the risk and reviewers that they need`,
      );
  }
  const places = root.block.contains.flatMap(({ target }, index) => (ids.includes(target) ? [index] : []));
  await plan.changeText(metadataPath(root.mainDocument), (text) =>
    appendJson(removeJson(text, ['module', 'contains'], places), ['module', 'owns'], inherited),
  );
  await changeRecords(plan, [], ids);
  return notes;
}
