// What the suggested commands must know of the user's repository. Only a report with fixes pays for it.
import { existsSync, realpathSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { diffTrees } from '../git/raw-diff.js';
import { readStatus } from '../git/worktree.js';
import { isSubmodule } from '../judge/comparison.js';
import type { Judgement } from '../judge/judge.js';
import { PULL_REQUEST, type Setting, type Venue } from '../judge/setting.js';
import { directoriesOf } from '../model/paths.js';
import type { Checkout } from './checkout.js';
import type { Span } from './span.js';

/** How the command was started. */
export interface Invocation {
  /** The user's folder, which in a hook is not the process's. */
  cwd: string;
  /** The user's --root. */
  root?: string;
  checkArguments?: readonly string[];
}

/** A project's own copy is not on the user's PATH. */
function programFor({ top, root }: Checkout): string[] {
  const isLocal = ['', ...directoriesOf(root)].some((folder) =>
    existsSync(join(top, folder, 'node_modules', '.bin', 'writeset')),
  );
  return isLocal ? ['npx', 'writeset'] : ['writeset'];
}

/** The setting of a command that judges no change, or a change with nothing to withdraw. */
export function plainSetting(checkout: Checkout, { cwd, root, checkArguments = [] }: Invocation): Setting {
  const toTop = relative(realpathSync.native(cwd), realpathSync.native(checkout.top)).replaceAll(sep, '/');
  return {
    ...PULL_REQUEST,
    venue: 'worktree',
    program: programFor(checkout),
    rootArguments: root === undefined ? [] : ['--root', root],
    toTop: toTop === '' ? '' : `${toTop}/`,
    isMerging: checkout.mergeHeads.length > 0,
    branch: checkout.branch,
    checkArguments,
  };
}

function venueOf({ target, baseBranch }: Span): Venue {
  if (target.kind === 'commit') return baseBranch ? 'commits' : 'single-commit';
  if (target.kind === 'worktree') return 'worktree';
  // For `commit -a` and `commit PATH`, Git hands the hook a lock file in place of the index.
  return basename(resolve(process.env.GIT_INDEX_FILE ?? 'index')).endsWith('.lock') ? 'working-commit' : 'index';
}

export async function settingFor(
  checkout: Checkout,
  span: Span,
  { findings, facts }: Judgement,
  invocation: Invocation,
): Promise<Setting> {
  const { git, emptyTree } = checkout;
  const venue = venueOf(span);
  const setting = {
    ...plainSetting(checkout, invocation),
    venue,
    branch: span.branch,
    isCheckedOut: span.branch === checkout.branch,
  };
  if (!findings.some(({ remedies }) => remedies.some(({ kind }) => kind === 'withdraw'))) return setting;

  const from = span.forkPoint ?? emptyTree;
  const [head] = span.heads;
  const [restoreFrom, committed, status] = await Promise.all([
    span.forkPoint === null ? emptyTree : git.text(['rev-parse', '--short', from]),
    head === undefined || venue === 'index' ? [] : diffTrees(git, from, head),
    venue !== 'index' && venue !== 'single-commit' ? readStatus(git.in(git.cwd, { GIT_INDEX_FILE: undefined })) : null,
  ]);
  return {
    ...setting,
    restoreFrom,
    committed: new Set(committed.map(({ path }) => path)),
    ...(status && { staged: status.staged, unstaged: new Set(status.unstaged.keys()), hollow: status.hollow }),
    submodules: new Set(
      facts.comparison.changes
        .filter(({ before, after }) => isSubmodule(before) || isSubmodule(after))
        .map(({ path }) => checkout.root + path),
    ),
  };
}
