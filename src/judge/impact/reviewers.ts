import { unique } from '../../model/collections.js';
import type { CodeOwners } from '../../model/formats/codeowners.js';
import { modulePolicy } from '../../model/policy.js';
import type { Comparison } from '../comparison.js';

/** Who reviews a Module: the policy's list, or else the base's CODEOWNERS for its entries. */
export function reviewersOf(
  { base, head, root }: Pick<Comparison, 'base' | 'head' | 'root'>,
  codeOwners: CodeOwners,
  module: string,
): string[] {
  const named = modulePolicy(base.project.policy, module)?.reviewers;
  if (named) return named;

  // The base's entries, so that a change cannot choose its own reviewers by binding a path.
  const project = base.project.modules.has(module) ? base.project : head.project;
  const entries = project.entriesOf(module).map(({ entry }) => entry);
  const paths = entries.length > 0 ? entries : (project.modules.get(module)?.documents ?? []);
  return unique(paths.flatMap((path) => codeOwners.ownersOf(root + path)));
}
