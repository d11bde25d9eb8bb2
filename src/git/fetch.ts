// Blobless fetches into a temporary repository. The token travels only in the environment of those processes.
import { setTimeout as sleep } from 'node:timers/promises';
import { simpleGit } from 'simple-git';
import { Failure } from '../failure.js';
import type { Environment } from './git.js';

export interface Remote {
  url: string;
  /** The base64 of `user:token`. */
  credentials: string;
}

const FLAGS = ['-q', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc'];
const RETRY_DELAYS_MS = [500, 2000];
const PERMANENT = /not our ref|unadvertised object|couldn't find remote ref|not found|could not read Username|: 40\d/i;

function configVariables(settings: readonly (readonly [key: string, value: string])[]): Environment {
  const pairs = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { GIT_CONFIG_COUNT: String(settings.length), ...Object.fromEntries(pairs) };
}

/** Fetches refspecs or object ids. A `depth` asks for commits; without one, the ids are blobs. */
export async function fetchInto(
  folder: string,
  environment: Environment,
  remote: Remote,
  wanted: readonly string[],
  depth?: number,
): Promise<void> {
  // Given nothing, Git would fetch every branch, and simple-git would hang.
  if (wanted.length === 0) return;
  const header = `http.${new URL(remote.url).origin}/.extraheader`;
  const settings = [
    // An empty value drops what the runner's own config gives.
    [header, ''],
    [header, `AUTHORIZATION: basic ${remote.credentials}`],
    ['credential.helper', ''],
    ['protocol.version', '2'],
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '120'],
    // To offer a commit would claim its blobs too.
    ['fetch.negotiationAlgorithm', depth === undefined ? 'noop' : 'default'],
  ] as const;
  const variables = Object.entries({ ...environment, ...configVariables(settings) }).filter(
    ([, value]) => value !== undefined,
  );
  const git = simpleGit({
    baseDir: folder,
    allowEnvironment: variables.map(([name]) => name),
    allowConfig: settings.map(([key]) => key),
    input: () => `${wanted.join('\n')}\n`,
    // Left to itself, simple-git takes a silent non-zero exit for success.
    errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : new Error(`Git exited with ${exitCode}`)),
  }).env(Object.fromEntries(variables));
  const args = ['fetch', ...FLAGS, '--filter=blob:none', ...(depth ? [`--depth=${depth}`] : []), '--stdin', 'origin'];

  for (let attempt = 0; ; attempt += 1) {
    try {
      await git.raw(args);
      return;
    } catch (error) {
      const said = (error instanceof Error ? error.message : String(error)).trim().replace(/\s+/g, ' ').slice(0, 400);
      const delay = RETRY_DELAYS_MS[attempt];
      if (delay === undefined || PERMANENT.test(said)) {
        throw new Failure(
          'fetch',
          `Git could not fetch from ${remote.url} (${said}). Check that the workflow grants \`contents: read\`, and re-run the job.`,
        );
      }
      await sleep(delay);
    }
  }
}
