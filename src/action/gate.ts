import { conclude } from './conclude.js';
import { evaluate } from './evaluate.js';
import type { Target } from './event.js';
import type { Job } from './job.js';
import { publish } from './publish.js';

/** The required check: it passes only for `ok`. */
export async function gate(job: Job, target: Target): Promise<boolean> {
  const shown = await evaluate(job, target, (evaluation) => publish(job, target, evaluation));
  const passes = shown.report.status === 'ok';
  await conclude(shown, !passes);
  return passes;
}
