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
  /** What to do, where the fence's fields are not the trouble. */
  remedy?: string;
}

/** A link to a requirement, scenario, contract or realization. */
export interface IdentityLink {
  id: string;
  /** What stands before the fragment, decoded. Empty for the same reading. */
  path: string;
  line: number;
  /** False for HTML, and for the definition of a reference, which stands apart from the prose that uses it. */
  isInline: boolean;
}

/** With the first and the last line of the prose that it explains. */
export interface Anchor {
  id: string;
  line: number;
  lastLine: number;
}

/** A heading that starts like a promise's, and defines none. */
export interface MalformedHeading {
  id: string;
  kind: 'requirement' | 'scenario';
  line: number;
}

export interface Reading {
  path: string;
  promises: ReadingPromise[];
  /** Each linked concept once, at its first link. */
  links: { concept: string; line: number }[];
  identityLinks: IdentityLink[];
  anchors: Anchor[];
  malformedHeadings: MalformedHeading[];
  fenceFaults: FenceFault[];
}
