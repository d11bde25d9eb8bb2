// What the suggested commands must know of the user's repository. Only a report with fixes pays for it.

import { realpathSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import { diffTrees } from '../../git/commit-tree.js';
import type { Change } from '../../git/tree.js';
import { isSubmodule } from '../../git/tree.js';
import { readStatus, type Status } from '../../git/worktree/changes.js';
import { workingMode } from '../../git/worktree/files.js';
import type { Verdict } from '../../judge/judge.js';
import { groupBy } from '../../model/collections.js';
import type { FixContext, Surface } from '../../report/fixes/context.js';
import { IN_TRAILERS, PULL_REQUEST_CONTEXT } from '../../report/fixes/context.js';
import { LONGEST_COMMAND } from '../../report/fixes/shell.js';
import type { Checkout, Clone } from './clone.js';
import { isCheckout } from './clone.js';
import { programFor } from './program.js';
import type { Revisions } from './revisions.js';

/** How the command was started. */
export interface Invocation {
  /** The user's folder, which in a hook is not the process's. */
  cwd: string;
  /** The user's --root. */
  root?: string;
  checkArguments?: readonly string[];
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
    isMerging: checkout.mergeHeads.length > 0,
    branch: checkout.branch,
    checkArguments,
  };
}

function surfaceOf({ head, baseBranch }: Revisions): Surface {
  if (head.kind === 'commit') return baseBranch ? 'commits' : 'single-commit';
  if (head.kind === 'worktree') return 'worktree';
  // For `commit -a` and `commit PATH`, Git hands the hook a lock file in place of the index.
  return basename(resolve(process.env.GIT_INDEX_FILE ?? 'index')).endsWith('.lock') ? 'working-commit' : 'index';
}

export async function fixContextFor(
  clone: Clone,
  revisions: Revisions,
  { findings, facts }: Verdict,
  invocation: Invocation,
): Promise<FixContext> {
  if (!isCheckout(clone)) {
    const typed = { rootArguments: rootArguments(invocation), checkArguments: invocation.checkArguments ?? [] };
    return { ...PULL_REQUEST_CONTEXT, ...typed, surface: 'bare', declaresIn: IN_TRAILERS, branch: revisions.branch };
  }
  const { root } = clone;
  const surface = surfaceOf(revisions);
  const fixContext = {
    ...plainFixContext(clone, invocation),
    surface,
    branch: revisions.branch,
    isCheckedOut: revisions.branch === clone.branch,
    isHead: revisions.head.kind === 'commit' && revisions.head.commit === clone.head,
  };
  const strays = findings.flatMap(({ place, remedies }) =>
    place && remedies.some(({ kind }) => kind === 'withdraw') ? root + place.path : [],
  );
  if (strays.length === 0 || surface === 'single-commit') return fixContext;
  const changes = facts.comparison.changes.map((change) => ({ ...change, path: root + change.path }));
  return { ...fixContext, ...(await withdrawalContext(clone, revisions, surface, changes, strays)) };
}

// What a command that takes paths out of a change must know, so that it loses no work.

/** The added paths whose content is that of exactly one deleted path. */
function movesIn(changes: readonly Change[]): Map<string, string> {
  const deleted = groupBy(
    changes.filter(({ after }) => !after),
    ({ before }) => before?.oid,
  );
  return new Map(
    changes.flatMap(({ path, before, after }) => {
      const sources = !before && after?.oid ? (deleted.get(after.oid) ?? []) : [];
      return sources.length === 1 ? sources.map((source) => [path, source.path]) : [];
    }),
  );
}

function statusFor({ git }: Checkout, surface: Surface, strays: readonly string[]): Promise<Status> {
  // The whole status of a large tree takes longer than the hook, and unstaging touches only the strays.
  const isFew = surface === 'index' && strays.join(':(literal) ').length < LONGEST_COMMAND;
  return readStatus(git.in(git.cwd, { GIT_INDEX_FILE: undefined }), isFew ? strays : []);
}

/** The paths of `changes` and `strays` are from the top of the repository. */
async function withdrawalContext(
  checkout: Checkout,
  revisions: Revisions,
  surface: Surface,
  changes: readonly Change[],
  strays: readonly string[],
): Promise<Partial<FixContext>> {
  const { git, emptyTree, top } = checkout;
  const from = revisions.forkPoint ?? emptyTree;
  const [head] = revisions.tips;
  const [restoreFrom, committed, status] = await Promise.all([
    revisions.forkPoint === null ? emptyTree : git.text(['rev-parse', '--short', from]),
    head === undefined ? [] : diffTrees(checkout.objects, revisions.forkPoint, head),
    statusFor(checkout, surface, strays),
  ]);
  const pathsOf = (some: readonly Change[]): Set<string> => new Set(some.map(({ path }) => path));
  return {
    restoreFrom,
    committed: pathsOf(committed),
    staged: status.staged,
    unstaged: new Set(status.unstaged.keys()),
    contentless: status.contentless,
    ignored: pathsOf(
      changes.filter(({ path, after }) => !after && !status.unstaged.has(path) && workingMode(top, path) !== null),
    ),
    movedFrom: movesIn(changes),
    submodules: pathsOf(changes.filter(({ before, after }) => isSubmodule(before) || isSubmodule(after))),
  };
}
