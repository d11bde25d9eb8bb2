import { type Command, InvalidArgumentError, Option } from 'commander';
import { GRANT_TYPES } from '../../check/grant.js';
import { Failure } from '../../failure.js';
import { RUN_AGENTS, type RunAgent } from '../../model/run.js';
import { paletteFor } from '../../report/render/text-findings.js';
import { openCheckout } from '../../sources/local/clone.js';
import {
  type DeclarationOptions,
  declaredFields,
  formatOption,
  newCommand,
  type ReportOptions,
  type Run,
  repeatable,
} from '../command.js';
import { EXIT, type ExitCode, print, printError, printJson, usesColour } from '../output.js';

interface RunOptions extends ReportOptions, DeclarationOptions {
  intent: string;
  agent?: RunAgent;
  timeout?: number;
}

const SECONDS_IN: Readonly<Record<string, number>> = { '': 1, s: 1, m: 60, h: 3600 };
const LONGEST_HOURS = 168;

function toSeconds(text: string): number {
  const [, amount, unit = ''] = /^(\d*\.?\d+)([smh]?)$/.exec(text) ?? [];
  const seconds = Number(amount) * (SECONDS_IN[unit] ?? 0);
  if (seconds > 0 && seconds <= LONGEST_HOURS * 3600) return seconds;
  throw new InvalidArgumentError(`Give seconds, or a time such as 20m, up to ${LONGEST_HOURS}h.`);
}

/** These no longer end the process, so that the worker is stopped and its edits are reported. */
function catchInterrupts(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}

async function runWorker(words: string[], options: RunOptions): Promise<ExitCode> {
  const { root, format, intent, agent, timeout } = options;
  if (!agent && !words[0])
    throw new Failure('usage', 'A run needs a worker. Pass --agent, or give a command after `--`.');
  if (intent.trim() === '') throw new Failure('usage', 'The intent is empty. Say in --intent what the task is.');
  const cwd = process.cwd();
  const [{ runTask }, { renderRun }] = await Promise.all([
    import('../../run/run.js'),
    import('../../report/render/run.js'),
  ]);
  const { report, fixContext } = await runTask(await openCheckout(cwd, root), {
    intent,
    fields: declaredFields(options),
    invocation: { cwd, root },
    agent,
    words,
    seconds: timeout,
    interrupt: catchInterrupts(),
    log: (line) => printError(`${line}\n`),
  });
  if (format === 'json') printJson(report);
  else print(renderRun(report, { palette: paletteFor(usesColour('stdout')), fixContext }));
  return EXIT[report.status];
}

export const runCommand = (run: Run): Command =>
  newCommand('run', 'have a coding agent or a command do one task within a grant, and report what it changed', [
    'run --modules cart --task-type specify --intent "Add coupons" --agent claude -- --permission-mode acceptEdits',
    'run --modules cart --task-type implement --intent "Add coupons" -- ./worker',
  ])
    .usage('[options] [-- words...]')
    .argument('[words...]', "the worker's command, or with --agent the client's further arguments")
    .requiredOption('--intent <text>', 'what the task is')
    .addOption(repeatable('--task-type <type>', `one of ${GRANT_TYPES}`))
    .addOption(repeatable('--modules <names>', "the task's Modules (default: the branch's)"))
    .addOption(new Option('--agent <name>', 'the client to start and resume').choices(RUN_AGENTS))
    .option('--timeout <time>', 'stop the worker if a round takes longer, such as 90 (seconds) or 20m', toSeconds)
    .addOption(formatOption())
    .action((words: string[], options: RunOptions) => run(() => runWorker(words, options)));
