import type { RawDeclaration } from '../declaration/declaration.js';
import type { PullRequestFacts } from '../judge/approval/reviews.js';
import type { Comparison } from '../judge/comparison.js';
import type { Facts } from '../judge/facts.js';
import type { Verdict } from '../judge/judge.js';
import type { CatchUp } from '../read/catch-up.js';
import type { TreePair } from '../read/comparison.js';
import type { FixContext } from '../report/fixes/context.js';
/** Where a change comes from. A commit, the index, a pull request and an agent's edit differ in nothing else. */
export interface ChangeSource {
  trees(): Promise<TreePair>;
  /** Null if nothing gives one. */
  declaration(comparison: Comparison): Promise<RawDeclaration | null>;
  /** What shows that a coding agent may be making the change, as a clause. Null for a person. */
  agentSign: string | null;
  /** Modules that neither tree has, and that may be declared all the same. Asked only if a name is unknown. */
  laterModules?(): Promise<Iterable<string>>;
  /** For a branch's commit that the base branch may have left behind. */
  catchUp?: CatchUp | null;
  /** Only a pull request has an author and reviews. */
  pullRequest?(facts: Facts): Promise<PullRequestFacts>;
  /** Asked only when a report is made. */
  fixContext(verdict: Verdict): Promise<FixContext>;
}
