// Judges many commits one after another. Each starts from what its parent's check has read, and none starts a process.
import type { ListedCommit } from '../git/history.js';
import { cleanMergeTrees } from '../git/merge.js';
import { specsOf } from '../judge/comparison.js';
import { hasRegistry } from '../read/commit-project.js';
import type { TreePair } from '../read/comparison.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Invocation } from '../sources/local/fix-context.js';
import { listedRevisions } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import { type CheckResult, checkChange, type PipelineOptions } from './check-change.js';

type KnownProject = TreePair['baseProject'];

/** A parent is seldom further back than this, and each project may hold megabytes. */
const MOST_KEPT = 32;

/** Null if the head has none that can be read. */
function headProjectOf({ trees, facts: { comparison } }: CheckResult): KnownProject | null {
  const { head, situation } = comparison;
  if (situation.kind === 'unreadable' || situation.kind === 'removal') return null;
  if (head.specs === null) return trees.baseProject;
  return {
    project: async () => ({ hasRegistry: true, faults: [], project: head.project }),
    specFiles: async () => specsOf(head).files,
    readings: async () => specsOf(head).readings,
  };
}

/** The merges that are just what Git makes of their two parents. */
export async function plainMerges({ git, objects }: Checkout, commits: readonly ListedCommit[]): Promise<Set<string>> {
  const merges = commits.filter(({ parents }) => parents.length === 2);
  const expected = await cleanMergeTrees(
    git,
    merges.map(({ parents }) => parents),
  );
  const plain = new Set<string>();
  for (const [index, { commit }] of merges.entries()) {
    const [tree] = await objects.trees([`${commit}^{tree}`]);
    if (tree?.oid === expected[index]) plain.add(commit);
  }
  return plain;
}

export class CommitSeries {
  private readonly checkout: Checkout;
  private readonly branch: string | null;
  private readonly invocation: Invocation;
  private readonly projects = new Map<string | null, KnownProject>();

  constructor(checkout: Checkout, branch: string | null, invocation: Invocation) {
    this.checkout = checkout;
    this.branch = branch;
    this.invocation = invocation;
  }

  private async anyHasRegistry(commits: readonly (string | null)[]): Promise<boolean> {
    if (commits.some((commit) => this.projects.has(commit))) return true;
    for (const commit of commits) if (await hasRegistry(this.checkout, commit)) return true;
    return false;
  }

  /** The commit is its own change, and its own trailers come first. Null if neither side of it has a project. */
  async check(listed: ListedCommit, options?: PipelineOptions): Promise<CheckResult | null> {
    const { checkout, branch, invocation, projects } = this;
    const { commit, parents } = listed;
    if (!(await this.anyHasRegistry([commit, ...parents]))) return null;
    const revisions = await listedRevisions(checkout, listed, branch);
    if (!(await this.anyHasRegistry([commit, revisions.baseCommit]))) return null;
    const known = { ...revisions, baseProject: projects.get(revisions.baseCommit) };
    const order = ['trailers', 'environment', 'branch', 'workspace'] as const;
    const result = await checkChange(localSource(checkout, known, { order, invocation }), options);
    const project = headProjectOf(result);
    if (project) projects.set(commit, project);
    for (const old of [...projects.keys()].slice(0, -MOST_KEPT)) projects.delete(old);
    return result;
  }
}
