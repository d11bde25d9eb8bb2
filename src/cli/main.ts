#!/usr/bin/env node
import { isAgentName } from '../model/agents.js';
import { PROBE_VARIABLE, probeAnswer } from '../setup/probe-answer.js';
// The command's entry point. A hook skips the command line parser, and each part is loaded only when it is used.
import { GIT_HOOKS } from './hooks/index.js';
import { EXIT, type ExitCode, print, printError, runToExit } from './output.js';

const args = process.argv.slice(2);

async function dispatch(): Promise<ExitCode> {
  const [command, name = '', ...rest] = args;
  const isHook = command === 'hook' && !rest.includes('--help') && !rest.includes('-h');
  const gitHook = isHook ? GIT_HOOKS.get(name) : undefined;
  if (gitHook && process.env[PROBE_VARIABLE]) {
    printError(`${probeAnswer(name)}\n`);
    return EXIT.blocked;
  }
  if (gitHook) return gitHook(rest);
  if (!isHook || !isAgentName(name)) return (await import('./program.js')).runProgram(args);
  const answer = await (await import('../agent/hook.js')).answerAgent(name, rest);
  if (answer !== '') print(answer);
  return EXIT.ok;
}

runToExit(args, dispatch);
