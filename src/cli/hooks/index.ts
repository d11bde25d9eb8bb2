import type { ExitCode } from '../output.js';
import { type HookCall, openHook } from './call.js';
import { preCommit } from './pre-commit.js';

type GitHook = (operands: string[], root: string | undefined) => Promise<ExitCode>;

/** The hook's own code loads while Git answers the first questions. */
const loading =
  (load: () => Promise<(call: HookCall) => Promise<ExitCode>>): GitHook =>
  async (operands, root) => {
    const [call, hook] = await Promise.all([openHook(operands, root), load()]);
    return hook(call);
  };

export const GIT_HOOKS = new Map<string, GitHook>([
  ['pre-commit', preCommit],
  ['commit-msg', loading(async () => (await import('./commit-msg.js')).commitMsg)],
  ['pre-push', loading(async () => (await import('./pre-push.js')).prePush)],
]);
