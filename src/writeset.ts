#!/usr/bin/env node
// The command's entry point. A hook skips the command line parser, and each part is loaded only when it is used.
import { GIT_HOOKS } from './cli/hooks/index.js';
import { runToExit } from './cli/output.js';

const args = process.argv.slice(2);
const [command, name = '', ...rest] = args;
const hook = command === 'hook' && !rest.includes('--help') ? GIT_HOOKS.get(name) : undefined;

runToExit(args, async () => (hook ? hook(rest) : (await import('./cli/program.js')).runProgram(args)));
