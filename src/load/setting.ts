// What the suggested commands must know of the user's repository. Only a report with fixes pays for it.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Judgement } from '../judge/judge.js';
import { PULL_REQUEST, type Setting, type Venue } from '../judge/setting.js';
import { directoriesOf } from '../model/paths.js';
import type { Checkout } from './checkout.js';
import type { Span } from './span.js';
import { withdrawalSetting } from './withdrawal.js';

/** How the command was started. */
export interface Invocation {
  /** The user's folder, which in a hook is not the process's. */
  cwd: string;
  /** The user's --root. */
  root?: string;
  checkArguments?: readonly string[];
}

/** A project's own copy is not on the user's PATH, and a new worktree has none: there the main one's serves. */
function programFor({ top, root, commonDir }: Checkout): string[] {
  const copyIn = (worktree: string): string | undefined =>
    ['', ...directoriesOf(root)]
      .map((folder) => join(worktree, folder, 'node_modules', '.bin', 'writeset'))
      .find(existsSync);
  if (copyIn(top)) return ['npx', 'writeset'];
  return [copyIn(dirname(commonDir))?.replaceAll(sep, '/') ?? 'writeset'];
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
  const { root } = checkout;
  const venue = venueOf(span);
  const setting = {
    ...plainSetting(checkout, invocation),
    venue,
    branch: span.branch,
    isCheckedOut: span.branch === checkout.branch,
    isHead: span.target.kind === 'commit' && span.target.commit === checkout.head,
  };
  const strays = findings.flatMap(({ place, remedies }) =>
    place && remedies.some(({ kind }) => kind === 'withdraw') ? root + place.path : [],
  );
  if (strays.length === 0 || venue === 'single-commit') return setting;
  const changes = facts.comparison.changes.map((change) => ({ ...change, path: root + change.path }));
  return { ...setting, ...(await withdrawalSetting(checkout, span, venue, changes, strays)) };
}
