// The work of `init`, apart from its options so that only `init` loads the manifest parsers.

import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { carryOut } from '../authoring/carry-out.js';
import { checkedAddress, installedAddress } from '../authoring/init/action-address.js';
import { asksForEntry } from '../authoring/init/bots/advice.js';
import { type InitRequest, planInit } from '../authoring/init/init.js';
import { afterResolving } from '../authoring/merge/resolve.js';
import { Failure } from '../failure.js';
import { repositoryPath } from '../git/worktree/user-path.js';
import { hooksFolderOf } from '../git/worktree/worktree.js';
import { POLICY_PATH, REGISTRY_PATH } from '../model/paths.js';
import { counted } from '../model/words.js';
import { hasRegistry } from '../read/commit-project.js';
import { type InitReport, renderInit } from '../report/render/edits.js';
import { describeFolder } from '../setup/hook-folders.js';
import { planInstall } from '../setup/install.js';
import { runningBundle } from '../setup/package.js';
import { applySetup, describeSetup, type SetupPlan } from '../setup/plan.js';
import { type Checkout, openCheckout } from '../sources/local/clone.js';
import { withProgram } from '../sources/local/program.js';
import type { ReportOptions } from './command.js';
import { fileChanges } from './editing.js';
import { nextSteps } from './init-steps.js';
import { EXIT, type ExitCode, print, printJson } from './output.js';

export interface InitOptions extends ReportOptions {
  dryRun?: true;
  update?: true;
  check?: true;
  action?: string;
  modules?: string[];
  mode?: 'enforce' | 'warn';
}

const BASES = {
  workspace: "from the workspace's packages",
  CODEOWNERS: 'from the directories that CODEOWNERS names',
  directories: 'from the directories',
};

function addressFor({ top, root }: Checkout, typed: string | undefined): string | null {
  if (typed !== undefined) return checkedAddress(typed);
  const [installedIn, below] = runningBundle().split(`${sep}node_modules${sep}`);
  return installedAddress([...(below && installedIn ? [installedIn] : []), join(top, root), top]);
}

interface HooksOutcome {
  planned: SetupPlan | null;
  /** Why there is no plan, with the remedy. */
  obstacle: string | null;
}

const NO_HOOKS: HooksOutcome = { planned: null, obstacle: null };

/** The map and the gate need no hooks, so a hook manager in the way does not stop the adoption. */
async function planHooks(checkout: Checkout): Promise<HooksOutcome> {
  try {
    return { planned: await planInstall(checkout), obstacle: null };
  } catch (error) {
    if (error instanceof Failure && error.code === 'hook-manager') return { planned: null, obstacle: error.message };
    throw error;
  }
}

/** The hooks' files that lie in the project, and so need an owner. */
async function hooksInProject(
  checkout: Checkout,
  hooks: SetupPlan | null,
): Promise<Pick<InitRequest, 'hookFolders' | 'hookFiles'>> {
  const { top, root, git, commonDir } = checkout;
  const inProject = (absolute: string): string[] => {
    const path = repositoryPath(top, top, absolute);
    const isInside = path?.startsWith(root) && path !== root && repositoryPath(commonDir, top, absolute) === null;
    return path && isInside ? [path.slice(root.length)] : [];
  };
  const folder = await describeFolder(checkout, await hooksFolderOf(git));
  const edits = hooks?.edits.filter(({ before, after }) => !before || !after) ?? [];
  return {
    hookFolders: inProject(folder.path).map((path) => `${path}/`),
    hookFiles: edits.flatMap(({ path: absolute, after }) =>
      inProject(absolute).map((path) => ({ path, exists: after !== null })),
    ),
  };
}

function outcomeOf({ files, hooks, notes }: InitReport, { check, dryRun }: InitOptions): string {
  if (files.length + hooks.length === 0)
    return asksForEntry(notes)
      ? 'no file to change, but "bots" lacks what the notes show'
      : 'up to date: nothing to change';
  const count = counted(files.length, 'file');
  if (check) return `out of date: \`writeset init --update\` would change ${count}`;
  return dryRun ? `dry run: ${count} would change, and nothing was written` : `${count} changed`;
}

export async function initialise(options: InitOptions): Promise<ExitCode> {
  const checkout = await openCheckout(process.cwd(), options.root);
  const address = addressFor(checkout, options.action);
  const dryRun = options.dryRun ?? options.check ?? false;
  const update = options.update ?? options.check ?? false;
  // A sparse checkout may leave the registry off the disk.
  const isSetUp =
    existsSync(join(checkout.top, checkout.root, REGISTRY_PATH)) || (await hasRegistry(checkout, checkout.head));
  // Switching the mode must not bring back a workflow or a template that people have removed.
  const switchesMode = options.mode !== undefined && existsSync(join(checkout.top, checkout.root, POLICY_PATH));
  const setsUp = !(update || switchesMode) || options.action !== undefined || !isSetUp;
  // Planned first, so that hooks which cannot be installed stop the whole request.
  const { planned, obstacle } = setsUp && !options.check ? await planHooks(checkout) : NO_HOOKS;
  const request = {
    update,
    setsUp,
    address,
    mode: options.mode,
    modules: options.modules ?? [],
    ...(await hooksInProject(checkout, planned)),
  };
  const { edits, modules, basis, ...done } = await carryOut(checkout, { dryRun }, (plan) =>
    update ? afterResolving(plan, () => planInit(plan, request)) : planInit(plan, request),
  );
  const hooks = planned && !dryRun ? await applySetup(checkout, () => planInstall(checkout)) : planned;

  const spelled = withProgram(checkout);
  const report: InitReport = {
    modules,
    files: fileChanges(edits),
    hooks: hooks ? describeSetup(checkout, hooks) : [],
    notes: [...done.notes, ...(hooks?.notes ?? [])].map(spelled),
    steps: options.check
      ? []
      : [
          ...done.steps.map(spelled),
          ...(edits.length > 0
            ? await nextSteps(checkout, { root: options.root, mode: options.mode, setsUp, edits, modules, obstacle })
            : []),
        ],
  };
  const status = options.check && edits.length > 0 ? 'blocked' : 'ok';
  const heading = setsUp ? [counted(modules.length, 'Module'), ...(basis ? [BASES[basis]] : [])].join(', ') : null;
  if (options.format === 'json') printJson({ version: 1, status, ...report });
  else print(renderInit(report, { heading, isPlan: dryRun, outcome: spelled(outcomeOf(report, options)) }));
  return EXIT[status];
}
