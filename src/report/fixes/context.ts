import { type Change, isSubmodule, type Since } from '../../git/tree.js';
import { baseNameOf, folderOf } from '../../model/naming.js';
import { PathIndex } from '../../model/path-index.js';
import { shortTree } from '../../model/words.js';
import { shellLine } from './shell.js';

/** Where a verdict is shown. The same remedy takes other words and another command in each. */
export type Surface =
  /** The index, as `git commit` hands it over. */
  | 'index'
  /** `git commit -a`, which commits working files: there is nothing to unstage. */
  | 'working-commit'
  /** `git commit PATH`, which commits the working files that it names and ignores the index. */
  | 'partial-commit'
  | 'worktree'
  /** The working tree of an agent or a worker, for which the Git directory may be read-only. */
  | 'unattended'
  /** A branch's commits, which one more commit can correct. */
  | 'commits'
  /** One commit that is judged by itself. */
  | 'single-commit'
  | 'pull-request'
  /** A bare repository, where no command could make a fix. */
  | 'bare';

/** Commits of the change that are really another branch's. */
export interface Inheritance {
  /** The remote branch that has them. Null if it is gone, and the base branch has their work. */
  branch: string | null;
  /** The newest of them. */
  commit: string;
  base: string;
  /** Whether the base branch has their work under other ids. */
  hasLanded: boolean;
  /** Whether the change has newer commits of the base branch than they have, which rules them out as its base. */
  isBehind: boolean;
  /** The paths that they change, and those of them that the change has edited since. */
  paths: ReadonlySet<string>;
  editedSince: ReadonlySet<string>;
}

/** How a path's change reached the branch: by others' commits, by the merge in progress, or from an unpushed base branch. */
export type Arrival = 'others' | 'merge' | 'local-base';

/** What the words and commands of a fix must know of the place where they are shown. */
export interface FixContext {
  surface: Surface;
  /** Where someone with no working tree must put a line of the declaration. */
  declaresIn: string;
  /** How the user starts writeset, and the arguments that lead it to this project. */
  program: readonly string[];
  rootArguments: readonly string[];
  withdrawProgram: readonly string[];
  /** The way from the user's folder to the top of the repository: empty, or with a closing slash. */
  toTop: string;
  /** The commit or tree that a withdrawn path goes back to. */
  restoreFrom: string;
  /** Where nobody attends: the tree that holds the working files as they are now, if one could be written. */
  keptIn: string | null;
  /** The paths that may only look new, because Git ignored them when the work began. */
  perhapsUnignored: ReadonlySet<string>;
  /** The paths that the branch's commits change, and those of them that are judged as they were committed. */
  committed: ReadonlySet<string>;
  onlyCommitted: ReadonlySet<string>;
  added: ReadonlySet<string>;
  /** The paths where plain unstaging could fail, or drop the only copy of a version. */
  fragile: ReadonlySet<string>;
  /** Every path that differs from `restoreFrom` anywhere, judged or not. Known only if there are many strays. */
  differing: PathIndex<string> | null;
  /** Where each added path was moved from. Withdrawing half of a move would commit a deletion. */
  movedFrom: ReadonlyMap<string, string>;
  submodules: ReadonlySet<string>;
  inheritance: Inheritance | null;
  arrivals: ReadonlyMap<string, Arrival>;
  /** What overrules a declared base: WRITESET_MODULES, or a push straight to a base branch. */
  baseSetBy: 'environment' | 'push' | null;
  /** What Git is in the middle of on the branch, such as `rebase`. */
  operation: string | null;
  /** The branch that is judged, whether this clone has it, and whether it is the one checked out. */
  branch: string | null;
  isLocalBranch: boolean;
  isCheckedOut: boolean;
  /** Whether the commit that is judged is the branch's last, and so can be amended or built on. */
  isTip: boolean;
  /** The `check` arguments that chose the two trees. */
  checkArguments: readonly string[];
}

/** A writeset command as the user would type it. */
export const commandFor = ({ program, rootArguments }: FixContext, words: readonly string[]): string =>
  shellLine([...program, ...words, ...rootArguments]);

/** A pull request's author may have no shell, so its fixes are lines to paste. */
export const PULL_REQUEST_CONTEXT: FixContext = {
  surface: 'pull-request',
  declaresIn: 'the description',
  program: ['writeset'],
  rootArguments: [],
  withdrawProgram: ['writeset'],
  toTop: '',
  restoreFrom: '',
  keptIn: null,
  perhapsUnignored: new Set(),
  committed: new Set(),
  onlyCommitted: new Set(),
  added: new Set(),
  fragile: new Set(),
  differing: null,
  movedFrom: new Map(),
  submodules: new Set(),
  inheritance: null,
  arrivals: new Map(),
  baseSetBy: null,
  operation: null,
  branch: null,
  isLocalBranch: true,
  isCheckedOut: true,
  isTip: false,
  checkArguments: [],
};

/** The new paths below a `.gitignore` that was edited or deleted. */
function perhapsUnignored(written: readonly Change[]): Set<string> {
  const folders = written.flatMap(({ path, before }) =>
    before && baseNameOf(path) === '.gitignore' ? folderOf(path) : [],
  );
  return new Set(
    written.flatMap(({ path, before }) => (!before && folders.some((folder) => path.startsWith(folder)) ? path : [])),
  );
}

/** A path goes back to the baseline if there is one, which keeps the person's earlier edits to it. */
export function asUnattended(fixContext: FixContext, now: string | null, since: Since | null): FixContext {
  const unattended: FixContext = { ...fixContext, surface: 'unattended', keptIn: now && shortTree(now) };
  if (!since) return unattended;
  const nested = since.written.filter(({ before, after }) => isSubmodule(before) || isSubmodule(after));
  return {
    ...unattended,
    restoreFrom: shortTree(since.baseline),
    differing: new PathIndex(
      since.written.map(({ path }) => path),
      (path) => path,
    ),
    perhapsUnignored: perhapsUnignored(since.written),
    submodules: new Set(nested.map(({ path }) => path)),
  };
}

export const IN_TRAILERS = "a commit's trailers";
