// What each approver saw: their commit, against the base that the pull request had then.

import { Failure } from '../../failure.js';
import { diffTrees } from '../../git/commit-tree.js';
import type { ScratchRepository } from '../../git/scratch-repository.js';
import { type Change, isRegularFile } from '../../git/tree.js';
import { readBaseChanges, readReplacedBase } from '../../github/base-changes.js';
import type { GitHub } from '../../github/client.js';
import { readMergeBase } from '../../github/commits.js';
import { type CommitDiff, fingerprintsOf } from '../../judge/approval/fingerprint.js';
import type { ApprovalScope, Review, ReviewedChange } from '../../judge/approval/reviews.js';
import type { Comparison } from '../../judge/comparison.js';
import type { Facts } from '../../judge/facts.js';
import { unique } from '../../model/collections.js';
import { parseGlossary } from '../../model/formats/glossary.js';
import { LIMITS } from '../../model/limits.js';
import { shortCommit } from '../../model/words.js';
import type { LocatedPull, RemoteProject } from './test-merge.js';

/** A commit, and where it left its base branch. */
interface Forked {
  commit: string;
  mergeBase: string;
}

async function forkOf(github: GitHub, base: string, commit: string | null): Promise<Forked | null> {
  if (commit === null) return null;
  const mergeBase = await readMergeBase(github, base, commit);
  return mergeBase === null ? null : { commit, mergeBase };
}

async function fetchReadable(scratch: ScratchRepository, wanted: readonly Forked[]): Promise<readonly Forked[]> {
  const idsOf = ({ commit, mergeBase }: Forked): string[] => [commit, mergeBase];
  if (await scratch.tryFetchCommits(unique(wanted.flatMap(idsOf)), 1)) return wanted;
  const readable: Forked[] = [];
  for (const one of wanted) if (await scratch.tryFetchCommits(unique(idsOf(one)), 1)) readable.push(one);
  return readable;
}

function blobsAt(changes: readonly Change[], wanted: string): string[] {
  const change = changes.find(({ path }) => path === wanted);
  return [change?.before, change?.after].filter(isRegularFile).flatMap((entry) => entry?.oid ?? []);
}

async function readGlossaries(
  scratch: ScratchRepository,
  path: string,
  oids: string[],
): Promise<CommitDiff['glossary']> {
  const [before, after] = (await scratch.objects.blobs(oids, LIMITS.fileBytes)).flatMap((blob) => {
    const parsed = 'bytes' in blob ? parseGlossary(path, blob.bytes) : null;
    return parsed && 'value' in parsed ? [parsed.value] : [];
  });
  return before && after ? { before, after } : null;
}

/** A commit that the server no longer has is left out. */
async function readCommitDiffs(
  scratch: ScratchRepository,
  { root, base }: Comparison,
  wanted: readonly Forked[],
): Promise<Map<Forked | null, CommitDiff>> {
  const path = base.project.glossary;
  const read: { forked: Forked; changes: Change[]; blobs: string[] }[] = [];
  for (const forked of await fetchReadable(scratch, wanted)) {
    const changes = await diffTrees(scratch.objects, forked.mergeBase, forked.commit);
    read.push({ forked, changes, blobs: path === null ? [] : blobsAt(changes, root + path) });
  }
  await scratch.fetchBlobs(read.flatMap(({ blobs }) => blobs));
  const diffs = new Map<Forked | null, CommitDiff>();
  for (const { forked, changes, blobs } of read)
    diffs.set(forked, { changes, glossary: path === null ? null : await readGlossaries(scratch, path, blobs) });
  return diffs;
}

/** By login. */
export async function readReviewedChanges(
  { github, scratch }: RemoteProject,
  facts: Facts,
  scopes: readonly ApprovalScope[],
  { pull, revisions: { ownSince, head } }: LocatedPull,
  approving: readonly Review[],
): Promise<Map<string, ReviewedChange>> {
  const reviewed = new Map<string, ReviewedChange>();
  const earlier = new Map<string, Forked | null>();
  const baseChanges = approving.length > 0 ? await readBaseChanges(github, pull.number) : [];
  for (const { login, commit, time } of approving) {
    const since = baseChanges.filter((change) => change.time >= time).map(({ kind }) => kind);
    if (since.includes('retargeted')) {
      reviewed.set(login, { kind: 'other-base' });
      continue;
    }
    const base = since.length > 0 ? await readReplacedBase(github, pull.number, time) : ownSince;
    if (base === null) reviewed.set(login, { kind: 'other-base' });
    else if (commit === head && base === ownSince) reviewed.set(login, { kind: 'present' });
    else earlier.set(login, await forkOf(github, base, commit));
  }
  if (earlier.size === 0) return reviewed;

  const present = await forkOf(github, ownSince, head);
  const wanted = [present, ...earlier.values()].filter((forked) => forked !== null);
  const diffs = await readCommitDiffs(scratch, facts.comparison, wanted);
  const presentDiff = diffs.get(present);
  if (!presentDiff) {
    const cause = `${shortCommit(head)} could not be compared with its merge base, so the approvals cannot be checked.`;
    throw new Failure('no-merge-base', `${cause} Re-run the job.`);
  }
  const now = fingerprintsOf(facts, scopes, presentDiff);
  for (const [login, forked] of earlier) {
    const diff = diffs.get(forked);
    if (diff) reviewed.set(login, { kind: 'earlier', before: fingerprintsOf(facts, scopes, diff), now });
  }
  return reviewed;
}
