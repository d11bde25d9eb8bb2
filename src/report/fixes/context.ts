import { shellLine } from './shell.js';

/** Where a verdict is shown. The same remedy takes other words and another command in each. */
export type Surface =
  /** The index, as `git commit` hands it over. */
  | 'index'
  /** `git commit -a` or `git commit PATH`, which commit working files: there is nothing to unstage. */
  | 'working-commit'
  | 'worktree'
  /** A branch's commits, which one more commit can correct. */
  | 'commits'
  /** One commit that is judged by itself. */
  | 'single-commit'
  | 'pull-request'
  /** A bare repository, where no command could make a fix. */
  | 'bare';

/** What the words and commands of a fix must know of the place where they are shown. */
export interface FixContext {
  surface: Surface;
  /** Where someone with no working tree must put a line of the declaration. */
  declaresIn: string;
  /** How the user starts writeset, and the arguments that lead it to this project. */
  program: readonly string[];
  rootArguments: readonly string[];
  /** The way from the user's folder to the top of the repository: empty, or with a closing slash. */
  toTop: string;
  /** The commit or tree that a withdrawn path goes back to. */
  restoreFrom: string;
  /** The paths that the branch's commits change. */
  committed: ReadonlySet<string>;
  /** The paths whose index entry differs from HEAD, and those whose working file differs from the index. */
  staged: ReadonlySet<string>;
  unstaged: ReadonlySet<string>;
  /** The paths that the index marks as deleted or as intended, with no content. */
  contentless: ReadonlySet<string>;
  /** The paths that the change deletes, where a file that Git ignores is still on disk. */
  ignored: ReadonlySet<string>;
  /** Where each added path was moved from. Withdrawing half of a move would commit a deletion. */
  movedFrom: ReadonlyMap<string, string>;
  submodules: ReadonlySet<string>;
  isMerging: boolean;
  /** The branch that is judged, and whether it is the one checked out. */
  branch: string | null;
  isCheckedOut: boolean;
  /** Whether the commit that is judged is HEAD, and so can be amended. */
  isHead: boolean;
  /** The `check` arguments that chose the two trees. */
  checkArguments: readonly string[];
}

/** A writeset command as the user would type it. */
export const commandFor = ({ program, rootArguments }: FixContext, words: readonly string[]): string =>
  shellLine([...program, ...words, ...rootArguments]);

/** Whether only the branch's commits change a path, and neither the index nor the working tree. */
export const isOnlyCommitted = ({ committed, staged, unstaged }: FixContext, path: string): boolean =>
  committed.has(path) && !staged.has(path) && !unstaged.has(path);

/** A pull request's author may have no shell, so its fixes are lines to paste. */
export const PULL_REQUEST_CONTEXT: FixContext = {
  surface: 'pull-request',
  declaresIn: 'the description',
  program: ['writeset'],
  rootArguments: [],
  toTop: '',
  restoreFrom: '',
  committed: new Set(),
  staged: new Set(),
  unstaged: new Set(),
  contentless: new Set(),
  ignored: new Set(),
  movedFrom: new Map(),
  submodules: new Set(),
  isMerging: false,
  branch: null,
  isCheckedOut: true,
  isHead: false,
  checkArguments: [],
};

export const IN_TRAILERS = "a commit's trailers";
