import { canWeakenGate } from '../../model/gate-files.js';
import { modulePolicy } from '../../model/policy.js';
import type { Comparison } from '../comparison.js';
import { type ClaimedChange, involvesSubmodule } from './claims.js';

export type Unbound = 'unclaimed' | 'existing' | 'planted' | 'reserved' | 'codeowners';

const isSensitive = (path: string): boolean => /(?:^|\/)(?:\.|CODEOWNERS(?:\/|$))/.test(path) || canWeakenGate(path);

/** GitHub reads it from `docs/` too, where it would let that folder's Module choose who approves the high-risk ones. */
function choosesApprovers({ root, base }: Comparison, { change, inBase }: ClaimedChange): boolean {
  const { policy } = base.project;
  return (
    root + change.path === 'docs/CODEOWNERS' &&
    change.before === null &&
    policy.modules.some(({ risk }) => risk === 'high') &&
    !inBase.some(({ module }) => modulePolicy(policy, module)?.risk === 'high')
  );
}

/** Row 7: a change may create an ordinary file and bind it at once, but not take over a file or plant a workflow. */
export function whyUnbound(comparison: Comparison, claimed: ClaimedChange): Unbound | null {
  const [{ base }, { change, inBase, inHead, addedEntries }] = [comparison, claimed];
  const isPlanted = (path: string, isSubmodule = false): boolean =>
    isSensitive(path) && base.project.entriesCovering(path, isSubmodule).length === 0;
  // Once a pending entry has landed, it covers the file that the next change creates.
  if (addedEntries.some(({ entry, isPending }) => isPending && isPlanted(entry))) return 'reserved';
  if (inBase.length > 0) return choosesApprovers(comparison, claimed) ? 'codeowners' : null;
  if (change.before) return 'existing';
  if (isPlanted(change.path, involvesSubmodule(change))) return 'planted';
  return inHead.length === 0 ? 'unclaimed' : null;
}
