// An agent's hooks also run where there is no project, such as on an old branch. There they have nothing to say.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hasCode } from '../failure.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { type Checkout, openCheckout } from '../sources/local/clone.js';
import { isOutsideWriteset } from '../sources/local/revisions.js';

export async function openIfRepository(cwd: string, root?: string): Promise<Checkout | null> {
  try {
    return await openCheckout(cwd, root);
  } catch (error) {
    if (hasCode(error, 'not-a-repository')) return null;
    throw error;
  }
}

/** A repository that one call of a hook opens once. Each user of it says in its own way why it could not be opened. */
export type Opening = Promise<Checkout | null>;

export const holdsProject = ({ top, root }: Checkout): boolean => existsSync(join(top, root, REGISTRY_PATH));

export async function unlessNotSetUp<T>(checkout: Checkout, work: () => Promise<T>): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    if (!holdsProject(checkout) && (await isOutsideWriteset(error, checkout))) return null;
    throw error;
  }
}
