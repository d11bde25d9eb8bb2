import { unreadableFindings } from '../judge/rules/project.js';
import type { ComparisonRequest, Loaded } from '../read/comparison.js';
import { type Checkout, openCheckout } from '../sources/local/clone.js';
import { loadWorkingTree } from '../sources/local/source.js';
import { printFindings, type ReportOptions } from './command.js';
import type { ExitCode } from './output.js';

/** Runs `work` on a readable project, and otherwise reports why it cannot be read. */
export async function ifReadable(
  checkout: Checkout,
  loaded: Loaded,
  options: ReportOptions,
  work: () => Promise<ExitCode>,
): Promise<ExitCode> {
  const { situation } = loaded.comparison;
  return situation.kind === 'unreadable'
    ? printFindings(checkout, loaded, unreadableFindings(situation.faults), '', options)
    : work();
}

/** Runs `work` on the project in the working tree, which is the comparison's head. */
export async function withWorkingProject(
  options: ReportOptions,
  depth: ComparisonRequest['depth'],
  work: (checkout: Checkout, loaded: Loaded) => Promise<ExitCode>,
): Promise<ExitCode> {
  const checkout = await openCheckout(process.cwd(), options.root);
  const loaded = await loadWorkingTree(checkout, depth);
  return ifReadable(checkout, loaded, options, () => work(checkout, loaded));
}
