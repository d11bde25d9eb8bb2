// The repository that the first release set up. See test/fixtures/released/README.md.
import { appendFileSync, chmodSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, PROJECT, Repo, slashed } from './repo.js';

const FIXTURES = join(PROJECT, 'test/fixtures/released');

export const HOOKS = ['pre-commit', 'commit-msg', 'pre-push'].map((name) => `.git/hooks/${name}`);

const fixture = (path) => readFileSync(join(FIXTURES, path), 'utf8');

/** What a teammate would have after cloning. */
export function releasedClone() {
  const repo = Repo.init();
  repo.git('fast-import', '--quiet', { input: fixture('history.txt') });
  repo.git('checkout', '-q', '-f', 'f');
  return repo;
}

/** The same with the release's Git directory, after the package has been upgraded. */
export function releasedRepo() {
  const repo = releasedClone();
  appendFileSync(repo.path('.git/config'), fixture('git/config'));
  cpSync(join(FIXTURES, 'git/hooks'), repo.path('.git/hooks'), { recursive: true });
  for (const hook of HOOKS) chmodSync(repo.path(hook), 0o755);
  repo.write(
    '.git/writeset-command',
    fixture('git/writeset-command').replace('@BUNDLE@', slashed(CLI)).replace('@NODE@', slashed(process.execPath)),
  );
  return repo;
}
