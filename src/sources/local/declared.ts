// What is declared at one moment, in a form that can be stored, to tell later whether an agent widened it.
import { branchDeclaration, formatBranchDeclaration, parseBranchDeclaration } from '../../declaration/branch.js';
import { wideningsOf } from '../../declaration/widening.js';
import { unique } from '../../model/collections.js';
import type { Checkout } from './clone.js';
import { localDeclaration } from './declaration.js';
import { lenientRevisions } from './revisions.js';

/** The branch's own counts even while the environment outranks it, since it outlasts the agent. */
export interface Declared {
  inForce: string;
  ofBranch: string;
}

export async function readDeclared(checkout: Checkout): Promise<Declared> {
  const raw = await localDeclaration(checkout, await lenientRevisions(checkout, { kind: 'worktree' }));
  return {
    inForce: formatBranchDeclaration({ fields: raw?.fields ?? {}, base: null }),
    ofBranch: formatBranchDeclaration(branchDeclaration(checkout.config, checkout.branch)),
  };
}

export const wideningsBetween = (before: Declared, after: Declared): string[] =>
  unique(
    (['inForce', 'ofBranch'] as const).flatMap((key) =>
      wideningsOf(parseBranchDeclaration(before[key]), parseBranchDeclaration(after[key])),
    ),
  );
