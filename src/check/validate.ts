// The working tree's project by itself, with no base branch and no declaration.

import type { Snapshot } from '../judge/comparison.js';
import type { Finding } from '../judge/finding.js';
import { underMode } from '../judge/judge.js';
import { undeclaredIn } from '../judge/rules/imports.js';
import { unreadableFindings } from '../judge/rules/project.js';
import { unresolvedIn } from '../judge/rules/verifies.js';
import { allStructureFindings } from '../judge/structure.js';
import type { Depth, TreePair } from '../read/comparison.js';
import { notSetUp, projectTrees, readComparison } from '../read/comparison.js';
import { boundFiles, readDependencies } from '../read/dependencies.js';
import { readAllVerifications } from '../read/verifications.js';
import type { FixContext } from '../report/fixes/context.js';
import type { FindingsReport } from '../report/report.js';
import type { Checkout } from '../sources/local/clone.js';
import { againstHead } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import { findingsReport } from './reports.js';

export interface WorkingProject {
  trees: TreePair;
  head: Snapshot;
  /** Why it cannot be read. Empty if it can. */
  unreadable: Finding[];
}

export async function readWorkingProject(checkout: Checkout, depth?: Depth): Promise<WorkingProject> {
  const trees = await localSource(checkout, againstHead(checkout)).trees();
  const { situation, head } = await readComparison(trees, depth);
  if (situation.kind === 'removal') throw notSetUp(checkout.root);
  return { trees, head, unreadable: situation.kind === 'unreadable' ? unreadableFindings(situation.faults) : [] };
}

/** Reports what `inspect` finds in the project, or else why it cannot be read. */
export function inspectionReport(
  { trees, head, unreadable }: WorkingProject,
  fixContext: FixContext,
  inspect: (head: Snapshot) => Finding[],
): Promise<FindingsReport> {
  return findingsReport(
    trees,
    unreadable.length > 0 ? unreadable : underMode(head.project.policy, inspect(head)),
    fixContext,
  );
}

async function undeclaredDependencies({ trees, head: { project }, unreadable }: WorkingProject): Promise<Finding[]> {
  if (unreadable.length > 0 || project.policy.imports === 'off') return [];
  const { head } = await projectTrees(trees);
  return undeclaredIn(trees.root, project, await readDependencies(head, trees.root, await boundFiles(head, project)));
}

async function unresolvedTests({ trees, head, unreadable }: WorkingProject): Promise<Finding[]> {
  return unreadable.length > 0 ? [] : unresolvedIn(head, await readAllVerifications(trees, head.project));
}

export async function validationReport(working: WorkingProject, fixContext: FixContext): Promise<FindingsReport> {
  const inCode = [...(await unresolvedTests(working)), ...(await undeclaredDependencies(working))];
  return inspectionReport(working, fixContext, (head) => [...allStructureFindings(head), ...inCode]);
}
