// Diffs reviewed commits against their own merge bases, for the fingerprints of approvals.
import { type Difference, diffTrees } from '../git/raw-diff.js';
import type { ScratchRepository } from '../git/scratch-repository.js';
import { isRegularFile } from '../git/tree.js';
import type { Comparison } from '../judge/comparison.js';
import type { CommitDiff } from '../judge/fingerprint.js';
import { unique } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { parseGlossary } from '../model/parse-glossary.js';

export interface Forked {
  commit: string;
  mergeBase: string;
}

async function fetchReadable(scratch: ScratchRepository, wanted: readonly Forked[]): Promise<readonly Forked[]> {
  const idsOf = ({ commit, mergeBase }: Forked): string[] => [commit, mergeBase];
  if (await scratch.tryFetchCommits(unique(wanted.flatMap(idsOf)), 1)) return wanted;
  const readable: Forked[] = [];
  for (const one of wanted) if (await scratch.tryFetchCommits(unique(idsOf(one)), 1)) readable.push(one);
  return readable;
}

function blobsAt(changes: readonly Difference[], wanted: string): string[] {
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

/** By commit. One that the server no longer has is left out. */
export async function readCommitDiffs(
  scratch: ScratchRepository,
  { root, base }: Comparison,
  wanted: readonly Forked[],
): Promise<Map<string, CommitDiff>> {
  const path = base.project.glossary;
  const read: { commit: string; changes: Difference[]; blobs: string[] }[] = [];
  for (const { commit, mergeBase } of await fetchReadable(scratch, wanted)) {
    const changes = await diffTrees(scratch.git, mergeBase, commit);
    read.push({ commit, changes, blobs: path === null ? [] : blobsAt(changes, root + path) });
  }
  await scratch.fetchBlobs(read.flatMap(({ blobs }) => blobs));
  const diffs = new Map<string, CommitDiff>();
  for (const { commit, changes, blobs } of read)
    diffs.set(commit, { changes, glossary: path === null ? null : await readGlossaries(scratch, path, blobs) });
  return diffs;
}
