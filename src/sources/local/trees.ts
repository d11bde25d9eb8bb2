// The two trees of a local change. What differs from the base commit and is not the author's doing joins the base.
import { CommitTree } from '../../git/commit-tree.js';
import type { ReadUnstored } from '../../git/overlay-tree.js';
import { OverlayTree } from '../../git/overlay-tree.js';
import type { Change, TreeEntry } from '../../git/tree.js';
import { changesWithin, sameEntry, subtree, unlessDirectory, withChanges } from '../../git/tree.js';
import { needsSpecs } from '../../judge/needs.js';
import { POLICY_PATH } from '../../model/paths.js';
import { carryCacheOver } from '../../read/carry-over.js';
import { CommitProject, isReadable } from '../../read/commit-project.js';
import type { TreePair } from '../../read/comparison.js';
import type { Clone } from './clone.js';
import { isConflicted, type Revisions } from './revisions.js';

/** The way to changed files that Git has not stored. */
export interface Unstored {
  read: ReadUnstored;
  /** The object ids that they would get, where that is known. */
  hash(files: ReadonlyMap<string, TreeEntry>): Promise<Map<string, string | null>>;
}

/** The changes that leave a path as the base branch's tip has it, such as a fix picked from there. */
async function landedChanges(tip: CommitTree, changes: readonly Change[], unstored?: Unstored): Promise<Change[]> {
  const atTip = await tip.find(changes.map(({ path }) => path));
  const entryAtTip = (path: string): TreeEntry | null => unlessDirectory(atTip.get(path));
  const changedByBoth = changes.filter(({ path, before }) => !sameEntry(before, entryAtTip(path)));
  const unhashed = changedByBoth.flatMap(({ path, after }) => (after?.oid === null ? [[path, after] as const] : []));
  const hashed = await unstored?.hash(new Map(unhashed));
  return changedByBoth
    .map(({ path, before, after }) => ({
      path,
      before,
      after: after && { mode: after.mode, oid: after.oid ?? hashed?.get(path) ?? null },
    }))
    .filter(({ path, after }) => sameEntry(after, entryAtTip(path)));
}

/** The base takes each conflict as it was resolved, but the policy as it was before, so a merge cannot loosen its check. */
async function resolvedConflicts(
  { objects, root }: Clone,
  revisions: Revisions,
  changes: readonly Change[],
): Promise<Change[]> {
  const policy = root + POLICY_PATH;
  const resolved = changes.filter(({ path }) => isConflicted(revisions, path));
  if (!isConflicted(revisions, policy)) return resolved;
  const ours = (await new CommitTree(objects, `${revisions.baseCommit}^`).find([policy])).get(policy) ?? null;
  return resolved.map((change) => (change.path === policy ? { ...change, after: ours } : change));
}

/** The base commit, and a head of `changes` laid over it. */
export async function treesOver(
  clone: Clone,
  revisions: Revisions,
  changes: Promise<readonly Change[]>,
  unstored?: Unstored,
): Promise<TreePair> {
  const { objects, root } = clone;
  const { head, baseCommit, laterTip, conflicted, unmerged } = revisions;
  const base = new CommitTree(objects, baseCommit);
  const over = (some: readonly Change[]): OverlayTree => new OverlayTree(objects, base, some, unstored?.read);
  const whole = changes.then(over);
  // Should Git fail meanwhile, whoever awaits the head reports that.
  whole.catch(() => undefined);
  if (!revisions.baseProject) await carryCacheOver(clone, baseCommit, 'outline');
  const pair: TreePair = {
    root,
    baseCommit,
    headCommit: head.kind === 'commit' ? head.commit : null,
    base,
    baseProject: revisions.baseProject ?? new CommitProject(subtree(base, root), baseCommit, clone),
    head: whole,
    unmerged,
    markedFiles: async () => [
      ...(await (await import('../../read/marked-files.js')).markedFilesAt(clone, baseCommit)),
      ...changesWithin(await changes, root).map(({ path }) => path),
    ],
  };
  if (laterTip === null && conflicted.length === 0) return pair;

  const [headTree, committed] = await Promise.all([whole, pair.baseProject.project()]);
  const inBase = (taken: readonly Change[]): TreePair => {
    const paths = new Set(taken.map(({ path }) => path));
    const own = headTree.changes.filter(({ path }) => !paths.has(path));
    return { ...pair, base: over(taken), head: Promise.resolve(withChanges(headTree, own)) };
  };
  const foreign = [
    ...(await resolvedConflicts(clone, revisions, headTree.changes)),
    ...(laterTip === null ? [] : await landedChanges(new CommitTree(objects, laterTip), headTree.changes, unstored)),
  ];
  const isCode = (change: Change): boolean => !needsSpecs(changesWithin([change], root), committed.project);
  if (foreign.length === 0) return pair;
  if (isReadable(committed) && foreign.every(isCode)) return inBase(foreign);

  const moved = inBase(foreign);
  const baseProject = new CommitProject(subtree(moved.base, root));
  // Only some of a commit's spec files may still be as the tip has them, and those alone may not make a project.
  const fallsApart = isReadable(committed) && !isReadable(await baseProject.project());
  return fallsApart ? inBase(foreign.filter(isCode)) : { ...moved, baseProject };
}
