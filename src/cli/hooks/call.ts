// What the three Git hooks share.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CheckResult } from '../../check/check-change.js';
import { REGISTRY_PATH } from '../../model/paths.js';
import type { Checkout } from '../../sources/local/clone.js';
import { openCheckout } from '../../sources/local/clone.js';
import type { Invocation } from '../../sources/local/fix-context.js';
import { printError, usesColour } from '../output.js';

export const NOT_SET_UP_NOTE = `this branch has no ${REGISTRY_PATH}, so nothing was checked`;

export interface HookCall {
  checkout: Checkout;
  /** What Git passed. */
  operands: string[];
  invocation: Invocation;
}

export async function openHook(operands: string[], root: string | undefined): Promise<HookCall> {
  const checkout = await openCheckout(process.cwd(), root);
  // Suggested commands must work from the folder where the user ran Git.
  const userFolder = resolve(checkout.top, process.env.GIT_PREFIX ?? '');
  const cwd = process.env.GIT_PREFIX !== undefined && existsSync(userFolder) ? userFolder : process.cwd();
  return { checkout, operands, invocation: { cwd, root: root === undefined ? undefined : resolve(root) } };
}

/** Says why a hook stops `action`. */
export async function printBlocked(result: CheckResult, action: string): Promise<void> {
  const { renderBlockedHook } = await import('../../report/render/text.js');
  const { paletteFor } = await import('../../report/render/text-findings.js');
  const { faultsReport } = await import('../../check/reports.js');
  const fixContext = await result.fixContext();
  const report = await faultsReport(result.trees, result, fixContext);
  printError(renderBlockedHook(report, action, { palette: paletteFor(usesColour('stderr')), fixContext }));
}
