import { Command, CommanderError } from 'commander';
import { VERSION } from '../build.js';
import { Failure } from '../failure.js';
import type { Run } from './command.js';
import { auditCommand } from './commands/audit.js';
import { bindCommand } from './commands/bind.js';
import { checkCommand } from './commands/check.js';
import { declareCommand } from './commands/declare.js';
import { doctorCommand } from './commands/doctor.js';
import { grantCommand } from './commands/grant.js';
import { hookCommand } from './commands/hook.js';
import { initCommand } from './commands/init.js';
import { installCommand } from './commands/install.js';
import { mapCommand } from './commands/map.js';
import { newCommands } from './commands/new.js';
import { ownerCommand } from './commands/owner.js';
import { explainCommand, schemaCommand } from './commands/reference.js';
import { renameCommand } from './commands/rename.js';
import { runCommand } from './commands/run.js';
import { uninstallCommand } from './commands/uninstall.js';
import { usesCommand } from './commands/uses.js';
import { registryCommand, validateCommand } from './commands/validate.js';
import { withdrawCommand } from './commands/withdraw.js';
import { EXIT, type ExitCode, print, printError } from './output.js';

const COMMANDS: readonly ((run: Run) => Command)[] = [
  declareCommand,
  checkCommand,
  withdrawCommand,
  ownerCommand,
  explainCommand,

  initCommand,
  mapCommand,
  auditCommand,
  bindCommand,
  usesCommand,
  newCommands,
  renameCommand,
  validateCommand,
  registryCommand,
  grantCommand,
  runCommand,
  schemaCommand,

  installCommand,
  uninstallCommand,
  doctorCommand,
  hookCommand,
];

/** Makes a command and those below it throw, so that wrong usage gets exit code 2 like any other failure. */
function takeOver(command: Command): void {
  command.exitOverride().configureOutput({ writeOut: print, writeErr: printError, outputError: () => undefined });
  command.commands.forEach(takeOver);
}

export async function runProgram(args: readonly string[]): Promise<ExitCode> {
  const program = new Command('writeset')
    .description('Keeps a change inside the boundary that it declares.')
    .version(VERSION)
    .addHelpText(
      'after',
      '\nExample:\n  writeset declare cart && git commit\n\nExit codes: 0 ok, 1 blocked, 2 could not check.',
    );
  let chosen: () => Promise<ExitCode> = async () => EXIT.ok;
  for (const build of COMMANDS) {
    program.addCommand(
      build((work) => {
        chosen = work;
      }),
    );
  }
  takeOver(program);
  try {
    program.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return EXIT.ok;
    if (error.code === 'commander.help') return EXIT.failed;
    const named = program.commands.find((command) => command.name() === args[0]);
    const said = error.message
      .replace(/^error: /, '')
      .replaceAll('\n', ' ')
      .replace(/\.$/, '');
    throw new Failure('usage', `${said}. See \`writeset ${named ? `${named.name()} ` : ''}--help\`.`);
  }
  return chosen();
}
