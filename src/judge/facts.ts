import type { Declaration, Fields, RawDeclaration } from '../declaration/declaration.js';
import type { Problem } from '../declaration/resolve.js';
import type { Change, Content } from '../git/tree.js';
import { sortedUnique } from '../model/collections.js';
import type { Dependency, ReadingFault } from '../model/dependency.js';
import type { Policy } from '../model/policy.js';
import type { Specs } from '../model/specs.js';
import type { FoundVerifications } from '../model/verification.js';
import type { PullRequestFacts } from './approval/reviews.js';
import type { Comparison, Side } from './comparison.js';
import type { ClaimedChange } from './ownership/claims.js';
import { withClaims } from './ownership/claims.js';
import type { ChangedPromise, SpecDifference } from './spec-change.js';

/** By path. A side is null where the path is no regular file. */
export type FileContents = ReadonlyMap<string, Record<Side, Content | null>>;

/** What some changed files depend on now and did not, and the reverse. */
export interface DependencyChange {
  added: Dependency[];
  removed: Dependency[];
  /** The head's. */
  faults: ReadingFault[];
}

export const NO_DEPENDENCY_CHANGE: DependencyChange = { added: [], removed: [], faults: [] };

/** What a change answers for among the tests: the names that it adds, and those of the scenarios that it removes. */
export interface TestChange extends FoundVerifications {
  /** Changed files that could not be read in the base either. */
  oldFaults: ReadingFault[];
  /** The head's. Left empty where there is no name to look up. */
  scenarios: ReadonlySet<string>;
}

export const NO_TEST_CHANGE: TestChange = { verifications: [], faults: [], oldFaults: [], scenarios: new Set() };

/** What the base branch did to the promises since the branch left it, and the specs without that and with it. */
export interface BaseProgress {
  promises: ChangedPromise[];
  seen: Specs;
  latest: Specs;
}

/** Everything that the rules share, worked out once. */
export interface Facts {
  comparison: Comparison;
  /** The base's. */
  policy: Policy;
  /** With no declaration: no Modules and the default types. */
  declaration: Declaration;
  /** Null when no source gave anything that bounds the change. */
  rawDeclaration: RawDeclaration | null;
  /** Every field, as its author spelled it. */
  stated: Fields;
  declared: ReadonlySet<string>;
  /** Whether the declaration names or implies a Module, or names `project`. */
  isDeclared: boolean;
  /** Declared as `project`, or an adoption. */
  isProject: boolean;
  /** Declared as `compose`, and not as `project` too. */
  isCompose: boolean;
  /** What shows that a coding agent may be making the change, as a clause. Null for a person. */
  agentSign: string | null;
  problems: readonly Problem[];
  /** One for each changed path. */
  changes: readonly ClaimedChange[];
  changedModules: readonly string[];
  specDifference: SpecDifference;
  pullRequest: PullRequestFacts | null;
  /** Of the files that a rule asked for. Read it through `contentOf`. */
  content: FileContents;
  /** Of the changes that a rule asked for. */
  dependencyChange: DependencyChange;
  /** If a rule asked for it. */
  testChange: TestChange;
  /** If a rule asked for it, and the base branch's specs have moved on. */
  baseProgress: BaseProgress | null;
}

/** The declaration to show, which is none where nothing bounds the change. */
export const declarationOf = ({ rawDeclaration, declaration }: Facts): Declaration | null =>
  rawDeclaration || declaration.source === 'implicit' ? declaration : null;

/** What was not asked for throws: it must never read as empty. */
export function contentOf({ content }: Facts, path: string): Record<Side, Content | null> {
  const sides = content.get(path);
  if (!sides) throw new Error(`The content of ${path} was not loaded`);
  return sides;
}

type ChangeFacts = Pick<Facts, 'changes' | 'changedModules' | 'specDifference'>;

/** The part of the facts that follows from what is written. `owner` and an edit put a supposed write in its place. */
export function changeFacts(
  comparison: Comparison,
  written: readonly Change[],
  difference: SpecDifference,
): ChangeFacts {
  const changes = withClaims(comparison, written, difference.concepts);
  return {
    changes,
    changedModules: sortedUnique(changes.flatMap(({ modules }) => modules)),
    specDifference: difference,
  };
}
