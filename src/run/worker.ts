// A worker over its rounds: a client, which is resumed, or a plain command, which is run again.
import { type Failure, toFailure } from '../failure.js';
import type { Environment } from '../git/git.js';
import { RESULT_VARIABLE, type RunAgent } from '../model/run.js';
import { readClaim, type WorkerClaim, withResultFile } from './claim.js';
import { CLIENTS, type Heard, hear } from './clients.js';
import { launch } from './process.js';

export interface WorkerOptions {
  agent: RunAgent | undefined;
  /** The whole command, or with `agent` that client's further arguments. */
  words: readonly string[];
  /** For each round. */
  seconds: number | undefined;
  interrupt: AbortSignal;
  /** Takes a client's output. A plain command writes to standard error by itself. */
  log(line: string): void;
}

/** Words a round's input. A worker that is resumed has its brief already. */
export type Prompt = (resultFile: string, isResumed: boolean) => string;

export interface Said {
  /** Null if it wrote no result. */
  claim: WorkerClaim | null;
  /** A client's last message. */
  lastWords: string | null;
  failure: Failure | null;
}

/** Runs one round. */
export type Worker = (prompt: Prompt) => Promise<Said>;

export function newWorker(options: WorkerOptions, projectRoot: string, boundary: Environment): Worker {
  const { agent, words, seconds, interrupt, log } = options;
  let session: string | null = null;
  return (prompt) =>
    withResultFile(projectRoot, async (resultFile) => {
      let heard: Heard = { session: null, lastWords: null };
      const failure = await launch({
        command: agent ? CLIENTS[agent].command(session, words) : words,
        cwd: projectRoot,
        variables: { ...boundary, [RESULT_VARIABLE]: resultFile },
        input: prompt(resultFile, session !== null),
        seconds,
        interrupt,
        onLine:
          agent &&
          ((line) => {
            heard = hear(agent, heard, line);
            log(line);
          }),
      });
      session = heard.session ?? session;
      const { lastWords } = heard;
      try {
        return { claim: readClaim(projectRoot, resultFile), lastWords, failure };
      } catch (error) {
        return { claim: null, lastWords, failure: failure ?? toFailure(error) };
      }
    });
}
