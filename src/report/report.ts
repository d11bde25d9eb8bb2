// The JSON report. Programs read these names: add to them, and never change them.
import type { Declaration } from '../declaration/declaration.js';
import type { Situation } from '../judge/comparison.js';
import type { PromiseKind } from '../model/reading.js';

export type Severity = 'error' | 'warning' | 'note';

export interface Related {
  path: string;
  line: number | null;
  message: string;
  /** Which tree the line is in. */
  tree: 'base' | 'head';
}

export interface Fix {
  /** `withdraw` takes the path out of the change, `declare` redraws the boundary, and `edit` changes the project. */
  kind: 'withdraw' | 'declare' | 'edit';
  text: string;
  /** A POSIX shell command, where one does the whole fix. */
  command: string | null;
}

export interface ReportedFinding {
  rule: string;
  severity: Severity;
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

export interface Impact {
  module: string;
  distance: number;
  reasons: string[];
  reviewers: string[];
  /** The Modules through which the change reaches this one. */
  via: string[];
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
}

export interface SpecChange {
  documents: { created: string[]; changed: string[]; deleted: string[] };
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
  situation: Situation['kind'];
  declaration: Declaration | null;
  /** The lines that, added to a pull request's body, clear every finding that a declaration can. */
  suggestedLines: string[];
  changes: ReportedChange[];
  outside: number;
  impact: Impact[];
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

export const statusOf = (findings: readonly { severity: Severity }[]): 'ok' | 'blocked' =>
  findings.some(({ severity }) => severity === 'error') ? 'blocked' : 'ok';

/** Whether a rule is about who may write what. */
export const isWriteRule = (rule: string): boolean =>
  rule.startsWith('write.') || ['glossary.owner', 'registry.write', 'declaration.missing'].includes(rule);
