// What the reader of each tool's configuration returns.
import type { RepositoryView } from './repository-view.js';

export interface Bot {
  /** As its makers spell it. */
  tool: string;
  author: string;
  /** Set when no commit shows whose login the tool works under. */
  isAuthorGuessed?: boolean;
  /** How the names of its branches start today, and a glob for all of them. Set for a login that others may share. */
  branches?: { prefix: string; glob: string };
  /** What it may write, from the top of the repository. A glob that matches no file is left out later. */
  globs: string[];
  /** Files that it will write, and that the repository may not have yet. */
  expected?: string[];
}

/** Null if the repository does not use the tool. */
export type BotReader = (repository: RepositoryView) => Promise<Bot | null>;
