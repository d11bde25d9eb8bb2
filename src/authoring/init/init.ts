import { isAccountedFor } from '../../judge/rules/binds-unbound.js';
import { listed } from '../../judge/words.js';
import { shortName } from '../../model/identity.js';
import { POLICY_PATH } from '../../model/paths.js';
import { modulePolicy, type Risk } from '../../model/policy.js';
import type { Outcome } from '../carry-out.js';
import { addEntries } from '../entries.js';
import { ignoredAmong } from '../ignored.js';
import { rootModuleOf } from '../modules.js';
import type { Plan } from '../plan.js';
import { type Ownership, readOwnership, reviewersBy } from './code-owners.js';
import { deriveModules } from './derive.js';
import { GATE, type Layout } from './layout.js';
import { addPolicy } from './policy.js';
import { addModulesLine } from './template.js';
import { addWorkflows } from './workflows.js';

export interface InitRequest {
  /** Only bring the Modules of an existing project up to date. */
  update: boolean;
  address: string | null;
  /** The folders of the project that hold Git hooks, and the files in it that installing them creates or removes. */
  hookFolders: readonly string[];
  hookFiles: readonly { path: string; exists: boolean }[];
}

export interface ModuleSummary {
  id: string;
  entries: string[];
  uses: string[];
  risk: Risk;
  reviewers: string[];
}

/** In a project that people laid out, the new files go to whoever has their neighbours, or else to the root. */
async function bindAdded(plan: Plan, paths: readonly string[]): Promise<string[]> {
  const { project, specs } = await plan.project();
  const unowned = paths.filter((path) => !isAccountedFor(project, path));
  const module =
    project.bindings.below(GATE.directory)[0]?.module ?? rootModuleOf(specs)?.id ?? [...specs.modules.keys()][0];
  if (module === undefined || unowned.length === 0) return [];
  await addEntries(plan, new Map([[module, unowned]]));
  return [`${shortName(module)} now binds ${listed(unowned)}`];
}

async function describeModules(plan: Plan, { rules }: Ownership): Promise<ModuleSummary[]> {
  const { project } = await plan.project();
  const reviewersOf = reviewersBy(project, rules, plan.root);
  return [...project.modules.values()].map(({ id, uses }) => ({
    id,
    entries: project.entriesOf(id).map(({ entry }) => entry),
    uses,
    risk: modulePolicy(project.policy, id)?.risk ?? 'low',
    reviewers: reviewersOf(id),
  }));
}

export interface Initialised extends Outcome {
  /** What the Modules were derived from, or null if they were left as they are. */
  basis: Layout['basis'] | null;
  modules: ModuleSummary[];
  /** What is left for the user to do. */
  steps: string[];
}

export async function planInit(plan: Plan, request: InitRequest): Promise<Initialised> {
  const isNew = (await plan.project()).project.modules.size === 0;
  const ownership = await readOwnership(plan);
  const surroundings = { ownership, hookFolders: request.hookFolders };
  if (request.update && !isNew) {
    const derived = await deriveModules(plan, surroundings);
    return { ...derived, steps: [], modules: await describeModules(plan, ownership) };
  }

  const workflows = await addWorkflows(plan, request.address);
  const notes = [...ownership.notes, ...workflows.notes, ...(await addModulesLine(plan))];
  const ignored = await ignoredAmong(
    plan,
    request.hookFiles.map(({ path }) => path),
  );
  const hookFiles = request.hookFiles.filter(({ path }) => !ignored.has(path));
  for (const { path, exists } of hookFiles) plan.expect(path, exists);
  // Another profile would change what the entries of a Concorde project bind.
  if ((await plan.read(POLICY_PATH)) === null)
    notes.push(...(await addPolicy(plan, isNew ? 'git' : 'concorde', ownership)));

  const added = [
    ...plan.edits
      .filter(({ path, before }) => !before && path.startsWith(plan.root))
      .map(({ path }) => path.slice(plan.root.length)),
    ...hookFiles.filter(({ exists }) => exists).map(({ path }) => path),
  ];
  const derived = isNew
    ? await deriveModules(plan, surroundings)
    : { basis: null, notes: await bindAdded(plan, added) };
  return {
    basis: derived.basis,
    notes: [...derived.notes, ...notes],
    steps: workflows.steps,
    modules: await describeModules(plan, ownership),
  };
}
