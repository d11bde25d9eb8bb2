import { repositoryPath } from '../git/worktree/user-path.js';
import { writeConfig } from '../git/write-config.js';
import type { Checkout } from '../sources/local/clone.js';
import { ROOT_SETTING } from '../sources/local/project-root.js';
import { removeIfEmpty, type Step, takeSteps } from './files.js';

/** What `install` or `uninstall` will do. Making a plan writes nothing. */
export interface Plan {
  steps: Step[];
  /** A new value for the Git setting that names the project's folder. Null removes it. */
  root?: string | null;
  /** Folders to remove if the steps leave them empty. */
  emptied?: string[];
  /** What the user should know or do next. */
  notes: string[];
}

/** A path for a message: from the top of the worktree, if it is inside. */
export const shownPath = ({ top }: Checkout, path: string): string => repositoryPath(top, top, path) || path;

/** A line for each change. Paths in them are the user's text, to be escaped where they are shown. */
export function describePlan(checkout: Checkout, { steps, root }: Plan): string[] {
  const verb = ({ before, after }: Step): string => (!before ? 'create' : after ? 'update' : 'remove');
  const setting = root === null ? `unset  Git config ${ROOT_SETTING}` : `set    Git config ${ROOT_SETTING} to ${root}`;
  return [
    ...steps.map((step) => `${verb(step)} ${shownPath(checkout, step.path)}`),
    ...(root === undefined ? [] : [setting]),
  ];
}

export async function applyPlan(checkout: Checkout, { steps, root, emptied = [] }: Plan): Promise<void> {
  const setRoot = (value: string | null): Promise<void> => writeConfig(checkout.top, ROOT_SETTING, value);
  if (root !== undefined) await setRoot(root);
  try {
    takeSteps(steps);
  } catch (error) {
    if (root !== undefined) await setRoot(checkout.config.get(ROOT_SETTING) ?? null);
    throw error;
  }
  emptied.forEach(removeIfEmpty);
}
