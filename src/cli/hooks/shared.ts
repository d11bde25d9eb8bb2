import { Failure } from '../../failure.js';
import { NO_BASE } from '../../load/base-branch.js';
import { type Checkout, openCheckout } from '../../load/checkout.js';
import { NOT_SET_UP } from '../../load/compare.js';
import { hasRegistry, NO_MERGE_BASE } from '../../load/span.js';
import { REGISTRY_PATH } from '../../model/paths.js';

export const NOT_SET_UP_NOTE = `this branch has no ${REGISTRY_PATH}, so nothing was checked`;

export interface HookCall {
  checkout: Checkout;
  /** What Git passed. */
  operands: string[];
  root: string | undefined;
}

/** A hook takes `--root DIR` beside Git's own arguments. */
export async function openHook(args: readonly string[]): Promise<HookCall> {
  const at = args.indexOf('--root');
  const root = at === -1 ? undefined : args[at + 1];
  return {
    checkout: await openCheckout(process.cwd(), root),
    operands: at === -1 ? [...args] : args.toSpliced(at, 2),
    root,
  };
}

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
