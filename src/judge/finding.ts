// What a rule finds: where it is, and what would clear it.

import type { Fields } from '../declaration/declaration.js';
import type { Pointer } from '../model/json-value.js';
import type { Side } from './comparison.js';
export type Severity = 'error' | 'warning' | 'note';

/** What a rule is about. An agent's edit answers only to the first three. */
export type RuleKind = 'write' | 'declaration' | 'promise' | 'review' | 'structure' | 'input';

/** A spot in a file: a line, or a JSON value whose line is looked up only if it is reported. */
export interface Place {
  path: string;
  at?: Pointer | number;
  /** The head, unless it says otherwise. */
  tree?: Side;
}

export interface RelatedPlace extends Place {
  message: string;
}

/** What would clear a finding. The words and the command depend on where it is shown; see report/fixes/. */
export type Remedy =
  | { kind: 'withdraw' }
  /** Adds to the declaration, or with `replace` states it afresh. */
  | { kind: 'declare'; text: string; fields: Fields; replace?: true }
  /** A change to the declaration or the policy that no command can make for the user. */
  | { kind: 'boundary'; text: string }
  /** `args` are those of a writeset command. */
  | { kind: 'edit'; text: string; args?: readonly (string | { path: string })[] };

/** A finding as a rule returns it. Paths are relative to the project root. */
export interface FindingDetails {
  place?: Place;
  subject?: string;
  modules?: readonly string[];
  /** With `isCause`, it follows the file's name in a sentence and starts with a verb. */
  message: string;
  isCause?: true;
  /** Whether `modules` have to be in the change, to correct what they refer to. */
  mustJoin?: true;
  related?: readonly RelatedPlace[];
  remedies: readonly Remedy[];
  /**
   * Tells the faults of one file and subject apart, where a structure rule can find several. Each stays the same until
   * its fault is mended, as the message need not.
   */
  faults?: readonly string[];
  /** Overrides the rule's. */
  severity?: Severity;
}

export interface Finding extends FindingDetails {
  rule: string;
  kind: RuleKind;
  severity: Severity;
  /** Set on an error that `warn` mode made a warning. */
  wouldBlock?: true;
}

/** Whether a finding is against a write. An invalid declaration counts, since the write rules are then skipped. */
export const forbidsWriting = ({ rule, kind }: { rule: string; kind: RuleKind | undefined }): boolean =>
  kind === 'write' || rule === 'declaration.invalid';

export const statusOf = (findings: readonly { severity: Severity }[]): 'ok' | 'blocked' =>
  findings.some(({ severity }) => severity === 'error') ? 'blocked' : 'ok';

export const edit = (text: string, ...args: (string | { path: string })[]): Remedy => ({
  kind: 'edit',
  text,
  ...(args.length > 0 && { args }),
});

export const changeBoundary = (text: string): Remedy => ({ kind: 'boundary', text });

export const WITHDRAW: Remedy = { kind: 'withdraw' };

export const DECLARE_PROJECT: Extract<Remedy, { kind: 'declare' }> = {
  kind: 'declare',
  text: 'if this is a project-level change, declare it as one (an operator must approve it)',
  fields: { taskTypes: ['project'] },
};

/** The line of a place. The reader looks it up, so that the judge and the report stay pure. */
export type LineOf = (place: Place) => number | null;
