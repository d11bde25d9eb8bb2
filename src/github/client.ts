import { defaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import * as z from 'zod';
import { VERSION } from '../build.js';
import { lazy } from '../model/collections.js';

export interface Connection {
  token: string;
  /** Asked when a team is first looked up or requested. Null falls back to `token`. */
  teamToken(): string | null;
  apiUrl: string;
  graphqlUrl: string;
  owner: string;
  repo: string;
}

export interface GitHub {
  octokit: Octokit;
  /** For the calls about teams, which the workflow's token cannot see. */
  teamOctokit(): Octokit;
  graphqlUrl: string;
  /** The parameters that name the repository in a route. */
  repo: { owner: string; repo: string };
}

export const RETRIES = 3;
export const RETRY_BASE_MS = 400;
const TIMEOUT_MS = 30_000;
const LONGEST_WAIT_SECONDS = 120;
/** Anything shorter is a placeholder, and would be found inside ordinary words. */
const SHORTEST_SECRET = 8;

/** The plugin would put up to three seconds between writes. A run's are serial, and fewer than a minute's allowance. */
const UNSPACED = { key: () => ({ schedule: async () => undefined }) };

const waitsOutLimit = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean =>
  seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;

const IGNORE = (): void => undefined;

const withRetryAfter = z.object({
  status: z.literal([403, 429]),
  response: z.object({ headers: z.object({ 'retry-after': z.string() }) }),
});

/** Prepares errors for the plugins above it, and for being shown. */
const tidyErrors = (token: string) => (octokit: Pick<Octokit, 'hook'>) => {
  octokit.hook.error('request', (error) => {
    if (token.length >= SHORTEST_SECRET) error.message = error.message.replaceAll(token, '***');
    // The throttling plugin goes by these words, and a `retry-after` header means the same.
    if (withRetryAfter.safeParse(error).success && !/secondary rate/i.test(error.message))
      error.message += ' (secondary rate limit)';
    throw error;
  });
};

/** Octokit takes a body that breaks off for an empty one. Read here, it is a fault of the request, and is retried. */
const readingWhole =
  (send: typeof fetch): typeof fetch =>
  async (url, init) => {
    const response = await send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const body = await response.arrayBuffer();
    const { status, statusText, headers } = response;
    return new Response(body.byteLength > 0 ? body : null, { status, statusText, headers: [...headers] });
  };

function clientFor(token: string, apiUrl: string): Octokit {
  const throttle = {
    write: UNSPACED,
    notifications: UNSPACED,
    onRateLimit: waitsOutLimit,
    onSecondaryRateLimit: waitsOutLimit,
  };
  const Client = Octokit.plugin(tidyErrors(token), throttling, retry).defaults((options: object) => ({
    ...options,
    throttle,
  }));
  // The toolkit's fetch honours the runner's proxy settings.
  const send: typeof fetch = defaults.request?.fetch ?? fetch;
  return new Client({
    auth: token,
    baseUrl: apiUrl,
    userAgent: `writeset/${VERSION}`,
    request: { fetch: readingWhole(send) },
    retry: { retries: RETRIES, retryAfterBaseValue: RETRY_BASE_MS },
    log: { debug: IGNORE, info: IGNORE, warn: IGNORE, error: IGNORE },
  });
}

export function connect({ token, teamToken, apiUrl, graphqlUrl, owner, repo }: Connection): GitHub {
  const teamOctokit = lazy(() => clientFor(teamToken() ?? token, apiUrl));
  return { octokit: clientFor(token, apiUrl), teamOctokit, graphqlUrl, repo: { owner, repo } };
}
