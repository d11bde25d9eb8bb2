// Octokit's own paging takes an empty body or a 409 for the end of a list, and the lost page may hold a dismissal.
import type * as z from 'zod';
import type { GitHub } from './client.js';

interface Answer {
  data: unknown;
  headers: { link?: string };
}

const NEXT = /<([^<>]+)>;\s*rel="next"/;

/** The items of every page, from the request for the first. `schema` gives one page's. */
export async function listAll<T>({ octokit }: GitHub, schema: z.ZodType<T[]>, first: Promise<Answer>): Promise<T[]> {
  const items: T[] = [];
  for (let answer = await first; ; ) {
    items.push(...schema.parse(answer.data));
    const url = NEXT.exec(answer.headers.link ?? '')?.[1];
    if (url === undefined) return items;
    answer = await octokit.request({ method: 'GET', url });
  }
}
