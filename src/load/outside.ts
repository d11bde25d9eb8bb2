import { Failure } from '../failure.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { NO_BASE } from './base-branch.js';
import type { Checkout } from './checkout.js';
import { NOT_SET_UP } from './compare.js';
import { hasRegistry, NO_MERGE_BASE } from './span.js';

/**
 * Whether a failure only means that writeset is not set up on this branch. Hooks outlive a checkout of an old or
 * orphan branch, so they let it through. With no `commit`, the index is what is being judged.
 */
export async function isOutsideWriteset(error: unknown, checkout: Checkout, commit?: string): Promise<boolean> {
  if (!(error instanceof Failure)) return false;
  if (error.code === NOT_SET_UP) return true;
  if (![NO_BASE, NO_MERGE_BASE].includes(error.code) || (await hasRegistry(checkout, commit ?? checkout.head)))
    return false;
  return (
    commit !== undefined ||
    (await checkout.git.text(['ls-files', '--', `:(literal)${checkout.root}${REGISTRY_PATH}`])) === ''
  );
}
