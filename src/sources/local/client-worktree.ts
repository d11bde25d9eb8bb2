// A worktree that a coding agent's client made for itself, and the branch whose declaration it takes.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { branchSetting } from '../../declaration/branch.js';
import { localBranchName } from '../../git/repository.js';
import { type Neighbour, neighboursOf, type Origin, originOf } from '../../git/worktree/made-from.js';
import { unique } from '../../model/collections.js';
import type { Checkout } from './clone.js';

/** Claude Code, Gemini CLI and Codex keep them in their own folders, and Copilot CLI in `REPOSITORY.worktrees`. */
const CLIENTS_FOLDER = /^(.*?)(?:[/\\]\.(?:claude|gemini|codex)[/\\]|(?<=[^/\\])\.)worktrees[/\\]/;

/** Codex's folder moves with CODEX_HOME, but it also leaves a file in the Git directory. */
const isClients = ({ gitDir, top }: Neighbour): boolean =>
  top !== null && (CLIENTS_FOLDER.test(top) || existsSync(join(gitDir, 'codex-thread.json')));

/** The worktrees whose HEAD may have been the start point, in groups from the likeliest down. */
function possibleHomes(checkout: Checkout, { startPoint }: Origin): Neighbour[][] {
  const neighbours = neighboursOf(checkout);
  if (startPoint === 'HEAD') {
    const holder = resolve(CLIENTS_FOLDER.exec(checkout.top)?.[1] ?? checkout.top);
    return [[neighbours.find(({ top }) => top === holder) ?? { gitDir: checkout.commonDir, top: null }]];
  }
  // Subagents that work side by side all start at one commit, and none of them comes from another.
  return [neighbours.filter((each) => !isClients(each)), neighbours.filter(isClients)];
}

/** For each place that the worktree may have been made from, the branches that it may have been on. */
function candidates(checkout: Checkout, origin: Origin): string[][] {
  const { startPoint, checkedOutIn } = origin;
  if (!/^(?:HEAD|[0-9a-f]{40,})$/.test(startPoint)) return [[localBranchName(startPoint) ?? startPoint]];
  const groups = possibleHomes(checkout, origin).map((homes) =>
    homes.map(checkedOutIn).filter((branches) => branches.length > 0),
  );
  return groups.find((group) => group.length > 0) ?? [];
}

/** Null unless this is a client's worktree, and all that it may have been made from have one and the same declaration. */
export function lendingBranch(checkout: Checkout): string | null {
  const origin = isClients(checkout) ? originOf(checkout) : null;
  if (!origin) return null;
  const declarationOf = (branch: string): string | undefined => checkout.config.get(branchSetting(branch));
  // A worktree that switched branches in the second of the start counts by those of them that are declared.
  const declared = candidates(checkout, origin).map((branches) => branches.filter(declarationOf));
  const isAgreed =
    declared.every(({ length }) => length > 0) && unique(declared.flat().map(declarationOf)).length === 1;
  return isAgreed ? (declared[0]?.[0] ?? null) : null;
}
