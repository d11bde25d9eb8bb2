// Judges many commits one after another. Each starts from what its parent's check has read.
import type { ListedCommit } from '../git/history.js';
import { type OwnMerge, ownMerges } from '../git/own-merge.js';
import { specsOf } from '../judge/comparison.js';
import { hasRegistry } from '../read/commit-project.js';
import type { TreePair } from '../read/comparison.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Invocation } from '../sources/local/fix-context.js';
import { listedRevisions, type RevertedCommits } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import { revertedBy } from '../sources/local/trailers.js';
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

/** What Git is asked once for all the commits. */
interface Prepared {
  merges: ReadonlyMap<string, OwnMerge>;
  reverted: RevertedCommits;
}

export class CommitSeries {
  private readonly checkout: Checkout;
  private readonly branch: string | null;
  private readonly invocation: Invocation;
  private readonly prepared: Prepared;
  private readonly projects = new Map<string | null, KnownProject>();

  private constructor(checkout: Checkout, branch: string | null, invocation: Invocation, prepared: Prepared) {
    this.checkout = checkout;
    this.branch = branch;
    this.invocation = invocation;
    this.prepared = prepared;
  }

  static async of(
    checkout: Checkout,
    commits: readonly ListedCommit[],
    branch: string | null,
    invocation: Invocation,
  ): Promise<CommitSeries> {
    const [merges, reverted] = await Promise.all([ownMerges(checkout, commits), revertedBy(checkout.git, commits)]);
    return new CommitSeries(checkout, branch, invocation, { merges, reverted });
  }

  private async anyHasRegistry(commits: readonly (string | null)[]): Promise<boolean> {
    if (commits.some((commit) => this.projects.has(commit))) return true;
    for (const commit of commits) if (await hasRegistry(this.checkout, commit)) return true;
    return false;
  }

  /** The commit is its own change, and its own trailers come first. Null if neither side of it has a project. */
  async check(listed: ListedCommit, options?: PipelineOptions): Promise<CheckResult | null> {
    const { checkout, branch, invocation, projects } = this;
    const { merges, reverted } = this.prepared;
    const { commit, parents } = listed;
    if (!(await this.anyHasRegistry([commit, ...parents]))) return null;
    const revisions = await listedRevisions(checkout, listed, branch, merges.get(commit));
    if (!(await this.anyHasRegistry([commit, revisions.baseCommit]))) return null;
    const known = { ...revisions, reverted, baseProject: projects.get(revisions.baseCommit) };
    const order = ['trailers', 'environment', 'branch', 'workspace'] as const;
    const result = await checkChange(localSource(checkout, known, { order, invocation }), options);
    const project = headProjectOf(result);
    if (project) projects.set(commit, project);
    for (const old of [...projects.keys()].slice(0, -MOST_KEPT)) projects.delete(old);
    return result;
  }
}
