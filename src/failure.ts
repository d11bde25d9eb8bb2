/** Programs may depend on these. docs/troubleshooting.md explains each. */
export const FAILURE_CODES = [
  'base-unreadable',
  'busy',
  'declaration.invalid',
  'event',
  'fetch',
  'git',
  'git-missing',
  'git-too-old',
  'github',
  'hook-manager',
  'internal',
  'interrupted',
  'limit',
  'manifest',
  'missing-object',
  'no-base',
  'no-merge-base',
  'no-test-merge',
  'not-a-repository',
  'not-set-up',
  'outside-grant',
  'payload',
  'refresh',
  'refused',
  'setup',
  'system',
  'unmerged',
  'usage',
  'worker-exit',
  'worker-result',
  'worker-start',
  'worker-timeout',
  'workspace-unreadable',
] as const;

export type FailureCode = (typeof FAILURE_CODES)[number];

/** Something that prevents a complete answer. Its message is for the user, and ends with the remedy. */
export class Failure extends Error {
  override readonly name = 'WritesetError';
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A failure that a wider declaration would clear. That is a person's choice, so an agent is told only `reason`. */
export class NeedsWiderDeclaration extends Failure {
  readonly reason: string;

  constructor(code: FailureCode, reason: string, remedy: string) {
    super(code, `${reason} ${remedy}`);
    this.reason = reason;
  }
}

export const hasCode = (error: unknown, ...codes: FailureCode[]): boolean =>
  error instanceof Failure && codes.includes(error.code);

/** For a question that the verdict does not depend on: null if it fails. A bug still throws. */
export const unlessFailing = <T>(asking: Promise<T>): Promise<T | null> =>
  asking.catch((error: unknown) => {
    if (error instanceof Failure) return null;
    throw error;
  });

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | null {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null;
}

const SYSTEM_REMEDIES = new Map([
  ['ENOSPC', 'The disk is full: free some space and run it again.'],
  ['EDQUOT', 'The disk quota is used up: free some space and run it again.'],
  ['EACCES', 'Check the permissions of that path.'],
  ['EPERM', 'Check the permissions of that path.'],
  ['EROFS', 'That file system is read-only.'],
]);

/** Any thrown value as a Failure, so that no entry point shows a stack trace. */
export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof Error && 'syscall' in error) {
    return new Failure(
      'system',
      `${message}. ${SYSTEM_REMEDIES.get(errorCode(error) ?? '') ?? 'Fix that and run it again.'}`,
    );
  }
  return new Failure('internal', `${message}. This is a fault in writeset: please report it.`);
}
