import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadReport } from '../../read/lines.js';
import { renderBlockedHook } from '../../report/render/text.js';
import { paletteFor } from '../../report/render/text-findings.js';
import { settingFor } from '../../sources/local/fix-context.js';
import type { Judged } from '../../sources/local/source.js';
import { printError, usesColour } from '../output.js';
import type { HookCall } from './call.js';

/** Says why a hook stops `action`, with commands that work from the folder where the user ran Git. */
export async function printBlocked(
  { checkout, root }: HookCall,
  { revisions, loaded, verdict }: Judged,
  action: string,
): Promise<void> {
  const userFolder = resolve(checkout.top, process.env.GIT_PREFIX ?? '');
  const cwd = process.env.GIT_PREFIX !== undefined && existsSync(userFolder) ? userFolder : process.cwd();
  const fixContext = await settingFor(checkout, revisions, verdict, {
    cwd,
    root: root === undefined ? undefined : resolve(root),
  });
  const report = await loadReport(loaded, verdict, fixContext);
  printError(renderBlockedHook(report, action, { palette: paletteFor(usesColour('stderr')), fixContext }));
}
