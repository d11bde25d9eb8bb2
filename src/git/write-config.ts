import { setTimeout as sleep } from 'node:timers/promises';
import { simpleGit } from 'simple-git';
import { Failure } from '../failure.js';

const ATTEMPTS = 40;
const NOT_SET = 5;

/** Sets one key of the repository's config, or removes it. Worktrees share the file, so a held lock is waited for. */
export async function writeConfig(top: string, key: string, value: string | null): Promise<void> {
  const git = simpleGit({
    baseDir: top,
    allowEnvironment: ['GIT_DIR', 'GIT_WORK_TREE'],
    allowConfig: [key],
    // simple-git takes a silent exit, or a kill, for a success.
    errors: (error, { exitCode }) =>
      error ?? (exitCode === 0 || (value === null && exitCode === NOT_SET) ? undefined : Buffer.from('it was stopped')),
  });
  const args = value === null ? ['--unset-all', key] : ['--replace-all', key, value];
  for (let attempt = 1; ; attempt += 1) {
    try {
      await git.raw(['config', '--local', ...args]);
      return;
    } catch (error) {
      const said = (error instanceof Error ? error.message : String(error)).trim();
      if (attempt === ATTEMPTS || !/lock/i.test(said)) {
        const remedy = /lock/i.test(said)
          ? 'If no Git command is running, remove config.lock from the Git directory.'
          : 'Fix that and run it again.';
        throw new Failure('git', `Git could not write ${key}: ${said}. ${remedy}`);
      }
      await sleep(10 + Math.random() * 80);
    }
  }
}
