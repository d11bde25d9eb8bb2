import type { Command } from 'commander';
import { Failure } from '../../failure.js';
import { AGENT_NAMES } from '../../model/agents.js';
import { newCommand, type Run } from '../command.js';
import { GIT_HOOKS } from '../hooks/index.js';

const NAMES = [...GIT_HOOKS.keys(), ...AGENT_NAMES].join(', ');

/** Only the help and a wrong name get here: the entry point runs a known hook without parsing the command line. */
export const hookCommand = (run: Run): Command =>
  newCommand('hook', 'run one of the hooks; Git and coding agents call this', [
    'hook pre-commit',
    'hook claude < payload.json',
  ])
    .argument('<name>', NAMES)
    .argument('[arguments...]', 'what Git passes to the hook')
    .action((name: string) =>
      run(async () => {
        throw new Failure(
          'usage',
          `Run it as \`writeset hook NAME\`, with options after the name. "${name}" must be one of ${NAMES}.`,
        );
      }),
    );
