// What a worker says of its own work, in the file that it is given for that.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import * as z from 'zod/mini';
import type { ProposedDocument } from '../authoring/proposed-documents.js';
import { Failure } from '../failure.js';
import { readWorkingFile, statOf } from '../git/worktree/files.js';
import { parseJsonFile } from '../model/formats/json-file.js';
import { LIMITS, tooLarge } from '../model/limits.js';
import { RESULT_VARIABLE } from '../model/run.js';
import { describeFaults, fileFault } from '../model/spec-files.js';

const FILE_NAME = 'result.json';

const PATH = z.string().check(z.minLength(1));

const RESULT = z.object({
  status: z.nullish(z.enum(['ok', 'blocked'])),
  summary: z.nullish(z.string()),
  create: z.nullish(z.array(z.object({ module: z.string(), path: PATH }))),
  delete: z.nullish(z.array(PATH)),
});

/** Paths are from the project root. */
export interface WorkerClaim {
  isBlocked: boolean;
  summary: string | null;
  create: ProposedDocument[];
  /** Null if it does not say, which leaves an earlier request standing. */
  delete: string[] | null;
}

export const NO_CLAIM: WorkerClaim = { isBlocked: false, summary: null, create: [], delete: null };

/**
 * Runs `work` with the path of a result file that does not exist yet. Its folder lies in the project, since that is
 * where a client may write without being given more, and hides itself from Git.
 */
export async function withResultFile<T>(projectRoot: string, work: (file: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(projectRoot, '.writeset-run-'));
  try {
    writeFileSync(join(folder, '.gitignore'), '*\n');
    return await work(join(folder, FILE_NAME));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Null if the worker wrote none. */
export function readClaim(projectRoot: string, file: string): WorkerClaim | null {
  if (!statOf(file)?.size) return null;
  const name = `$${RESULT_VARIABLE}`;
  const content = readWorkingFile(projectRoot, relative(projectRoot, file), LIMITS.fileBytes);
  const parsed =
    'bytes' in content
      ? parseJsonFile(name, content.bytes, RESULT)
      : { faults: [fileFault(name, tooLarge(content.size))] };
  if ('faults' in parsed)
    throw new Failure('worker-result', `The worker's result cannot be read: ${describeFaults(parsed.faults, '')}.`);
  const fromRoot = (path: string): string => relative(projectRoot, resolve(projectRoot, path)).replaceAll(sep, '/');
  const { status, summary, create, delete: deleted } = parsed.value;
  return {
    isBlocked: status === 'blocked',
    summary: summary ?? null,
    create: (create ?? []).map(({ module, path }) => ({ module, path: fromRoot(path) })),
    delete: deleted?.map(fromRoot) ?? null,
  };
}
