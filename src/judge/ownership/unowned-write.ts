import type { Comparison } from '../comparison.js';
import { type ClaimedChange, involvesSubmodule } from './claims.js';

export type Unbound = 'unclaimed' | 'existing' | 'planted' | 'reserved';

const isSensitive = (path: string): boolean => /(?:^|\/)(?:\.|CODEOWNERS(?:\/|$))/.test(path);

/** Row 7: a change may create an ordinary file and bind it at once, but not take over a file or plant a workflow. */
export function whyUnbound(
  { base }: Comparison,
  { change, inBase, inHead, addedEntries }: ClaimedChange,
): Unbound | null {
  const isPlanted = (path: string, isSubmodule = false): boolean =>
    isSensitive(path) && base.project.entriesCovering(path, isSubmodule).length === 0;
  // Once a pending entry has landed, it covers the file that the next change creates.
  if (addedEntries.some(({ entry, isPending }) => isPending && isPlanted(entry))) return 'reserved';
  if (inBase.length > 0) return null;
  if (change.before) return 'existing';
  if (isPlanted(change.path, involvesSubmodule(change))) return 'planted';
  return inHead.length === 0 ? 'unclaimed' : null;
}
