import type { Comparison } from '../comparison.js';
import { type ClaimedChange, involvesSubmodule } from './claims.js';

export type Unbound = 'unclaimed' | 'existing' | 'planted';

const isSensitive = (path: string): boolean => /(?:^|\/)(?:\.|CODEOWNERS(?:\/|$))/.test(path);

/** Row 7: a change may create an ordinary file and bind it at once, but not take over a file or plant a workflow. */
export function whyUnbound({ base }: Comparison, { change, inBase, inHead }: ClaimedChange): Unbound | null {
  if (inBase.length > 0) return null;
  if (change.before) return 'existing';
  if (isSensitive(change.path) && base.project.entriesCovering(change.path, involvesSubmodule(change)).length === 0)
    return 'planted';
  return inHead.length === 0 ? 'unclaimed' : null;
}
