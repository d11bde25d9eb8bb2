// What the commands that edit a project share. The planners are loaded only when one runs.
import { Option } from 'commander';
import type { PlanResult, ProjectPlan } from '../authoring/plan.js';
import { type FileEdit, verbOf } from '../edit/file-edit.js';
import { type FileChange, renderEdits } from '../report/render/edits.js';
import { type Checkout, openCheckout } from '../sources/local/clone.js';
import type { ReportOptions } from './command.js';
import { EXIT, type ExitCode, print, printJson } from './output.js';

export interface EditOptions extends ReportOptions {
  stage?: true;
}

export const stageOption = (): Option => new Option('--stage', 'also stage the files that it writes');

export const fileChanges = (edits: readonly FileEdit[]): FileChange[] =>
  edits.map((edit) => ({ path: edit.path, change: verbOf(edit) }));

/** `afterwards` is for what lies outside the working tree, and runs once the files are written. */
export async function editProject<T extends PlanResult>(
  options: EditOptions,
  planner: (plan: ProjectPlan) => Promise<T>,
  afterwards?: (checkout: Checkout, result: T) => Promise<void>,
): Promise<ExitCode> {
  const { carryOut } = await import('../authoring/carry-out.js');
  const checkout = await openCheckout(process.cwd(), options.root);
  const result = await carryOut(checkout, options, planner);
  await afterwards?.(checkout, result);
  const report = { files: fileChanges(result.edits), notes: result.notes };
  if (options.format === 'json') printJson({ version: 1, status: 'ok', ...report });
  else print(renderEdits(report));
  return EXIT.ok;
}
