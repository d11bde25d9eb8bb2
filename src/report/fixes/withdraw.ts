// The commands that take paths out of a change. None may lose work: docs/fixes.md says why each is safe.
import { memoized, unique } from '../../model/collections.js';
import { directoriesOf } from '../../model/paths.js';
import { listed } from '../../model/words.js';
import type { Fix } from '../report.js';
import type { FixContext } from './context.js';
import { shellLine } from './shell.js';

export const MOST_SPELLED_OUT = 10;

/** Git reads wildcards and a leading colon in a path, unless it is told not to. */
function pathspec(path: string): string {
  // A shell drops the newline that ends a word.
  if (path.endsWith('\n')) return `:(glob)${path.slice(0, -1).replace(/[*?[\\]/g, '\\$&')}[\n]`;
  return /^:|[*?[\\]/.test(path) ? `:(literal)${path}` : path;
}

/** A shell drops the newline that ends a word, and `withdraw` drops the slash that protects it. */
const operand = (path: string): string => path.replace(/^-/, './-').replace(/\n$/, '\n/');

/** Many paths as the outermost directories that hold no other changed path. */
function shortened(paths: readonly string[], { differing }: FixContext): readonly string[] {
  if (differing === null || paths.length <= MOST_SPELLED_OUT) return paths;
  const withdrawn = new Set(paths);
  const isWhole = memoized((directory: string) => differing.below(directory).every((path) => withdrawn.has(path)));
  return unique(paths.map((path) => directoriesOf(path).find(isWhole) ?? path));
}

function withdrawCommand(paths: readonly string[], fixContext: FixContext, ...flags: string[]): string {
  const { withdrawProgram, restoreFrom } = fixContext;
  const operands = shortened(paths, fixContext).map(operand);
  return shellLine([...withdrawProgram, 'withdraw', `--source=${restoreFrom}`, ...flags, ...operands]);
}

/** Some paths, and how a sentence names them. */
interface Strays {
  paths: readonly string[];
  them: string;
  /** What to do, if only earlier commits change them. */
  undoEarlier: string | null;
}

type Advice = [text: string, command?: string];

const gitAtTop = ({ toTop }: FixContext): string[] => ['git', ...(toTop === '' ? [] : ['-C', toTop])];

function fromIndex({ paths, them, undoEarlier }: Strays, fixContext: FixContext): Advice {
  const { restoreFrom, fragile } = fixContext;
  const text = `${undoEarlier ?? `leave ${them} out of the commit`}; your edits stay in the working tree`;
  if (paths.some((path) => fragile.has(path) || path.endsWith('\n')))
    return [`${text}, and any other version in a new stash`, withdrawCommand(paths, fixContext, '--staged')];
  const git = gitAtTop(fixContext);
  const pathspecs = shortened(paths, fixContext).map(pathspec);
  return [text, shellLine([...git, 'restore', '--staged', `--source=${restoreFrom}`, '--', ...pathspecs])];
}

function fromCommits({ paths, them }: Strays, fixContext: FixContext): Advice {
  const { committed, branch, isCheckedOut, isTip, operation } = fixContext;
  const undo = `undo the change to ${them} in a new commit`;
  if (operation !== null) return [`finish or abort the ${operation} that is in progress, then ${undo}`];
  if (!isTip) return [`on a local branch that ends at this commit, ${undo}, and go on with that branch`];
  if (!paths.every((path) => committed.has(path))) return [`merge the base branch, and ${undo}`];
  const elsewhere = isCheckedOut || branch === null ? [] : ['--branch', branch];
  return [
    `undo ${them} in a new commit; the earlier commits keep the edits, and working files stay as they are`,
    withdrawCommand(paths, fixContext, '--staged', '--commit', ...elsewhere),
  ];
}

const STASHED = 'your edits go to a new stash, and `git stash pop` brings them back';

function fromWorkingTree({ paths, them, undoEarlier }: Strays, fixContext: FixContext): Advice {
  const isCommit = ['working-commit', 'partial-commit'].includes(fixContext.surface);
  const why = isCommit ? `this commit takes ${them} from the working tree, so ` : '';
  return [`${undoEarlier ?? `${why}set ${them} aside`}; ${STASHED}`, withdrawCommand(paths, fixContext)];
}

/** A patch writes nothing in the Git directory, and is refused if a file has changed since the tree that keeps it. */
function byPatch({ paths, them }: Strays, fixContext: FixContext): Advice {
  const { keptIn, restoreFrom, perhapsUnignored } = fixContext;
  if (paths.some((path) => perhapsUnignored.has(path)))
    return [
      `Git may have ignored ${them} until .gitignore was changed, so put its lines back, and delete no older file`,
    ];
  if (keptIn === null)
    return [`undo your own edits to ${them}; \`git show ${restoreFrom}:PATH\` prints a file as it was`];
  const git = gitAtTop(fixContext);
  const pathspecs = shortened(paths, fixContext).map(pathspec);
  const patch = [...git, 'diff-tree', '-p', '--binary', keptIn, restoreFrom, '--', ...pathspecs];
  return [
    `put ${them} back; \`git show ${keptIn}:PATH\` will still print a file as it is now`,
    `${shellLine(patch)} | ${shellLine([...git, 'apply', '--whitespace=nowarn'])}`,
  ];
}

/** `git commit PATH` takes every other path from HEAD, and refuses a name that Git no longer knows. */
function fromPartialCommit(strays: Strays, fixContext: FixContext): Advice {
  const { paths, them } = strays;
  const { committed, onlyCommitted, added, operation } = fixContext;
  const needsCommit = paths.some((path) => onlyCommitted.has(path));
  const unknown = paths.filter(
    (path) => added.has(path) && !onlyCommitted.has(path) && (needsCommit || !committed.has(path)),
  );
  const then = unknown.length > 0 ? `; then commit without naming ${listed(unknown, 4)}` : '';
  if (!needsCommit) {
    const [text, command] = fromWorkingTree(strays, fixContext);
    return [text + then, command];
  }
  const only = '`git commit PATH` leaves the earlier commits as they are';
  if (operation !== null && operation !== 'rebase')
    return [`${only}, so \`git add\` the files that you named, and commit with no path`];
  return [
    `${only}, so undo ${them} in a new commit, which an --amend would then change; ${STASHED}${then}`,
    withdrawCommand(paths, fixContext, '--commit'),
  ];
}

function adviceFor(strays: Strays, fixContext: FixContext): Advice {
  const { surface, operation, submodules, restoreFrom } = fixContext;
  const { them, paths } = strays;
  if (surface === 'pull-request') return [`take ${them} out of this pull request`];
  if (surface === 'bare') return [`in a clone, undo the change to ${them}`];
  if (surface === 'single-commit')
    return [`copy ${them} to a branch, then take ${them} out of that commit with \`git rebase -i\` or an amend`];
  if (surface === 'commits') return fromCommits(strays, fixContext);
  const hasSubmodule = paths.some((path) => submodules.has(path));
  // Edits that stayed in the working tree would stop the next step of a rebase, or of a series of picks.
  if (surface === 'index' && (operation === null || operation === 'merge' || hasSubmodule))
    return fromIndex(strays, fixContext);
  if (hasSubmodule)
    return [`put ${them} back as at ${restoreFrom}; for a submodule, check out the commit that was recorded there`];
  if (surface === 'unattended') return byPatch(strays, fixContext);
  return surface === 'partial-commit' ? fromPartialCommit(strays, fixContext) : fromWorkingTree(strays, fixContext);
}

/** How to withdraw some paths, which are from the top of the repository. */
export function withdrawFix(strays: readonly string[], fixContext: FixContext): Fix {
  const { movedFrom, onlyCommitted } = fixContext;
  const paths = unique([...strays, ...strays.flatMap((path) => movedFrom.get(path) ?? [])]);
  const pronoun = strays.length > 1 ? 'them' : 'it';
  const isEarlier = paths.every((path) => onlyCommitted.has(path));
  const [text, command = null] = adviceFor(
    {
      paths,
      them: paths.length > 1 && strays.length === 1 ? 'the whole move' : pronoun,
      undoEarlier: isEarlier ? `undo what this branch's earlier commits did to ${pronoun}` : null,
    },
    fixContext,
  );
  return { kind: 'withdraw', text, command };
}
