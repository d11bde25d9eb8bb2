import type { ExitCode } from '../output.js';
import { preCommit } from './pre-commit.js';

type Hook = (args: readonly string[]) => Promise<ExitCode>;

export const GIT_HOOKS = new Map<string, Hook>([
  ['pre-commit', preCommit],
  ['commit-msg', async (args) => (await import('./commit-msg.js')).commitMsg(args)],
  ['pre-push', async (args) => (await import('./pre-push.js')).prePush(args)],
]);
