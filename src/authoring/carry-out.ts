// Every command that writes goes this way: plan, lay out for the formatter, check the planned tree, write, stage.
import { dirname, join } from 'node:path';
import { type FileEdit, refusal } from '../edit/file-edit.js';
import { removeEmptyFolders } from '../edit/journal.js';
import { restyled } from '../edit/restyle.js';
import { asWriter, refuseObstacles } from '../edit/writer.js';
import { allStructureFindings, withNewFaults } from '../judge/structure.js';
import { unique } from '../model/collections.js';
import type { Checkout } from '../sources/local/clone.js';
import { ignoredAmong } from './ignored.js';
import { type PlanResult, ProjectPlan } from './plan.js';

export interface WriteOptions {
  dryRun?: boolean;
  stage?: boolean;
}

const MOST_REASONS = 5;

/** An old fault stops nothing, so that a project can be mended one command at a time. */
async function refuseNewFaults(plan: ProjectPlan, { intends }: PlanResult): Promise<void> {
  const errors = allStructureFindings(await plan.snapshot()).filter(
    (finding) => finding.severity === 'error' && !intends?.(finding),
  );
  if (errors.length === 0) return;
  const before = plan.unedited;
  const old = (await before.project()).hasRegistry ? allStructureFindings(await before.snapshot()) : [];
  const reasons = withNewFaults(errors, old).map(
    ({ rule, place, message, isCause }) => `${isCause ? `${place?.path} ` : ''}${message} (${rule})`,
  );
  if (reasons.length === 0) return;
  const more = reasons.length > MOST_REASONS ? `; and ${reasons.length - MOST_REASONS} more` : '';
  throw refusal(
    `the project would be invalid: ${reasons.slice(0, MOST_REASONS).join('; ')}${more}. \`writeset explain RULE\` says how to satisfy a rule.`,
  );
}

async function refuseIgnored(plan: ProjectPlan): Promise<void> {
  const created = plan.edits.filter(({ before }) => before === null).map(({ path }) => path);
  for (const [path, line] of await ignoredAmong(plan.fromTop, created)) {
    throw refusal(
      `${line} makes Git ignore ${path}, which must be committed. Narrow that line, or add a "!" line below it.`,
    );
  }
}

export type WithEdits<T> = T & { edits: FileEdit[] };

async function checkedPlan<T extends PlanResult>(
  checkout: Checkout,
  planner: (plan: ProjectPlan) => Promise<T>,
): Promise<WithEdits<T>> {
  const plan = await ProjectPlan.of(checkout);
  const result = await planner(plan);
  const { edits, notes } = await restyled(checkout, plan.edits);
  if (edits.length > 0) {
    refuseObstacles(checkout.top, edits);
    await refuseIgnored(plan);
    await refuseNewFaults(plan, result);
  }
  return { ...result, notes: [...result.notes, ...notes], edits };
}

async function stage({ git }: Checkout, paths: readonly string[]): Promise<void> {
  const input = unique(paths).map((path) => `${path}\0`);
  if (input.length > 0) await git.run(['update-index', '--add', '--remove', '-z', '--stdin'], input.join(''));
}

export function carryOut<T extends PlanResult>(
  checkout: Checkout,
  options: WriteOptions,
  planner: (plan: ProjectPlan) => Promise<T>,
): Promise<WithEdits<T>> {
  if (options.dryRun) return checkedPlan(checkout, planner);
  return asWriter(checkout, async (write) => {
    const done = await checkedPlan(checkout, planner);
    write('project', done.edits);
    removeEmptyFolders(done.edits.flatMap(({ path, after }) => (after ? [] : join(checkout.top, dirname(path)))));
    const held = (done.alsoStage ?? []).map((path) => checkout.root + path);
    if (options.stage) await stage(checkout, [...done.edits.map(({ path }) => path), ...held]);
    return done;
  });
}
