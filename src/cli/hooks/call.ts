import { REGISTRY_PATH } from '../../model/paths.js';
import { type Checkout, openCheckout } from '../../sources/local/clone.js';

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
