// Which file a path in a payload really leads to.
import { existsSync, readlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, resolve, sep } from 'node:path';
import { Failure } from '../failure.js';
import { statOf } from '../git/worktree/files.js';
import { realFolder } from '../git/worktree/user-path.js';
import { unique } from '../model/collections.js';
import { malformed } from './payload.js';

const MOST_LINKS = 40;

/**
 * A path in this system's spelling. One from Windows is tried where WSL and Git Bash would put it, and `fits` picks
 * among those. If none does, it cannot be said to lie outside the repository, so it fails.
 */
export function nativePath(typed: string, fits: (path: string) => boolean): string {
  if (typed === '' || typed.includes('\0')) throw malformed('a path is empty or holds a NUL character');
  const path = typed
    .replaceAll('\\', '/')
    .replace(/^~(?=\/)/, () => process.env.HOME ?? process.env.USERPROFILE ?? '~')
    .replace(/^\/\/[?.]\/(?=[a-z]:)/i, '');
  if (process.platform === 'win32') return path.replace(/^\/([a-z])\//i, '$1:/');
  const [, drive, onDrive] = /^([a-z]):(\/.*)$/is.exec(path) ?? [];
  const inWsl = /^\/\/wsl(?:\$|\.localhost)\/[^/]+(\/.*)$/is.exec(path)?.[1];
  if (drive === undefined) return inWsl ?? path;
  const found = [`/mnt/${drive.toLowerCase()}`, `/${drive.toLowerCase()}`, ''].map((at) => at + onDrive).find(fits);
  if (found !== undefined) return found;
  throw new Failure(
    'payload',
    `The Windows path ${typed} cannot be resolved on this system. Use the file's local path.`,
  );
}

const isLink = (path: string): boolean => statOf(path)?.isSymbolicLink() ?? false;

/** Follows links as the system does, a segment at a time, those that lead to nothing yet among them. */
function follow(absolute: string, followsLast: boolean): string {
  const segments = (path: string): string[] => path.slice(parse(path).root.length).split(sep === '/' ? '/' : /[/\\]/);
  const pending = segments(absolute);
  let reached = parse(absolute).root;
  for (let links = 0, segment = pending.shift(); segment !== undefined; segment = pending.shift()) {
    const next = join(reached, segment);
    if (!isLink(next) || (pending.length === 0 && !followsLast)) {
      reached = next;
      continue;
    }
    links += 1;
    if (links > MOST_LINKS) throw new Failure('payload', `${absolute} leads through a loop of symbolic links.`);
    const target = readlinkSync(next);
    if (isAbsolute(target)) reached = parse(target).root;
    pending.unshift(...segments(target));
  }
  // This gives the letter case that the file system has.
  return followsLast && existsSync(reached)
    ? realFolder(reached)
    : join(realFolder(dirname(reached)), basename(reached));
}

/** After a link, the system and a tool that tidies the path first read `..` differently. That gives two answers. */
export const realPaths = (cwd: string, path: string, followsLast: boolean): string[] =>
  unique(
    unique([resolve(cwd, path), isAbsolute(path) ? path : cwd + sep + path]).map((each) => follow(each, followsLast)),
  );
