import type { Fields } from '../declaration/declaration.js';
import type { Pointer } from '../model/json-value.js';
import type { Severity } from '../report/report.js';
import type { Snapshot } from './comparison.js';
import type { Case } from './facts.js';
import type { SpecPart } from './needs.js';

/** A spot in a file: a line, or a JSON value whose line is looked up only if it is reported. */
export interface Place {
  path: string;
  at?: Pointer | number;
  /** The head, unless it says otherwise. */
  tree?: 'base' | 'head';
}

export interface RelatedPlace extends Place {
  message: string;
}

/** What would clear a finding. The words and the command depend on where it is shown; see fixes.ts. */
export type Remedy =
  | { kind: 'withdraw' }
  /** Adds to the declaration, or with `replace` states it afresh. */
  | { kind: 'declare'; text: string; fields: Fields; replace?: true }
  /** A change to the declaration or the policy that no command can make for the user. */
  | { kind: 'redraw'; text: string }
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
  related?: readonly RelatedPlace[];
  remedies: readonly Remedy[];
  /** Overrides the rule's. */
  severity?: Severity;
}

export interface Finding extends FindingDetails {
  rule: string;
  severity: Severity;
}

/** `explain` and the rule reference are made from these fields. */
export interface Rule {
  id: string;
  severity: Severity;
  when: string;
  why: string;
  fix: string;
}

/** Judges a change. */
export interface ChangeRule extends Rule {
  check(facts: Case): FindingDetails[];
}

/** Judges one tree. A change answers only for what its head has and its base does not. */
export interface StructureRule extends Rule {
  /**
   * What it reads besides the metadata. It is skipped for a change that leaves all of that alone. `concepts` is the
   * part of the glossary that says which concepts exist and who owns them.
   */
  reads: readonly (Exclude<SpecPart, 'metadata'> | 'concepts' | 'listing')[];
  inspect(snapshot: Snapshot): FindingDetails[];
}

export const findingOf = (rule: Rule, details: FindingDetails): Finding => ({
  ...details,
  rule: rule.id,
  severity: details.severity ?? rule.severity,
});

export const edit = (text: string, ...args: (string | { path: string })[]): Remedy => ({
  kind: 'edit',
  text,
  ...(args.length > 0 && { args }),
});

export const changeBoundary = (text: string): Remedy => ({ kind: 'redraw', text });

export const WITHDRAW: Remedy = { kind: 'withdraw' };

export const DECLARE_PROJECT: Extract<Remedy, { kind: 'declare' }> = {
  kind: 'declare',
  text: 'if this is a project-level change, declare it as one (an operator must approve it)',
  fields: { taskTypes: ['project'] },
};
