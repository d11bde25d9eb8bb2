// Gathers what the judge needs to know about approvals, and nothing when the change needs none.

import { Failure } from '../../failure.js';
import { diffTrees } from '../../git/commit-tree.js';
import type { ScratchRepository } from '../../git/scratch-repository.js';
import type { Change } from '../../git/tree.js';
import { isRegularFile } from '../../git/tree.js';
import type { GitHub } from '../../github/client.js';
import { readMergeBase } from '../../github/commits.js';
import { readMembership } from '../../github/membership.js';
import type { Reviews } from '../../github/reviews.js';
import {
  type Approver,
  approvalScopes,
  approversOf,
  authorityOf,
  decidingGroups,
  operatorsOf,
} from '../../judge/approval/approvers.js';
import type { CommitDiff } from '../../judge/approval/fingerprint.js';
import { fingerprintsOf } from '../../judge/approval/fingerprint.js';
import type { ApprovalScope, Approvals, Membership } from '../../judge/approval/reviews.js';
import { NO_APPROVALS } from '../../judge/approval/reviews.js';
import type { Comparison } from '../../judge/comparison.js';
import type { Facts } from '../../judge/facts.js';
import { unique } from '../../model/collections.js';
import type { CodeOwners } from '../../model/formats/codeowners.js';
import { parseGlossary } from '../../model/formats/glossary.js';
import { LIMITS } from '../../model/limits.js';
import { sameName } from '../../model/people.js';
import { shortCommit } from '../../model/words.js';
import type { LocatedPull, MergeRevisions, RemoteProject } from './test-merge.js';

export interface ReviewedProject extends RemoteProject {
  readReviews(): Promise<Reviews>;
}

async function membershipsOf(
  github: GitHub,
  login: string,
  lists: readonly Approver[][],
): Promise<Map<string, Membership>> {
  const found = new Map<string, Membership>();
  for (const group of lists.flatMap((approvers) => decidingGroups(approvers, login)))
    if (!found.has(group.name)) found.set(group.name, await readMembership(github, group, login));
  return found;
}

async function readFingerprints(
  { github, scratch }: ReviewedProject,
  facts: Facts,
  scopes: readonly ApprovalScope[],
  { base, head }: MergeRevisions,
  reviewed: readonly string[],
): Promise<Approvals['fingerprints']> {
  if (reviewed.length === 0) return new Map();
  const wanted: Forked[] = [];
  for (const commit of [head, ...reviewed]) {
    const mergeBase = await readMergeBase(github, base, commit);
    if (mergeBase !== null) wanted.push({ commit, mergeBase });
  }
  const diffs = await readCommitDiffs(scratch, facts.comparison, wanted);
  if (!diffs.has(head)) {
    const cause = `${shortCommit(head)} could not be compared with its merge base, so the approvals cannot be checked.`;
    throw new Failure('no-merge-base', `${cause} Re-run the job.`);
  }
  return new Map([...diffs].map(([commit, diff]) => [commit, fingerprintsOf(facts, scopes, diff)]));
}

export async function readApprovals(
  remote: ReviewedProject,
  facts: Facts,
  codeOwners: CodeOwners,
  { pull, revisions }: LocatedPull,
): Promise<Approvals> {
  const scopes = approvalScopes(facts);
  if (scopes.length === 0) return NO_APPROVALS;
  const { github } = remote;
  const memberships = new Map<string, Map<string, Membership>>();
  if (facts.policy.selfApprove) {
    const operators = operatorsOf(facts.policy);
    memberships.set(pull.author, await membershipsOf(github, pull.author, [operators]));
    if (authorityOf(operators, pull.author, memberships).mayApprove) return { ...NO_APPROVALS, memberships };
  }

  const reviews = (await remote.readReviews()).lastWords;
  const approving = reviews.filter(({ state, login }) => state === 'approved' && !sameName(login, pull.author));
  const lists = scopes.map((scope) => approversOf(facts, codeOwners, scope));
  for (const { login } of approving) memberships.set(login, await membershipsOf(github, login, lists));
  const earlier = approving
    .filter(({ login }) => lists.some((approvers) => authorityOf(approvers, login, memberships).mayApprove))
    .flatMap(({ commit }) => (commit === null || commit === revisions.head ? [] : [commit]));
  return {
    reviews,
    memberships,
    fingerprints: await readFingerprints(remote, facts, scopes, revisions, unique(earlier)),
  };
}

// Diffs reviewed commits against their own merge bases, for the fingerprints of approvals.

interface Forked {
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

/** By commit. One that the server no longer has is left out. */
async function readCommitDiffs(
  scratch: ScratchRepository,
  { root, base }: Comparison,
  wanted: readonly Forked[],
): Promise<Map<string, CommitDiff>> {
  const path = base.project.glossary;
  const read: { commit: string; changes: Change[]; blobs: string[] }[] = [];
  for (const { commit, mergeBase } of await fetchReadable(scratch, wanted)) {
    const changes = await diffTrees(scratch.objects, mergeBase, commit);
    read.push({ commit, changes, blobs: path === null ? [] : blobsAt(changes, root + path) });
  }
  await scratch.fetchBlobs(read.flatMap(({ blobs }) => blobs));
  const diffs = new Map<string, CommitDiff>();
  for (const { commit, changes, blobs } of read)
    diffs.set(commit, { changes, glossary: path === null ? null : await readGlossaries(scratch, path, blobs) });
  return diffs;
}
