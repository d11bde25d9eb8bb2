import * as z from 'zod';
import { Failure } from '../failure.js';

const answered = z.object({ status: z.number() });

/** The HTTP status of a failed request. Octokit gives 500 for one that got no answer. */
export const httpStatus = (error: unknown): number | null => answered.safeParse(error).data?.status ?? null;

/** What went wrong with a request, and the remedy. `permission` is the one that it needs in a workflow. */
export function describeError(error: unknown, permission: string, input = 'token'): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof z.ZodError) {
    const field = error.issues[0]?.path.join('.') || 'its body';
    return `GitHub's answer is not as documented (${field}). Check GITHUB_API_URL, and re-run the job.`;
  }
  const status = httpStatus(error);
  const said = (error instanceof Error ? error.message : String(error)).replace(/ - https?:\S+$/, '').slice(0, 200);
  const answer = status === null ? said : `HTTP ${status}, ${said}`;
  if (status === 429 || /rate limit/i.test(said)) return `${answer}. Re-run the job when the rate limit has reset.`;
  if (status === 401) return `${answer}. Check the ${input} input.`;
  if (status === 403 || status === 404) return `${answer}. The ${input} needs \`${permission}\`.`;
  return `${answer}. Re-run the job.`;
}

/** Runs a read that the verdict needs, so that any fault in it is `failed`. */
export async function needed<T>(what: string, permission: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw new Failure('github', `Could not read ${what}: ${describeError(error, permission)}`);
  }
}
