// What tests say about the scenarios that they verify.
import type { ReadingFault } from './dependency.js';

/** One scenario that one test names. */
export interface Verification {
  scenario: string;
  path: string;
  line: number;
}

export interface FoundVerifications {
  verifications: Verification[];
  /** The files that may name more. */
  faults: ReadingFault[];
}

/** Whether a file is in a language whose tests can name a scenario. */
export const canVerify = (path: string): boolean => /\.(?:[cm]?[jt]s|[jt]sx|py)$/.test(path);
