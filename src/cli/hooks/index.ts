import type { ExitCode } from '../output.js';
import type { HookCall } from './call.js';
import { preCommit } from './pre-commit.js';
export const GIT_HOOKS = new Map<string, (call: HookCall) => Promise<ExitCode>>([
  ['pre-commit', preCommit],
  ['commit-msg', async (call) => (await import('./commit-msg.js')).commitMsg(call)],
  ['pre-push', async (call) => (await import('./pre-push.js')).prePush(call)],
]);
