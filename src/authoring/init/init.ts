import { isAccountedFor } from '../../judge/rules/unbound.js';
import { CodeOwners } from '../../model/formats/codeowners.js';
import { shortName } from '../../model/identity.js';
import { POLICY_PATH } from '../../model/paths.js';
import type { Policy } from '../../model/policy.js';
import { listed } from '../../model/words.js';
import { NO_LISTING } from '../../read/listing.js';
import { describeModules, type ModuleSummary } from '../../report/map.js';
import { dropEmptyRealizations } from '../empty-realizations.js';
import { addEntries, deadBindings } from '../entries.js';
import { ignoredAmong } from '../ignored.js';
import { inheritPolicy } from '../inherit-policy.js';
import { rootModuleOf } from '../modules.js';
import type { PlanResult } from '../plan.js';
import { ProjectPlan } from '../plan.js';
import type { AreaMap } from './areas.js';
import { adviseOnBots } from './bots/advice.js';
import { type CodeOwnersFile, readCodeOwnersFile, teamNotes } from './code-owners.js';
import { deriveModules } from './derive.js';
import { refreshLooseEntries } from './loose.js';
import { GATE_AREA } from './plots.js';
import { addLoose, addPolicy, setMode } from './policy.js';
import { addModulesLine } from './template.js';
import { type Advice, addWorkflows } from './workflows.js';

export interface InitRequest {
  /** Whether to derive Modules even for a project that has some. */
  update: boolean;
  /** Whether to add what is missing beside the Modules. An update leaves out what people have removed. */
  setsUp: boolean;
  address: string | null;
  mode?: Policy['mode'];
  /** The values of `--modules`. They ask for an update too. */
  modules: readonly string[];
  /** The folders of the project that hold Git hooks, and the files in it that installing them creates or removes. */
  hookFolders: readonly string[];
  hookFiles: readonly { path: string; exists: boolean }[];
}

/** In a project that people laid out, the new files go to whoever has their neighbours, or else to the root. */
async function bindAdded(plan: ProjectPlan): Promise<string[]> {
  const { project, specs } = await plan.project();
  const unowned = plan.createdPaths.filter((path) => !isAccountedFor(project, path));
  const module =
    project.bindings.below(GATE_AREA.directory)[0]?.module ?? rootModuleOf(specs)?.id ?? specs.modules.keys()[0];
  if (module === undefined || unowned.length === 0) return [];
  await addEntries(plan, new Map([[module, unowned]]));
  return [`${shortName(module)} now binds ${listed(unowned)}`];
}

async function plannedModules(plan: ProjectPlan, { rules }: CodeOwnersFile): Promise<ModuleSummary[]> {
  const { project, specs } = await plan.project();
  return describeModules({ project, specs, listing: NO_LISTING }, plan.root, new CodeOwners(rules));
}

/** `validate` counts untracked files, so they are bound, and a commit that leaves them out would be blocked. */
async function untrackedNotes(plan: ProjectPlan): Promise<string[]> {
  const { project } = await plan.project();
  const written = plan.createdPaths.flatMap((path) => project.bindings.covering(path));
  const untracked = (await deadBindings(await ProjectPlan.of(plan.checkout, 'index'), project))
    .filter((binding) => !written.includes(binding))
    .map(({ entry }) => entry);
  const remedy = 'Commit them with the adoption, or have Git ignore them and run `writeset init --update`';
  return untracked.length > 0 ? [`untracked paths have an owner too: ${listed(untracked)}. ${remedy}`] : [];
}

export interface Initialised extends PlanResult {
  /** What the Modules were derived from, or null if they were left as they are. */
  basis: AreaMap['basis'] | null;
  modules: ModuleSummary[];
  /** What is left for the user to do. */
  steps: string[];
}

/** The workflows, the template, the hooks' files and the policy. */
async function setUp(
  plan: ProjectPlan,
  request: InitRequest,
  isNew: boolean,
  codeOwners: CodeOwnersFile,
): Promise<Advice> {
  const workflows = await addWorkflows(plan, request.address);
  const notes = [
    ...codeOwners.notes,
    ...teamNotes(codeOwners.rules),
    ...workflows.notes,
    ...(await addModulesLine(plan)),
  ];
  const ignored = await ignoredAmong(
    plan,
    request.hookFiles.map(({ path }) => path),
  );
  for (const { path, exists } of request.hookFiles) if (!ignored.has(path)) plan.expect(path, exists);
  if ((await plan.read(POLICY_PATH)) === null) notes.push(...(await addPolicy(plan, isNew, codeOwners)));
  return { notes, steps: workflows.steps };
}

export async function planInit(plan: ProjectPlan, request: InitRequest): Promise<Initialised> {
  const { project: before, specs } = await plan.project();
  const isNew = before.modules.size === 0;
  const codeOwners = await readCodeOwnersFile(plan);
  const setsUp = request.setsUp || isNew;
  const isNewPolicy = setsUp && (await plan.read(POLICY_PATH)) === null;
  const { notes, steps } = setsUp ? await setUp(plan, request, isNew, codeOwners) : { notes: [], steps: [] };
  const { hookFolders, modules } = request;
  const derived =
    request.update || modules.length > 0 || isNew
      ? await deriveModules(plan, { codeOwners, hookFolders, modules, startsPolicy: isNew && isNewPolicy })
      : { basis: null, notes: await bindAdded(plan) };
  if (isNew && isNewPolicy) await addLoose(plan);
  else await refreshLooseEntries(plan);
  const emptied = await dropEmptyRealizations(plan, specs);
  if (request.mode) await setMode(plan, request.mode);
  const inherited = await inheritPolicy(plan, before);
  const bots = await adviseOnBots(plan, { isNewPolicy, isNew });
  return {
    basis: derived.basis,
    notes: [
      ...derived.notes,
      ...(isNew ? [] : emptied),
      ...inherited,
      ...notes,
      ...bots,
      ...(isNew ? await untrackedNotes(plan) : []),
    ],
    steps,
    modules: await plannedModules(plan, codeOwners),
  };
}
