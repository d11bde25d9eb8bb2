// What a reading defines and links. Plain data, so that it can be cached.

export type PromiseKind = 'requirement' | 'scenario' | 'contract' | 'concept';

export interface ReadingPromise {
  id: string;
  kind: Exclude<PromiseKind, 'concept'>;
  reading: string;
  line: number;
  /** Equal exactly when the section's text, or the contract's JSON value, is. */
  digest: string;
  contract?: { version: number | null; schemaDigest: string };
}

export interface FenceFault {
  id: string | null;
  line: number;
  cause: string;
  /** Each thing that is wrong, with no line number in it. */
  faults: string[];
}

export interface Reading {
  path: string;
  promises: ReadingPromise[];
  /** Each linked concept once, at its first link. */
  links: { concept: string; line: number }[];
  fenceFaults: FenceFault[];
}
