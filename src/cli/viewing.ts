// What `map` and `audit` share: both show the working tree's project, and both can write a page.
import { blockedReport } from '../check/reports.js';
import { readWorkingProject, type WorkingProject } from '../check/validate.js';
import { Failure } from '../failure.js';
import type { Depth } from '../read/comparison.js';
import type { FixContext } from '../report/fixes/context.js';
import { renderFindings } from '../report/render/text.js';
import { paletteFor } from '../report/render/text-findings.js';
import type { Checkout } from '../sources/local/clone.js';
import { openForReport, printFindings, type RootOptions } from './command.js';
import { EXIT, type ExitCode, printError, usesColour } from './output.js';

export interface ViewOptions extends RootOptions {
  format: 'text' | 'json' | 'mermaid' | 'html';
}

export interface View {
  checkout: Checkout;
  fixContext: FixContext;
  working: WorkingProject;
}

/** Calls `show` if the project can be read, and else says why not. */
export async function viewProject(
  options: ViewOptions,
  depth: Depth | undefined,
  show: (view: View) => Promise<void>,
): Promise<ExitCode> {
  const { format } = options;
  if (format === 'html' && process.stdout.isTTY)
    throw new Failure('usage', 'The page is for a browser. Add `> page.html` to the command, and open that file.');
  const { checkout, fixContext } = await openForReport(options);
  const working = await readWorkingProject(checkout, depth);
  if (working.unreadable.length === 0) {
    await show({ checkout, fixContext, working });
    return EXIT.ok;
  }
  const report = await blockedReport(working.trees, working.unreadable, fixContext);
  if (format === 'text' || format === 'json') return printFindings(report, fixContext, { format });
  // The other formats are redirected to a file, where nobody would see this.
  printError(renderFindings(report, '', { palette: paletteFor(usesColour('stderr')), fixContext }));
  return EXIT.blocked;
}
