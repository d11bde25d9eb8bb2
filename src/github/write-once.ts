import { setTimeout as sleep } from 'node:timers/promises';
import { RETRIES, RETRY_BASE_MS } from './client.js';
import { httpStatus } from './errors.js';

/** Spread into a request's parameters. */
export type NoRetry = { request: { retries: 0 } };

/**
 * Sends a write that must not happen twice. A 5xx can follow a write that took effect, so before each retry `landed`
 * looks for it, and gives null if it is not there. When that cannot be told, the write is not sent again.
 */
export async function writeOnce<T>(send: (once: NoRetry) => Promise<T>, landed: () => Promise<T | null>): Promise<T> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await send({ request: { retries: 0 } });
    } catch (error) {
      const status = httpStatus(error) ?? 0;
      if ((status < 500 && status !== 429) || attempt > RETRIES) throw error;
      await sleep(attempt ** 2 * RETRY_BASE_MS);
      const found = status === 429 ? null : await landed().catch(() => Promise.reject(error));
      if (found !== null) return found;
    }
  }
}
