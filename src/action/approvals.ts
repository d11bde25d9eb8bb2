// Gathers what the judge needs to know about approvals, and nothing when the change needs none.
import { Failure } from '../failure.js';
import type { ScratchRepository } from '../git/scratch-repository.js';
import type { GitHub } from '../github/client.js';
import { readMergeBase } from '../github/commits.js';
import { readMembership } from '../github/membership.js';
import type { Reviews } from '../github/reviews.js';
import { type Approvals, NO_APPROVALS } from '../judge/approval.js';
import {
  type Approver,
  approvalSubjects,
  approversOf,
  authorityOf,
  decidingGroups,
  type Membership,
  operatorsOf,
  type Subject,
} from '../judge/approvers.js';
import type { Facts } from '../judge/case.js';
import { fingerprintsOf } from '../judge/fingerprint.js';
import { sameName } from '../judge/people.js';
import { shortCommit } from '../judge/words.js';
import { type Forked, readCommitDiffs } from '../load/commit-diffs.js';
import type { Landing } from '../load/test-merge.js';
import { unique } from '../model/collections.js';
import type { Located } from './locate.js';

interface Sources {
  github: GitHub;
  scratch: ScratchRepository;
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
  { github, scratch }: Sources,
  facts: Facts,
  subjects: readonly Subject[],
  { base, head }: Landing,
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
  return new Map([...diffs].map(([commit, diff]) => [commit, fingerprintsOf(facts, subjects, diff)]));
}

export async function readApprovals(sources: Sources, facts: Facts, { pull, landing }: Located): Promise<Approvals> {
  const subjects = approvalSubjects(facts);
  if (subjects.length === 0) return NO_APPROVALS;
  const { github } = sources;
  const memberships = new Map<string, Map<string, Membership>>();
  if (facts.policy.selfApprove) {
    const operators = operatorsOf(facts.policy);
    memberships.set(pull.author, await membershipsOf(github, pull.author, [operators]));
    if (authorityOf(operators, pull.author, memberships).mayApprove) return { ...NO_APPROVALS, memberships };
  }

  const reviews = (await sources.readReviews()).lastWords;
  const approving = reviews.filter(({ state, login }) => state === 'approved' && !sameName(login, pull.author));
  const lists = subjects.map((subject) => approversOf(facts, subject));
  for (const { login } of approving) memberships.set(login, await membershipsOf(github, login, lists));
  const earlier = approving
    .filter(({ login }) => lists.some((approvers) => authorityOf(approvers, login, memberships).mayApprove))
    .flatMap(({ commit }) => (commit === null || commit === landing.head ? [] : [commit]));
  return {
    reviews,
    memberships,
    fingerprints: await readFingerprints(sources, facts, subjects, landing, unique(earlier)),
  };
}
