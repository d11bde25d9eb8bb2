// Hands the arguments to a hook or a command. A hook skips the command line parser, and each part is loaded only when it is used.

import { parseArgs } from 'node:util';
import { GIT_HOOKS } from './cli/hooks/index.js';
import { EXIT, type ExitCode, print, printError, runToExit } from './cli/output.js';
import { isAgentName } from './model/agents.js';
import { PROBE_VARIABLE, probeAnswer } from './setup/probe-answer.js';

const args = process.argv.slice(2);
// Not strict: a hook lets through what it does not know, and a command has its own parser.
const { values, positionals } = parseArgs({
  args,
  options: {
    root: { type: 'string' },
    user: { type: 'boolean' },
    format: { type: 'string' },
    help: { type: 'boolean', short: 'h' },
  },
  strict: false,
});

async function dispatch(): Promise<ExitCode> {
  const [command, name = ''] = args;
  const isHook = command === 'hook' && !values.help;
  const root = typeof values.root === 'string' ? values.root : undefined;
  const gitHook = isHook ? GIT_HOOKS.get(name) : undefined;
  if (gitHook && process.env[PROBE_VARIABLE]) {
    printError(`${probeAnswer(name)}\n`);
    return EXIT.blocked;
  }
  if (gitHook) return gitHook(positionals.slice(2), root);
  if (!isHook || !isAgentName(name)) return (await import('./cli/program.js')).runProgram(args);
  const answer = await (await import('./agent/hook.js')).answerAgent({ name, isUsers: values.user === true }, root);
  if (answer !== '') print(answer);
  return EXIT.ok;
}

runToExit(dispatch, values.format === 'json');
