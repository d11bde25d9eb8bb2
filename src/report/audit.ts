// What `audit` reports: the object that `--format json` prints. Paths are from the top of the repository.
import type { Need } from '../judge/replay.js';

export interface AuditedCommit {
  commit: string;
  subject: string;
  author: string;
  /** When it landed, in ISO 8601. */
  date: string;
  /** The Modules that it requires. */
  modules: string[];
  needs: Need;
  approval: boolean;
  /** The paths that no declaration of Modules would have let it write. */
  upkeep: string[];
  /** Today's entries that it created or deleted. Back then, the map would have had to follow. */
  entries: string[];
  /** How many of its paths no longer exist and have no place in the map. They cost it nothing. */
  gone: number;
}

/** Counts of commits. The five from `nothing` to `gone` add up to `commits`, and the last two cut across them. */
export interface Costs {
  commits: number;
  nothing: number;
  oneModule: number;
  severalModules: number;
  upkeep: number;
  /** Those that would need nothing only because their paths are gone. */
  gone: number;
  approval: number;
  entries: number;
}

export interface BotCost {
  author: string;
  commits: number;
  blocked: number;
}

export interface FrequentAuthor {
  name: string;
  /** `@login` where some commit shows it, or else an email address. */
  handle: string;
  commits: number;
}

/** Something to change in the map or the policy. */
export interface Advice {
  kind: 'coupled' | 'dominant' | 'bot' | 'implicit' | 'reviewers' | 'upkeep';
  modules: string[];
  /** What was seen and what to do, in whole sentences. A list has a line for each item. */
  text: string;
  /** Shell commands, to run in order. */
  commands: string[];
  /** A key of the policy with its value, to merge with what the policy has. */
  policy: string | null;
}

export interface AuditReport {
  version: 1;
  status: 'ok';
  /** The base branch, by its short name. */
  branch: string;
  /** How many commits were asked for. */
  last: number;
  /** Whether a shallow clone's history ended before that many. */
  shallow: boolean;
  costs: Costs;
  /** How many distinct paths were counted apart. */
  gonePaths: number;
  /** The Modules that any commit requires, busiest first. */
  churn: { module: string; commits: number; authors: FrequentAuthor[] }[];
  bots: BotCost[];
  advice: Advice[];
  /** Newest first. */
  commits: AuditedCommit[];
}
