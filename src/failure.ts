/** Something that prevents a complete answer. Its message is for the user, and ends with the remedy. */
export class Failure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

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
