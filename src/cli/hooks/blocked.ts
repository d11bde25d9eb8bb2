import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Judged } from '../../load/judge-local.js';
import { loadReport } from '../../load/report.js';
import { settingFor } from '../../load/setting.js';
import { renderBlockedHook } from '../../render/text.js';
import { paletteFor } from '../../render/text-findings.js';
import { printError, usesColour } from '../output.js';
import type { HookCall } from './shared.js';

/** Says why a hook stops `action`, with commands that work from the folder where the user ran Git. */
export async function printBlocked(
  { checkout, root }: HookCall,
  { span, loaded, judgement }: Judged,
  action: string,
): Promise<void> {
  const userFolder = resolve(checkout.top, process.env.GIT_PREFIX ?? '');
  const cwd = process.env.GIT_PREFIX !== undefined && existsSync(userFolder) ? userFolder : process.cwd();
  const setting = await settingFor(checkout, span, judgement, {
    cwd,
    root: root === undefined ? undefined : resolve(root),
  });
  const report = await loadReport(loaded, judgement, setting);
  printError(renderBlockedHook(report, action, { palette: paletteFor(usesColour('stderr')), setting }));
}
