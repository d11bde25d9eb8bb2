// The pieces that payloads and answers share. Each schema holds only what is read.
import * as z from 'zod';

export const commitId = z.string().regex(/^[0-9a-f]{40}$/);

/** Null for a deleted account. */
export const account = z.object({ login: z.string() }).nullish();

/** Null for a deleted fork. */
export const repository = z.object({ full_name: z.string().optional() }).nullish();

export const requested = {
  users: z.array(account).nullish(),
  teams: z.array(z.object({ slug: z.string() })).nullish(),
};

export const PAGE = { per_page: 100 };
