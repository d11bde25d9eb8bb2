import type { GitConfig } from './config.js';
import type { Git } from './git.js';

/** Under this many, Git's own fetch of each missing blob is quick enough. */
const FEWEST_TO_BATCH = 8;

const promisorOf = (config: GitConfig): string | undefined =>
  config.get('extensions.partialclone') ??
  [...config].flatMap(([key, value]) => (value === 'true' && /^remote\.(.+)\.promisor$/.exec(key)?.[1]) || [])[0];

/** In a partial clone, fetches the missing blobs of a batch at once. Left to itself, Git makes a request for each. */
export async function fetchPromised(git: Git, config: GitConfig, oids: readonly string[]): Promise<void> {
  const remote = oids.length < FEWEST_TO_BATCH ? undefined : promisorOf(config);
  if (remote === undefined) return;
  const flags = [
    '--no-tags',
    '--no-write-fetch-head',
    '--no-recurse-submodules',
    '--no-auto-gc',
    '--filter=blob:none',
    '--stdin',
  ];
  // A failure needs no report here: reading a blob that is still missing gives one.
  await git.attempt(['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', ...flags, '--', remote], `${oids.join('\n')}\n`);
}
