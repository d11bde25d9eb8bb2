import { existsSync } from 'node:fs';
import { type FileEdit, verbOf } from '../edit/file-edit.js';
import { removeEmptyFolders } from '../edit/journal.js';
import { restyled } from '../edit/restyle.js';
import { asWriter } from '../edit/writer.js';
import { repositoryPath } from '../git/worktree/user-path.js';
import { writeConfig } from '../git/write-config.js';
import type { Checkout } from '../sources/local/clone.js';
import { ROOT_SETTING } from '../sources/local/project-root.js';

/** What `install` or `uninstall` will do. Making a plan writes nothing. */
export interface SetupPlan {
  /** In an order such that, after a kill, no hook of the user's is lost and planning again finishes the job. */
  edits: FileEdit[];
  /** A new value for the Git setting that names the project's folder. Null removes it. */
  root?: string | null;
  /** Folders to remove if the edits leave them empty. */
  emptied?: string[];
  /** What the user should know or do next. */
  notes: string[];
}

/** A path for a message: from the top of the worktree, if it is inside. */
export const shownPath = ({ top }: Checkout, path: string): string => repositoryPath(top, top, path) || path;

/** A line for each change. Paths in them are the user's text, to be escaped where they are shown. */
export function describeSetup(checkout: Checkout | null, { edits, root }: SetupPlan): string[] {
  const setting = root === null ? `unset  Git config ${ROOT_SETTING}` : `set    Git config ${ROOT_SETTING} to ${root}`;
  return [
    ...edits.map((edit) => `${verbOf(edit)} ${checkout ? shownPath(checkout, edit.path) : edit.path}`),
    ...(root === undefined ? [] : [setting]),
  ];
}

/** Makes a plan as the only writer, applies it, and returns it. */
export function applySetup(checkout: Checkout, planner: () => SetupPlan | Promise<SetupPlan>): Promise<SetupPlan> {
  const setRoot = (value: string | null): Promise<void> => writeConfig(checkout.top, ROOT_SETTING, value);
  return asWriter(checkout, async (write) => {
    const planned = await planner();
    const plan = { ...planned, edits: (await restyled(checkout, planned.edits)).edits };
    if (plan.root !== undefined) await setRoot(plan.root);
    try {
      write('hooks', plan.edits);
    } catch (error) {
      if (plan.root !== undefined) await setRoot(checkout.config.get(ROOT_SETTING) ?? null);
      throw error;
    }
    removeEmptyFolders(plan.emptied ?? []);
    return plan;
  });
}

/** The same for a client's own folder, which is in no repository. The writer keeps its lock and its journal there. */
export async function applyUserSetup(folder: string, planner: () => SetupPlan): Promise<SetupPlan> {
  const isNew = !existsSync(folder);
  const plan = await asWriter({ top: folder, gitDir: folder }, async (write) => {
    const planned = planner();
    write('hooks', planned.edits);
    return planned;
  });
  removeEmptyFolders([...(plan.emptied ?? []), ...(isNew ? [folder] : [])]);
  return plan;
}
