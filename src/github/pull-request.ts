// A pull request as it is now. A re-run replays an old payload, so none of this comes from the event.
import * as z from 'zod';
import { sameName } from '../model/people.js';
import type { GitHub } from './client.js';
import { needed } from './errors.js';
import { account, commitId, listAll, PAGE, repository, requested } from './responses.js';

export interface Requested {
  users: string[];
  teams: string[];
}

export interface PullRequest {
  number: number;
  title: string;
  body: string;
  author: string;
  /** Whether its author is a GitHub App, as bots and coding agents are. */
  isByApp: boolean;
  baseBranch: string;
  /** For an upper layer of a native stack, the branch that the whole stack lands on. Otherwise null. */
  stackBase: string | null;
  headBranch: string;
  head: string;
  isFork: boolean;
  isDraft: boolean;
  isOpen: boolean;
  hasConflict: boolean;
  /** Null when the answer did not say. */
  requested: Requested | null;
}

const branch = z.object({ ref: z.string().regex(/^[^\s:*]+$/) });

const pullSchema = z.object({
  title: z.string().nullish(),
  body: z.string().nullish(),
  user: account,
  state: z.string().optional(),
  draft: z.boolean().nullish(),
  mergeable: z.boolean().nullish(),
  base: branch,
  stack: z.object({ base: branch }).nullish(),
  head: z.object({ ref: z.string().default(''), sha: commitId, repo: repository }),
  requested_reviewers: requested.users,
  requested_teams: requested.teams,
});

const requestedSchema = z.object(requested);

const toRequested = ({ users, teams }: z.infer<typeof requestedSchema>): Requested => ({
  users: (users ?? []).flatMap((user) => user?.login ?? []),
  teams: (teams ?? []).map(({ slug }) => slug),
});

export const isThisRepository = ({ repo }: GitHub, fullName: string): boolean =>
  sameName(fullName, `${repo.owner}/${repo.repo}`);

export const readPullRequest = (github: GitHub, number: number): Promise<PullRequest> =>
  needed(`pull request ${number}`, 'pull-requests: read', async () => {
    const pull = pullSchema.parse((await github.octokit.pulls.get({ ...github.repo, pull_number: number })).data);
    const { repo } = pull.head;
    const users = pull.requested_reviewers;
    return {
      number,
      title: pull.title ?? '',
      body: pull.body ?? '',
      author: pull.user?.login ?? 'ghost',
      isByApp: pull.user?.type === 'Bot' || (pull.user?.login.endsWith('[bot]') ?? false),
      baseBranch: pull.base.ref,
      stackBase: pull.stack && pull.stack.base.ref !== pull.base.ref ? pull.stack.base.ref : null,
      headBranch: pull.head.ref,
      head: pull.head.sha,
      isFork: repo === null || (repo?.full_name !== undefined && !isThisRepository(github, repo.full_name)),
      isDraft: pull.draft === true,
      isOpen: pull.state !== 'closed',
      hasConflict: pull.mergeable === false,
      requested: users ? toRequested({ users, teams: pull.requested_teams }) : null,
    };
  });

export async function readRequested({ octokit, repo }: GitHub, number: number): Promise<Requested> {
  const { data } = await octokit.pulls.listRequestedReviewers({ ...repo, pull_number: number });
  return toRequested(requestedSchema.parse(data));
}

const listedSchema = z.array(z.object({ number: z.int(), head: z.object({ sha: z.string(), repo: repository }) }));

/** The open pull requests whose last commit this is. `label` (`owner:branch`) only shortens the search. */
export const findPullRequests = (
  github: GitHub,
  commit: string,
  label: string | null,
): Promise<Pick<PullRequest, 'number' | 'isFork'>[]> =>
  needed('the open pull requests', 'pull-requests: read', async () => {
    const { octokit, repo } = github;
    const search = async (filter: { head?: string }): Promise<z.infer<typeof listedSchema>> => {
      const first = octokit.pulls.list({ ...repo, ...PAGE, state: 'open', ...filter });
      return (await listAll(github, listedSchema, first)).filter(({ head }) => head.sha === commit);
    };
    const labelled = label === null ? [] : await search({ head: label });
    return (labelled.length > 0 ? labelled : await search({})).map(({ number, head }) => ({
      number,
      isFork: !isThisRepository(github, head.repo?.full_name ?? ''),
    }));
  });
