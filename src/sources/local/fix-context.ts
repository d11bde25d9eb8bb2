// What the suggested commands must know of the user's repository. Only a report with fixes pays for it.

import { realpathSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import { diffTrees } from '../../git/commit-tree.js';
import { LOCAL_BRANCHES } from '../../git/repository.js';
import type { Change } from '../../git/tree.js';
import { isSubmodule } from '../../git/tree.js';
import { readStatus } from '../../git/worktree/changes.js';
import { homeOf } from '../../git/worktree/operation.js';
import type { Finding } from '../../judge/finding.js';
import type { Verdict } from '../../judge/judge.js';
import { lazy, unique } from '../../model/collections.js';
import { PathIndex } from '../../model/path-index.js';
import type { Arrival, FixContext, Surface } from '../../report/fixes/context.js';
import { IN_TRAILERS, PULL_REQUEST_CONTEXT } from '../../report/fixes/context.js';
import { MOST_SPELLED_OUT } from '../../report/fixes/withdraw.js';
import { findArrivals } from './arrivals.js';
import type { Checkout, Clone } from './clone.js';
import { isCheckout } from './clone.js';
import { findInheritance } from './inheritance.js';
import { programFor, runnable } from './program.js';
import type { Revisions } from './revisions.js';
import { fragilePaths, isSameResult, movesIn, uncommittedPaths } from './withdrawal.js';

/** How the command was started. */
export interface Invocation {
  /** The user's folder, which in a hook is not the process's. */
  cwd: string;
  /** The user's --root. */
  root?: string;
  checkArguments?: readonly string[];
  /** A push straight to a base branch, where a declared base does not count. */
  lands?: boolean;
}

const rootArguments = ({ root }: Invocation): string[] => (root === undefined ? [] : ['--root', root]);

/** For a command that judges no change, or a change with nothing to withdraw. */
export function plainFixContext(checkout: Checkout, invocation: Invocation): FixContext {
  const { cwd, checkArguments = [] } = invocation;
  const toTop = relative(realpathSync.native(cwd), realpathSync.native(checkout.top)).replaceAll(sep, '/');
  return {
    ...PULL_REQUEST_CONTEXT,
    surface: 'worktree',
    program: programFor(checkout, cwd),
    rootArguments: rootArguments(invocation),
    toTop: toTop === '' ? '' : `${toTop}/`,
    branch: checkout.branch,
    checkArguments,
  };
}

function surfaceOf({ head, baseBranch }: Revisions): Surface {
  if (head.kind === 'commit') return baseBranch ? 'commits' : 'single-commit';
  if (head.kind === 'worktree') return 'worktree';
  // For `commit -a` and `commit PATH`, Git hands the hook a lock file in place of the index.
  const index = basename(process.env.GIT_INDEX_FILE ?? 'index');
  if (!index.endsWith('.lock')) return 'index';
  return index.startsWith('next-index-') ? 'partial-commit' : 'working-commit';
}

/** Where the judged branch is, and so which commands can reach it. */
function branchContext(checkout: Checkout, { head, branch }: Revisions): Partial<FixContext> {
  const tip = branch === null ? checkout.head : checkout.refs.get(LOCAL_BRANCHES + branch)?.commit;
  const isCheckedOut = branch === checkout.branch;
  // A detached HEAD is judged as the branch that it is pushed to, which a commit on that branch would not correct.
  const mayBeDetached = checkout.branch === null && !isCheckedOut && tip === checkout.head;
  return {
    branch,
    isCheckedOut,
    isLocalBranch: branch !== null && (isCheckedOut || tip !== undefined),
    isTip: head.kind === 'commit' && head.commit === tip && !mayBeDetached,
  };
}

export async function fixContextFor(
  clone: Clone,
  revisions: Revisions,
  verdict: Verdict,
  invocation: Invocation,
): Promise<FixContext> {
  if (!isCheckout(clone)) {
    const typed = { rootArguments: rootArguments(invocation), checkArguments: invocation.checkArguments ?? [] };
    return { ...PULL_REQUEST_CONTEXT, ...typed, surface: 'bare', declaresIn: IN_TRAILERS, branch: revisions.branch };
  }
  const surface = surfaceOf(revisions);
  const fixContext = { ...plainFixContext(clone, invocation), ...branchContext(clone, revisions), surface };
  if (!verdict.findings.some(isFault)) return fixContext;
  const [{ operation }, paths] = await Promise.all([
    homeOf(clone, revisions.branch),
    surface === 'single-commit' ? {} : pathContext(clone, revisions, surface, verdict),
  ]);
  return {
    ...fixContext,
    ...paths,
    operation,
    withdrawProgram: runnable(fixContext.program),
    baseSetBy: invocation.lands ? 'push' : clone.variables.WRITESET_MODULES ? 'environment' : null,
  };
}

const isStray = ({ remedies }: Finding): boolean => remedies.some(({ kind }) => kind === 'withdraw');

/** In `warn` mode a stray is no error, and still gets its command. */
const isFault = (finding: Finding): boolean => finding.severity === 'error' || isStray(finding);

const pathsOf = (changes: readonly Change[]): Set<string> => new Set(changes.map(({ path }) => path));

const byPath = (changes: readonly Change[]): Map<string, Change> => new Map(changes.map((each) => [each.path, each]));

/** Where each changed path's content came from, and where else it is. Paths are from the top of the repository. */
async function pathContext(
  checkout: Checkout,
  revisions: Revisions,
  surface: Surface,
  { findings, facts }: Verdict,
): Promise<Partial<FixContext>> {
  const { objects, root, emptyTree } = checkout;
  const { forkPoint, tips } = revisions;
  // The user's own index, and not the one that Git made for this commit.
  const git = checkout.git.in(checkout.git.cwd, { GIT_INDEX_FILE: undefined });
  const placesOf = (some: readonly Finding[]): string[] =>
    unique(some.flatMap(({ place }) => (place ? root + place.path : [])));
  const strays = placesOf(findings.filter(isStray));
  const changes = facts.comparison.changes.map((change) => ({ ...change, path: root + change.path }));
  const [inHead = [], ...inMerged] = await Promise.all(tips.map((tip) => diffTrees(objects, forkPoint, tip)));
  const [committed, inAnyTip] = [pathsOf(inHead), pathsOf([inHead, ...inMerged].flat())];
  // A commit is judged merged into the base, which may have changed the same files.
  const judged = byPath(surface === 'commits' ? inHead : changes);
  const faulty = placesOf(findings.filter(isFault)).filter((path) => inAnyTip.has(path));
  const moves = strays.length > 0 ? await movesIn(checkout.git, revisions, changes) : new Map<string, string>();
  const withdrawn = unique([...strays, ...strays.flatMap((path) => moves.get(path) ?? [])]);

  const wholeStatus = lazy(() => readStatus(git));
  const [restoreFrom, inheritance, arrivals, fragile, uncommitted] = await Promise.all([
    forkPoint === null || strays.length === 0 ? emptyTree : git.text(['rev-parse', '--short', forkPoint]),
    findInheritance(checkout, revisions, faulty, judged),
    faulty.length > 0 ? findArrivals(checkout, revisions) : new Map<string, Arrival>(),
    surface === 'index' && strays.length > 0
      ? fragilePaths(git, wholeStatus, withdrawn, [...judged.keys()], committed)
      : new Set<string>(),
    strays.length > MOST_SPELLED_OUT ? wholeStatus().then(uncommittedPaths) : null,
  ]);
  return {
    restoreFrom,
    inheritance,
    arrivals,
    fragile,
    committed,
    onlyCommitted: pathsOf(inHead.filter((change) => isSameResult(change, judged.get(change.path)))),
    added: pathsOf(changes.filter(({ before }) => !before)),
    differing:
      uncommitted && new PathIndex(new Set([...uncommitted, ...inAnyTip, ...pathsOf(changes)]), (path) => path),
    movedFrom: new Map([...moves].filter(([, from]) => !inheritance?.paths.has(from) && !arrivals.has(from))),
    submodules: pathsOf(changes.filter(({ before, after }) => isSubmodule(before) || isSubmodule(after))),
  };
}
