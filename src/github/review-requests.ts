// Requests reviews. GitHub refuses a whole request for one bad name, so a refused batch is sent a name at a time.
import * as z from 'zod';
import { type Named, sameName } from '../model/people.js';
import type { Reviewer } from '../report/review-plan.js';
import type { GitHub } from './client.js';
import { describeError, httpStatus } from './errors.js';
import { type PullRequest, type Requested, readPullRequest, readRequested } from './pull-request.js';
import { account, listAll, PAGE } from './responses.js';
import type { Reviews } from './reviews.js';
import { writeOnce } from './write-once.js';

export interface RequestedReviews {
  /** With `withheld` filled in for each who was not requested now. */
  reviewers: Reviewer[];
  /** Those whom GitHub refused. */
  refused: Reviewer[];
}

export const REQUEST_PERMISSION = 'pull-requests: write';
const MOST_REQUESTED = 15;
const TOKEN_INPUTS = { user: 'token', team: 'team-token' };
const REFUSALS = {
  user: 'GitHub refused the name: only a collaborator can be requested',
  team: 'GitHub refused the team: it needs access to the repository, and the team-token input must be a GitHub App token or a personal access token that can see it',
};

const eventsSchema = z.array(
  z.object({ requested_reviewer: account, requested_team: z.object({ slug: z.string() }).nullish() }),
);

const handleOf = (who: Named): string =>
  who.kind === 'team' ? who.slug.toLowerCase() : who.kind === 'user' ? who.login : who.name;

const isAmong = (who: Named, { users, teams }: Requested): boolean =>
  (who.kind === 'team' ? teams : users).some((name) => sameName(name, handleOf(who)));

const pendingOn = async (github: GitHub, pull: PullRequest): Promise<Requested> =>
  pull.requested ?? readRequested(github, pull.number);

/** A request vanishes when it is removed, and a team's once a member reviews. Only the history shows that it was made. */
async function everRequested(github: GitHub, number: number): Promise<Requested> {
  const first = github.octokit.issues.listEvents({ ...github.repo, ...PAGE, issue_number: number });
  const events = await listAll(github, eventsSchema, first).catch(() => []);
  return {
    users: events.flatMap(({ requested_reviewer }) => requested_reviewer?.login ?? []),
    teams: events.flatMap(({ requested_team }) => requested_team?.slug ?? []),
  };
}

/** Gives the reason for each name that was refused. */
async function send(github: GitHub, number: number, kind: 'user' | 'team', batch: Named[]): Promise<[Named, string][]> {
  if (batch.length === 0) return [];
  const names = kind === 'team' ? { team_reviewers: batch.map(handleOf) } : { reviewers: batch.map(handleOf) };
  const octokit = kind === 'team' ? github.teamOctokit() : github.octokit;
  try {
    await writeOnce<unknown>(
      (once) => octokit.pulls.requestReviewers({ ...github.repo, ...once, pull_number: number, ...names }),
      async () => {
        const now = await pendingOn(github, await readPullRequest(github, number));
        return batch.every((who) => isAmong(who, now)) || null;
      },
    );
    return [];
  } catch (error) {
    const isAboutNames = httpStatus(error) === 422;
    if (!isAboutNames || batch.length === 1)
      return batch.map((who) => [
        who,
        isAboutNames ? REFUSALS[kind] : describeError(error, REQUEST_PERMISSION, TOKEN_INPUTS[kind]),
      ]);
    const refused: [Named, string][] = [];
    for (const who of batch) refused.push(...(await send(github, number, kind, [who])));
    return refused;
  }
}

export async function requestReviews(
  github: GitHub,
  pull: PullRequest,
  plan: readonly Reviewer[],
  readReviews: () => Promise<Reviews>,
): Promise<RequestedReviews> {
  const planned = plan.filter(({ withheld }) => withheld === null).map(({ who }) => who);
  if (planned.length === 0) return { reviewers: [...plan], refused: [] };
  const pending = await pendingOn(github, pull);
  const unasked = planned.filter((who) => !isAmong(who, pending));
  const users = unasked.length > 0 ? (await readReviews()).reviewers : [];
  const reviewing = unasked.filter((who) => isAmong(who, { users, teams: [] }));
  const silent = unasked.filter((who) => !reviewing.includes(who));
  const earlier = silent.length > 0 ? await everRequested(github, pull.number) : pending;
  const waiting = silent.filter((who) => !isAmong(who, earlier));

  const reasons = new Map<Named, string>();
  for (const who of planned.filter((one) => !waiting.includes(one)))
    reasons.set(who, reviewing.includes(who) ? 'has already reviewed' : 'was already requested');
  const refusals = new Map<Named, string>();
  // A refused name takes no place, so the next in line gets it. The bound on refusals keeps the writes few.
  let room = MOST_REQUESTED - pending.users.length - pending.teams.length;
  while (room > 0 && waiting.length > 0 && refusals.size < MOST_REQUESTED) {
    const batch = waiting.splice(0, room);
    for (const kind of ['user', 'team'] as const) {
      const ofKind = batch.filter((who) => who.kind === kind);
      for (const [who, reason] of await send(github, pull.number, kind, ofKind)) refusals.set(who, reason);
    }
    room -= batch.filter((who) => !refusals.has(who)).length;
  }
  for (const who of waiting) reasons.set(who, `no more than ${MOST_REQUESTED} reviewers are requested at a time`);

  const reviewers = plan.map((one) => ({
    ...one,
    withheld: one.withheld ?? reasons.get(one.who) ?? refusals.get(one.who) ?? null,
  }));
  return { reviewers, refused: reviewers.filter(({ who }) => refusals.has(who)) };
}
