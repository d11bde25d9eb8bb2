// History, from the compare route: the fetched repository has none, and a pull request's own list stops at 250.
import * as z from 'zod';
import { Failure } from '../failure.js';
import { shortCommit } from '../model/words.js';
import type { GitHub } from './client.js';
import { httpStatus, needed } from './errors.js';
import { commitId, PAGE } from './responses.js';

const baseSchema = z.object({ merge_base_commit: z.object({ sha: commitId }) });

const baseMessageSchema = z.object({ merge_base_commit: z.object({ commit: z.object({ message: z.string() }) }) });

const pageSchema = z.object({
  total_commits: z.int().optional(),
  commits: z.array(z.object({ sha: z.string(), commit: z.object({ message: z.string() }) })),
});

/** Null when GitHub lacks either commit, or they share no history. */
const compare = <T>({ octokit, repo }: GitHub, base: string, head: string, schema: z.ZodType<T>): Promise<T | null> =>
  needed(`the history of ${shortCommit(head)}`, 'contents: read', async () => {
    try {
      const range = { ...repo, basehead: `${base}...${head}`, per_page: 1 };
      return schema.parse((await octokit.repos.compareCommitsWithBasehead(range)).data);
    } catch (error) {
      if (httpStatus(error) === 404 || httpStatus(error) === 422) return null;
      throw error;
    }
  });

export const readMergeBase = async (github: GitHub, base: string, head: string): Promise<string | null> =>
  (await compare(github, base, head, baseSchema))?.merge_base_commit.sha ?? null;

/** A commit is its own merge base. Its id may be abbreviated. */
export const readCommitMessage = async (github: GitHub, commit: string): Promise<string | null> =>
  (await compare(github, commit, commit, baseMessageSchema))?.merge_base_commit.commit.message ?? null;

/** The messages of all the commits that `head` has and `base` lacks, oldest first. */
export const readCommitMessages = ({ octokit, repo }: GitHub, base: string, head: string): Promise<string[]> =>
  needed("the pull request's commits", 'contents: read', async () => {
    const messages = new Map<string, string>();
    for (let page = 1; ; page += 1) {
      const range = { ...repo, ...PAGE, basehead: `${base}...${head}`, page };
      const { data, headers } = await octokit.repos.compareCommitsWithBasehead(range);
      const { commits, total_commits: total } = pageSchema.parse(data);
      const had = messages.size;
      for (const { sha, commit } of commits) messages.set(sha, commit.message);
      if (messages.size >= (total ?? 0) && !headers.link?.includes('rel="next"')) return [...messages.values()];
      if (messages.size === had) {
        const remedy = 'Put a "Modules:" line in the description, which replaces the trailers.';
        throw new Failure('limit', `GitHub listed only ${had} of them. ${remedy}`);
      }
    }
  });
