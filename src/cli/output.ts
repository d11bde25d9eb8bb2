import { errorCode, toFailure } from '../failure.js';
import { formatJson } from '../model/json-value.js';
import { printable } from '../report/render/escape.js';
import { failedReport } from '../report/report.js';

export const EXIT = { ok: 0, blocked: 1, failed: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

type Stream = 'stdout' | 'stderr';

const watched = new Set<Stream>();
let lostOutput = false;

function write(name: Stream, text: string): void {
  const stream = process[name];
  if (!watched.has(name)) {
    watched.add(name);
    // A reader that has gone, as `head` does, changes no verdict. A report that could not be saved is a failure.
    stream.on('error', (error) => {
      if (errorCode(error) === 'EPIPE' || name === 'stderr' || lostOutput) return;
      lostOutput = true;
      process.exitCode = EXIT.failed;
      printError(`writeset: the output could not be written: ${toFailure(error).message}\n`);
    });
  }
  stream.write(text);
}

export const print = (text: string): void => write('stdout', text);

export const printError = (text: string): void => write('stderr', text);

export const printJson = (value: unknown): void => print(formatJson(value));

export function usesColour(name: Stream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process[name].isTTY === true && TERM !== 'dumb';
}

/** Runs a command. Whatever goes wrong becomes one plain message and exit code 2. */
export function runToExit(command: () => Promise<ExitCode>, asJson: boolean): void {
  // Should the work stall with nothing left to wait for, Node exits by itself, and that must not read as a pass.
  process.exitCode = EXIT.failed;
  command().then(
    (code) => {
      process.exitCode = lostOutput ? EXIT.failed : code;
    },
    (error: unknown) => {
      const failure = toFailure(error);
      if (asJson) printJson(failedReport(failure));
      else printError(`writeset: ${printable(failure.message)}\n`);
    },
  );
}
