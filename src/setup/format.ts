import { Failure } from '../failure.js';

/** Ends a line in everything that `install` writes, so that a later release knows what it finds. */
export const FORMAT = 1;

export const MARK = `# writeset format ${FORMAT}`;

const ANY_MARK = /# writeset format (\d+)\r?$/m;

/** Whether writeset wrote this text, or a line of it. What a newer release wrote is not ours to change. */
export function isMarked(path: string, text: string): boolean {
  const format = ANY_MARK.exec(text)?.[1];
  if (Number(format) > FORMAT) {
    throw new Failure('setup', `A newer writeset wrote ${path} (format ${format}). Upgrade this one, or use that one.`);
  }
  return format !== undefined;
}
