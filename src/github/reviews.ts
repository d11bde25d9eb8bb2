import * as z from 'zod';
import type { Review } from '../judge/approval/reviews.js';
import { groupBy } from '../model/collections.js';
import type { GitHub } from './client.js';
import { needed } from './errors.js';
import { account, commitId, listAll, PAGE, time } from './responses.js';

export interface Reviews {
  /** Everyone who has submitted a review of any kind. */
  reviewers: string[];
  lastWords: Review[];
}

const reviewsSchema = z.array(
  z.object({
    user: account,
    state: z.string().toUpperCase(),
    commit_id: commitId.nullable().catch(null),
    submitted_at: time,
  }),
);

/** A comment neither gives an approval nor withdraws one. */
const DECIDING = new Map<string, Review['state']>([
  ['APPROVED', 'approved'],
  ['DISMISSED', 'dismissed'],
  ['CHANGES_REQUESTED', 'changes-requested'],
]);

export const readReviews = (github: GitHub, number: number): Promise<Reviews> =>
  needed('the reviews', 'pull-requests: read', async () => {
    const first = github.octokit.pulls.listReviews({ ...github.repo, ...PAGE, pull_number: number });
    const submitted = (await listAll(github, reviewsSchema, first)).flatMap(
      ({ user, state, commit_id, submitted_at }) =>
        user && state !== 'PENDING'
          ? [{ login: user.login, state: DECIDING.get(state), commit: commit_id, time: submitted_at ?? 0 }]
          : [],
    );
    const deciding = submitted.flatMap(({ state, ...review }) => (state ? [{ ...review, state }] : []));
    const lastWords = [...groupBy(deciding, ({ login }) => login.toLowerCase()).values()]
      .filter((own) => own.some(({ state }) => state !== 'changes-requested'))
      .flatMap((own) => own.slice(-1));
    return { reviewers: submitted.map(({ login }) => login), lastWords };
  });
