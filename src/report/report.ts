// The JSON report. Programs read these names: add to them, and never change them.

import type { Declaration } from '../declaration/declaration.js';
import type { Severity } from '../judge/finding.js';
import type { ConcernedModule } from '../judge/impact/impact.js';
import type { Grant } from '../judge/ownership/grant.js';
import type { OwnableKind } from '../judge/ownership/owner.js';
import type { DocumentChanges } from '../judge/spec-change.js';
import type { PromiseKind } from '../model/reading.js';

export interface Related {
  path: string;
  line: number | null;
  message: string;
  /** Which tree the line is in. */
  tree: 'base' | 'head';
}

export interface Fix {
  /** `withdraw` takes the path out of the change, `declare` changes the boundary, and `edit` changes the project. */
  kind: 'withdraw' | 'declare' | 'edit';
  text: string;
  /** A POSIX shell command, where one does the whole fix. */
  command: string | null;
}

export interface ReportedFinding {
  rule: string;
  severity: Severity;
  /** Set on an error that `warn` mode made a warning. */
  wouldBlock?: true;
  /** From the top of the repository. */
  path: string | null;
  /** In the head. */
  line: number | null;
  subject: string | null;
  modules: string[];
  message: string;
  /** For a finding about a changed file: the message less the path. Files with the same cause are shown together. */
  cause: string | null;
  related: Related[];
  fixes: Fix[];
}

export interface ReportedChange {
  path: string;
  status: 'added' | 'modified' | 'deleted';
  modules: string[];
}

export interface Impact extends ConcernedModule {
  reviewers: string[];
}

export interface ReportedReviewer {
  name: string;
  /** The changed paths that are theirs to review. */
  paths: string[];
  /** The changed and concerned Modules that they review, nearest first. */
  modules: string[];
}

/** An item of the policy's `bots`. */
export interface SuggestedBot {
  author: string;
  branch?: string;
  paths: string[];
}

export interface PromiseChange {
  id: string;
  kind: PromiseKind;
  change: 'added' | 'changed' | 'removed';
  /** The reading or the glossary that defines it, and its line there unless it was removed. */
  path: string;
  line: number | null;
  /** The Modules that it concerns, besides the changed ones. */
  concerns: string[];
  /** Only a scenario has it: where the head's tests name it. Null if they were not searched. */
  tests?: { path: string; line: number }[] | null;
}

export interface SpecChange {
  documents: DocumentChanges;
  promises: PromiseChange[];
}

export interface FindingsReport {
  version: 1;
  status: 'ok' | 'blocked';
  findings: ReportedFinding[];
}

export interface Report extends FindingsReport {
  base: string | null;
  head: string | null;
  situation: 'change' | 'adoption' | 'repair' | 'removal' | 'unreadable';
  declaration: Declaration | null;
  /** The lines that, added to a pull request's body, clear every finding that a declaration can. */
  suggestedLines: string[];
  /** For a bot's pull request: the entry that would let it write the files that it was refused. */
  suggestedBot: SuggestedBot | null;
  changes: ReportedChange[];
  outside: number;
  impact: Impact[];
  /** Those with changed paths first. */
  reviewers: ReportedReviewer[];
  specChange: SpecChange;
}

export interface FailedReport {
  version: 1;
  status: 'failed';
  error: { code: string; message: string };
}

export const failedReport = ({ code, message }: FailedReport['error']): FailedReport => ({
  version: 1,
  status: 'failed',
  error: { code, message },
});

/** The part of a report that says what is wrong. A blocked hook shows no more. */
export type FaultsReport = Omit<Report, 'impact' | 'reviewers' | 'specChange'>;

/** What `run` saw. `base` and `head` are trees: the working files before the first worker, and after the last. */
export interface RunReport extends Pick<Report, 'version' | 'base' | 'head' | 'declaration'> {
  status: 'ok' | 'blocked' | 'failed';
  /** Only if it failed. */
  error?: FailedReport['error'];
  /** How often a worker was started. */
  rounds: number;
  changes: ReportedChange[];
  specChange: SpecChange;
  impact: Impact[];
  reviewers: ReportedReviewer[];
  findings: ReportedFinding[];
  /** Why it is blocked, beside the findings. */
  reasons: string[];
  notes: string[];
  /** The worker's own account, which nothing has checked. */
  summary: string | null;
  summarySource: 'worker-claim';
}

/** One result of `owner --format json`. */
export interface OwnerAnswer {
  query: string;
  kind: OwnableKind | 'outside';
  /** The file that a write would change, from the top of the repository. A directory stands as `dir/*`. */
  path: string | null;
  exists: boolean;
  owners: string[];
  sources: Related[];
  open: boolean;
  writable: boolean;
  /** Why it is not writable. */
  findings: ReportedFinding[];
  impact: Impact[];
}

export interface OwnerReport {
  version: 1;
  status: 'ok';
  results: OwnerAnswer[];
}

/** Its paths start at `root`, which is the project's from the top of the repository. */
export interface GrantReport extends Grant {
  version: 1;
  status: 'ok';
  root: string;
}

/** What `owner` and `grant` give in place of an answer. */
export interface BlockedReport extends FindingsReport {
  status: 'blocked';
}
