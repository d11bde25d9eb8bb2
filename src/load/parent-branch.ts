import { Failure } from '../failure.js';
import { LOCAL_BRANCHES, REMOTE_BRANCHES } from '../git/repository.js';
import { missingBase, namedBase } from './base-branch.js';
import type { Checkout } from './checkout.js';

/** The name to store for the branch that `branch` is stacked on. A parent's commits are not judged, so it is checked. */
export async function parentNamed(checkout: Checkout, branch: string | null, revision: string): Promise<string> {
  if (process.env.WRITESET_MODULES) {
    throw new Failure(
      'usage',
      'A base would take commits out of the boundary that WRITESET_MODULES sets. Ask whoever set it to declare the base.',
    );
  }
  const parent = await namedBase(checkout, revision);
  if (!parent) throw missingBase(`The base "${revision}" is not in this clone`);
  const remotes = ['origin', checkout.config.get(`branch.${branch}.remote`) ?? 'origin'];
  const ownNames = [LOCAL_BRANCHES + branch, ...remotes.map((remote) => `${REMOTE_BRANCHES}${remote}/${branch}`)];
  if (ownNames.includes(parent.name))
    throw new Failure('usage', 'A branch cannot be its own base. Name the branch that it is stacked on.');
  return parent.name;
}
