// Reading GitHub's answers: the schemas that they share, each with only what is read, and lists that come in pages.
import * as z from 'zod';
import type { GitHub } from './client.js';

interface Answer {
  data: unknown;
  headers: { link?: string };
}

const NEXT = /<([^<>]+)>;\s*rel="next"/;

/**
 * The items of every page, from the request for the first. `schema` gives one page's. Octokit's own paging takes an
 * empty body or a 409 for the end of a list, and the lost page may hold a dismissal.
 */
export async function listAll<T>({ octokit }: GitHub, schema: z.ZodType<T[]>, first: Promise<Answer>): Promise<T[]> {
  const items: T[] = [];
  for (let answer = await first; ; ) {
    items.push(...schema.parse(answer.data));
    const url = NEXT.exec(answer.headers.link ?? '')?.[1];
    if (url === undefined) return items;
    answer = await octokit.request({ method: 'GET', url });
  }
}

export const commitId = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);

/** In milliseconds, or null where GitHub gives none. */
export const time = z.iso.datetime({ offset: true }).transform(Date.parse).nullable().catch(null);

/** Null for a deleted account. */
export const account = z.object({ login: z.string(), type: z.string().optional() }).nullish();

/** Null for a deleted fork. */
export const repository = z.object({ full_name: z.string().optional() }).nullish();

export const requested = {
  users: z.array(account).nullish(),
  teams: z.array(z.object({ slug: z.string() })).nullish(),
};

export const PAGE = { per_page: 100 };
