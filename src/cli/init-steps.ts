// What is left for the user to do after `init`.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FileEdit } from '../edit/file-edit.js';
import { homeOf } from '../git/worktree/operation.js';
import { unique } from '../model/collections.js';
import { shortName } from '../model/identity.js';
import { isDirectory, POLICY_PATH } from '../model/paths.js';
import type { Policy } from '../model/policy.js';
import { hasRegistry, projectAt } from '../read/commit-project.js';
import { commandFor } from '../report/fixes/context.js';
import { findSources } from '../setup/simple-git-hooks/sources.js';
import type { Checkout } from '../sources/local/clone.js';
import { plainFixContext } from '../sources/local/fix-context.js';
import { packageManagerOf } from '../sources/local/package-manager.js';

export interface InitOutcome {
  /** The values of `--root` and `--mode`. */
  root?: string;
  mode?: Policy['mode'];
  setsUp: boolean;
  edits: readonly FileEdit[];
  modules: readonly { id: string; entries: readonly string[] }[];
  /** Why the hooks were left out, with the remedy. */
  obstacle: string | null;
}

type Spell = (...words: string[]) => string;

function teammatesStep(checkout: Checkout, command: Spell): string {
  const has = (path: string): boolean => existsSync(join(checkout.top, path));
  const { addHusky, runHusky, afterInstall } = packageManagerOf(checkout.top);
  const script = `"${afterInstall}": "husky" among the scripts of package.json`;
  const byHand = `Each teammate gets the hooks by running ${command('install')} once.`;
  if (has('.husky')) return `Teammates get the hooks through husky: commit .husky/, and keep ${script}.`;
  if (findSources(checkout, 'used').length > 0) return 'Teammates get the hooks through simple-git-hooks.';
  if (!has('package.json')) return `${byHand} With a package.json, husky could do that for them.`;
  return `${byHand} To have husky do that: \`${addHusky}\`, put ${script}, \`${runHusky}\`, then ${command('install')} and ${command('init', '--update')}, and commit .husky/.`;
}

/** The step that commits a change to a project that was there before. */
async function upkeepStep(checkout: Checkout, head: string, outcome: InitOutcome, command: Spell): Promise<string> {
  const { edits, setsUp, modules } = outcome;
  const commit = (...declaration: string[]): string =>
    `${command('declare', ...declaration)}, then \`git add -A\` and \`git commit\`.`;
  const isPolicy = ({ path }: FileEdit): boolean => path === checkout.root + POLICY_PATH;
  if (setsUp && !edits.every(isPolicy))
    return `Commit this as a project-level change: ${commit('--task-type', 'project')}`;
  const { project } = await projectAt(checkout, head).project();
  const after = new Map(modules.map(({ id, entries }) => [id, entries]));
  const cameOrWent = [...project.modules.keys(), ...after.keys()].filter(
    (id) => project.modules.has(id) !== after.has(id),
  );
  const moved = project.outline.bindings.filter(
    ({ module, entry }) => isDirectory(entry) && !after.get(module)?.includes(entry),
  );
  const named = unique([...cameOrWent, ...moved.map(({ module }) => module)]).map(shortName);
  const types = named.length > 0 ? 'compose,implement' : 'compose';
  return cameOrWent.length > 0 || edits.some(isPolicy)
    ? `Commit this as a compose change: ${commit('--add', ...named, '--task-type', types)}`
    : 'Commit this with the change that caused it. The hook says if it needs a wider declaration.';
}

export async function nextSteps(checkout: Checkout, outcome: InitOutcome): Promise<string[]> {
  const { root, mode, setsUp, obstacle } = outcome;
  const { head } = checkout;
  const fixContext = plainFixContext(checkout, { cwd: process.cwd(), root });
  const command: Spell = (...words) => `\`${commandFor(fixContext, words)}\``;
  // In a merge or a rebase, the notes say how to go on, and the other side's Modules are not this branch's to declare.
  if (!setsUp && (await homeOf(checkout, null)).operation !== null) return [];
  const commit =
    head !== null && (await hasRegistry(checkout, head))
      ? await upkeepStep(checkout, head, outcome, command)
      : 'Commit the adoption, which needs no declaration: `git add -A`, then `git commit`.';
  if (!setsUp) return [commit];
  const requireIt = 'make the job "writeset" a required check, and require code-owner review of .github/.';
  return [
    ...(obstacle === null ? [] : [`${obstacle} No commit is checked until you then run ${command('install')}.`]),
    commit,
    `Start each change with ${command('declare', 'MODULE')}, and commit as usual.`,
    mode === 'warn'
      ? `Nothing is blocked in warn mode. To end the trial, run ${command('init', '--mode', 'enforce')}. Then, on GitHub, ${requireIt}`
      : `On GitHub, ${requireIt}`,
    ...(obstacle === null ? [teammatesStep(checkout, command)] : []),
    `At any time, even before you commit, ${command('audit')} shows what the gate would have cost your history, and what to change.`,
  ];
}
