import { gitIn } from '../../git/repository.js';
import { diffIndex } from '../../git/worktree/raw-diff.js';
import type { ExitCode } from '../output.js';
import { openHook } from './call.js';

type GitHook = (operands: string[], root: string | undefined) => Promise<ExitCode>;

// Each hook's own code loads while Git is answering the first questions.

const preCommit: GitHook = async (operands, root) => {
  // Reading the index takes longest, so it starts before the base is known. A --root may lie in another repository.
  const staged = root === undefined ? diffIndex(gitIn(process.cwd()), 'HEAD') : undefined;
  // It fails before the first commit, where nobody waits for it.
  staged?.catch(() => undefined);
  const [call, hook] = await Promise.all([openHook(operands, root), import('./pre-commit.js')]);
  return hook.preCommit(call, staged);
};

const commitMsg: GitHook = async (operands, root) => {
  const [call, hook] = await Promise.all([openHook(operands, root), import('./commit-msg.js')]);
  return hook.commitMsg(call);
};

const prePush: GitHook = async (operands, root) => {
  const [call, hook] = await Promise.all([openHook(operands, root), import('./pre-push.js')]);
  return hook.prePush(call);
};

export const GIT_HOOKS = new Map([
  ['pre-commit', preCommit],
  ['commit-msg', commitMsg],
  ['pre-push', prePush],
]);
