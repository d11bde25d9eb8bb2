// Who reviews a Module, and each path of it that a change writes.
import { addTo, groupBy, unique } from '../../model/collections.js';
import type { CodeOwners } from '../../model/formats/codeowners.js';
import { modulePolicy } from '../../model/policy.js';
import type { Comparison } from '../comparison.js';
import type { Claim, ClaimedChange } from '../ownership/claims.js';

type Sides = Pick<Comparison, 'base' | 'head' | 'root'>;

const namedIn = ({ base }: Sides, module: string): string[] | null =>
  modulePolicy(base.project.policy, module)?.reviewers ?? null;

/** Who reviews a Module as a whole: the policy's list, or else the base's CODEOWNERS for its entries. */
export function reviewersOf(sides: Sides, codeOwners: CodeOwners, module: string): string[] {
  const { base, head, root } = sides;
  const named = namedIn(sides, module);
  if (named) return named;

  // The base's entries, so that a change cannot choose its own reviewers by binding a path.
  const project = base.project.modules.has(module) ? base.project : head.project;
  const entries = project.entriesOf(module).map(({ entry }) => entry);
  const paths = entries.length > 0 ? entries : (project.modules.get(module)?.documents ?? []);
  return unique(paths.flatMap((path) => codeOwners.ownersOf(root + path)));
}

/** Changed paths of one Module that have the same reviewers. */
export interface ReviewShare {
  reviewers: string[];
  /** From the top of the repository. */
  paths: string[];
}

function reviewersOfClaim(sides: Sides, codeOwners: CodeOwners, path: string, claim: Claim): string[] {
  // The file that overlaps an entry, or respells a path, is the author's choice, and so its owners would be too.
  if (claim.overlappedBy !== undefined) return reviewersOf(sides, codeOwners, claim.module);
  return namedIn(sides, claim.module) ?? codeOwners.ownersOf(sides.root + (claim.twin ?? path));
}

/** By Module, for each that the changes require. */
export function reviewSharesOf(
  sides: Sides,
  codeOwners: CodeOwners,
  changes: readonly ClaimedChange[],
): Map<string, ReviewShare[]> {
  const claimed = new Map<string, { path: string; reviewers: string[] }[]>();
  for (const { change, claims } of changes) {
    for (const claim of claims) {
      const reviewers = reviewersOfClaim(sides, codeOwners, change.path, claim);
      addTo(claimed, claim.module, { path: sides.root + change.path, reviewers });
    }
  }
  return new Map(
    [...claimed].map(([module, items]) => [
      module,
      [...groupBy(items, ({ reviewers }) => reviewers.join(' ')).values()].map((alike) => ({
        reviewers: alike[0]?.reviewers ?? [],
        paths: unique(alike.map(({ path }) => path)),
      })),
    ]),
  );
}
