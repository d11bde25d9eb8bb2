// What `writeset declare` stored for a branch or, in a client's own worktree, for the branch that it was made from.
import { type BranchDeclaration, branchDeclaration, branchSetting } from '../../declaration/branch.js';
import { type Clone, isCheckout } from './clone.js';

export interface StoredDeclaration extends BranchDeclaration {
  /** The branch that it was stored for, if that is another. */
  takenFrom: string | null;
}

export async function storedDeclaration(clone: Clone, branch: string | null): Promise<StoredDeclaration> {
  const hasOwn = branch !== null && Boolean(clone.config.get(branchSetting(branch)));
  // Only a linked worktree that has no declaration pays for a look at the reflogs.
  const mayTake = !hasOwn && branch === clone.branch && clone.gitDir !== clone.commonDir && isCheckout(clone);
  const takenFrom = mayTake ? (await import('./client-worktree.js')).lendingBranch(clone) : null;
  return { ...branchDeclaration(clone.config, takenFrom ?? branch), takenFrom };
}
