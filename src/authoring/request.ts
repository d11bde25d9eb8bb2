// What the user typed, checked against the project.

import { refusal } from '../edit/file-edit.js';
import { DIRECTORY_MODE, isRegularFile } from '../git/tree.js';
import { repositoryPath } from '../git/worktree/user-path.js';
import { unique } from '../model/collections.js';
import { moduleNamed, nearest, shortName } from '../model/identity.js';
import type { ModuleOutline } from '../model/outline.js';
import { pathFault } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { notSetUp } from '../read/comparison.js';
import type { HeadProject } from '../read/head-project.js';
import { ignoredAmong } from './ignored.js';
import type { ProjectPlan } from './plan.js';

export async function existingProject(plan: ProjectPlan): Promise<HeadProject> {
  const head = await plan.project();
  if (!head.hasRegistry) throw notSetUp(plan.root);
  return head;
}

export function requestedModule({ modules }: Project, name: string): ModuleOutline {
  const module = modules.get(moduleNamed(name, (id) => modules.has(id)) ?? '');
  if (module) return module;
  const likely = nearest(shortName(name), [...modules.keys()].map(shortName));
  throw refusal(
    `there is no Module "${name}". ${likely === null ? 'Create' : `Did you mean ${likely}? Or create`} it with \`writeset new module\`.`,
  );
}

/** A path typed in the current folder, from the project root. */
export function requestedPath({ checkout, root }: ProjectPlan, typed: string): string {
  const fromTop = repositoryPath(checkout.top, process.cwd(), typed);
  if (typed === '' || `${fromTop}/` === (root || '/'))
    throw refusal(`"${typed}" is the whole project, which holds the specs too. Name a path inside it.`);
  if (fromTop === null || !fromTop.startsWith(root))
    throw refusal(`${typed} is outside the project. Name a path inside it.`);
  const path = fromTop.slice(root.length);
  const fault = pathFault(path);
  if (fault !== null)
    throw refusal(`${typed} ${fault}, so no spec file can name it. Rename it, or name a folder above it.`);
  return path;
}

async function whyAbsent(plan: ProjectPlan, path: string): Promise<string> {
  if (!plan.holdsFiles(path)) return 'does not exist, or is an empty folder. Create a file there first';
  const [line] = (await ignoredAmong(plan, [path, `${path}/any`])).values();
  if (line !== undefined) return `is ignored by ${line}. Only what Git tracks or would add can be bound`;
  return 'holds nothing that this repository tracks or would add. Check its letter case, and that it is not ignored or inside a submodule';
}

/** Paths that must exist, spelled as entries. */
export async function requestedEntries(plan: ProjectPlan, typed: readonly string[]): Promise<string[]> {
  const requests = typed.map((text) => ({ text, path: requestedPath(plan, text) }));
  const found = await plan.tree.find(requests.map(({ path }) => path));
  const entries: string[] = [];
  for (const { text, path } of requests) {
    const entry = found.get(path);
    if (!entry) throw refusal(`${text} ${await whyAbsent(plan, path)}.`);
    if (text.endsWith('/') && isRegularFile(entry)) throw refusal(`${text} is a file. Remove the slash.`);
    entries.push(entry.mode === DIRECTORY_MODE ? `${path}/` : path);
  }
  return unique(entries);
}
