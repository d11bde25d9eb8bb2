// Where the Action is: in the GitHub repository that this package was installed from.
import { join } from 'node:path';
import * as z from 'zod';
import { bytesAt, jsonAt } from '../../edit/file-edit.js';
import { Failure } from '../../failure.js';
import { decodeText } from '../../model/formats/encoding.js';

const PACKAGE = 'writeset';
const ADDRESS = /^[a-z\d][\w.-]*\/[\w.-]+(?:\/[\w.-]+)*@[\w][\w./+-]*$/i;
const GIT_URL =
  /^(?:github:|(?:git\+)?(?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?(?:www\.)?github\.com[:/])?(?<repository>[a-z\d][a-z\d_-]*\/[\w.-]+?)(?:\.git)?\/?(?:#(?<ref>.*))?$/i;

export function checkedAddress(typed: string): string {
  if (ADDRESS.test(typed)) return typed;
  throw new Failure('usage', `--action must be OWNER/REPO@REF, as in acme/writeset@v1, and "${typed}" is not.`);
}

const own = z
  .object({ [PACKAGE]: z.string().optional() })
  .optional()
  .catch(undefined);
const manifestSchema = z.object({ devDependencies: own, dependencies: own, optionalDependencies: own });
const lockSchema = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })) });

/** The URL as it was asked for, which may name a tag, and then as npm resolved it, which names a commit. */
function urlsIn(folder: string): string[] {
  const asked = Object.values(jsonAt(join(folder, 'package.json'), manifestSchema) ?? {}).map(
    (kind) => kind?.[PACKAGE],
  );
  const resolved = ['node_modules/.package-lock.json', 'package-lock.json'].map(
    (lock) => jsonAt(join(folder, lock), lockSchema)?.packages[`node_modules/${PACKAGE}`]?.resolved,
  );
  return [...asked, ...resolved].filter((url) => url !== undefined);
}

/** pnpm and Yarn each spell a locked Git dependency their own way, but all put the commit after the repository. */
function lockedCommit(folder: string, repository: string): string | undefined {
  const locks = ['pnpm-lock.yaml', 'yarn.lock'].map((name) =>
    decodeText(bytesAt(join(folder, name)) ?? Buffer.alloc(0)),
  );
  const afters = locks.join('\n').split(`/${repository}`).slice(1);
  return afters.map((after) => /^(?:\.git)?(?:\/tar\.gz\/|#commit=|#)([0-9a-f]{40})/.exec(after)?.[1]).find(Boolean);
}

/** `folders` are those whose `node_modules` may hold the package, the likeliest first. */
export function installedAddress(folders: readonly string[]): string | null {
  const addresses = folders.flatMap((folder) =>
    urlsIn(folder).flatMap((url) => {
      const { repository, ref } = GIT_URL.exec(url)?.groups ?? {};
      return repository
        ? [`${repository}@${ref ?? ''}`, `${repository}@${lockedCommit(folder, repository) ?? ''}`]
        : [];
    }),
  );
  return addresses.find((address) => ADDRESS.test(address)) ?? null;
}
