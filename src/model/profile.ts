import { isDirectory } from './paths.js';
import type { Profile } from './policy.js';

const SKIPPED_BELOW_AN_ENTRY = /(?:^|\/)(?:\.|(?:node_modules|__pycache__|build|dist)(?:\/|$))|\.(?:pyc|log)$/;
const NEEDS_NO_OWNER = /^(?:build|dist)\/|(?:^|\/)(?:node_modules|__pycache__)(?:\/|$)/;

/** Whether an entry that covers a path also binds it. */
export const profileBinds = (profile: Profile, entry: string, path: string): boolean =>
  profile === 'git' || !isDirectory(entry) || !SKIPPED_BELOW_AN_ENTRY.test(path.slice(entry.length));

export const profileGenerates = (profile: Profile, path: string): boolean =>
  profile === 'concorde' && path.startsWith('generated/');

/** Whether the profile lets a file go without an owner. */
export const profileExcuses = (profile: Profile, path: string): boolean =>
  profile === 'concorde' && NEEDS_NO_OWNER.test(path);
