import { fullName } from './identity.js';
import { isDirectory } from './paths.js';
import { sameName } from './people.js';

export type Profile = 'concorde' | 'git';
export type Risk = 'low' | 'mid' | 'high';

/** A glob with its compiled form, so that a cached policy matches without the glob library. */
export interface Glob {
  glob: string;
  pattern: string;
}

export interface ModulePolicy {
  /** The key as the policy spells it. */
  key: string;
  reviewers: string[] | null;
  risk: Risk;
}

export interface BotEntry {
  author: string;
  /** Null for every branch. */
  branch: Glob | null;
  paths: Glob[];
}

export interface Policy {
  mode: 'enforce' | 'warn';
  profile: Profile;
  /** Who claims a path where one Module's entry lies inside another's. */
  nested: 'shared' | 'innermost';
  imports: 'off' | 'warn' | 'error';
  impact: { quiet: Glob[]; global: Glob[] };
  open: Glob[];
  generated: Glob[];
  bases: Glob[];
  /** Null means the repository's admins. */
  operators: string[] | null;
  selfApprove: boolean;
  maxModules: number | null;
  /** Zero for off. */
  implicit: number;
  /** The Module as the policy spells it. */
  loose: string | null;
  modules: ModulePolicy[];
  bots: BotEntry[];
  reviews: { depth: number; max: number };
}

export const DEFAULT_POLICY: Policy = {
  mode: 'enforce',
  profile: 'concorde',
  nested: 'shared',
  imports: 'off',
  impact: { quiet: [], global: [] },
  open: [],
  generated: [],
  bases: [],
  operators: null,
  selfApprove: false,
  maxModules: null,
  implicit: 0,
  loose: null,
  modules: [],
  bots: [],
  reviews: { depth: 1, max: 5 },
};

const compiled = new WeakMap<Glob, RegExp>();

/** Whether a glob matches the whole path. */
export function matchesAny(globs: readonly Glob[], path: string): boolean {
  return globs.some((glob) => {
    // `s`, because a file's name may hold a line break.
    const expression = compiled.get(glob) ?? new RegExp(glob.pattern, 's');
    compiled.set(glob, expression);
    return path === glob.glob || expression.test(path);
  });
}

/** As in .gitignore, the last glob that matches decides, and one that starts with "!" takes the path off the list. */
export const isListed = (globs: readonly Glob[], path: string): boolean =>
  globs.findLast((glob) => matchesAny([glob], path))?.glob.startsWith('!') === false;

/** Whether a file is a test or prose, which no other Module can depend on. */
export const isQuiet = ({ impact }: Pick<Policy, 'impact'>, path: string): boolean =>
  isListed(impact.quiet, path) && !matchesAny(impact.global, path);

const caseless = new WeakMap<Glob, RegExp>();

/** The same, whatever the letter case or the Unicode form. */
export function matchesAnyFolded(globs: readonly Glob[], path: string): boolean {
  return globs.some((glob) => {
    const expression = caseless.get(glob) ?? new RegExp(glob.pattern.normalize('NFC'), 'si');
    caseless.set(glob, expression);
    return expression.test(path.normalize('NFC'));
  });
}

const moduleIndexes = new WeakMap<Policy, Map<string, ModulePolicy>>();

/** What the policy says of one Module, which it may name with or without the prefix. */
export function modulePolicy(policy: Policy, id: string): ModulePolicy | undefined {
  const index =
    moduleIndexes.get(policy) ?? new Map(policy.modules.map((item) => [fullName(item.key.toLowerCase()), item]));
  moduleIndexes.set(policy, index);
  return index.get(fullName(id));
}

/** Who opened a pull request, and from which branch. */
export interface Proposer {
  author: string;
  headBranch: string;
}

export const botEntriesOf = ({ bots }: Policy, author: string): BotEntry[] =>
  bots.filter((bot) => sameName(bot.author.replace(/^@/, ''), author));

/** The globs that a pull request may write undeclared, or null if none of the policy's `bots` applies to it. */
export function botGlobs(policy: Policy, { author, headBranch }: Proposer): Glob[] | null {
  const entries = botEntriesOf(policy, author).filter(({ branch }) => !branch || matchesAny([branch], headBranch));
  return entries.length > 0 ? entries.flatMap(({ paths }) => paths) : null;
}

const SKIPPED_BELOW_AN_ENTRY = /(?:^|\/)(?:\.|(?:node_modules|__pycache__|build|dist)(?:\/|$))|\.(?:pyc|log)$/;
const NEEDS_NO_OWNER = /^(?:build|dist)\/|(?:^|\/)(?:node_modules|__pycache__)(?:\/|$)/;

/** Whether an entry that covers a path also binds it. */
export const profileBinds = (profile: Profile, entry: string, path: string): boolean =>
  profile === 'git' || !isDirectory(entry) || !SKIPPED_BELOW_AN_ENTRY.test(path.slice(entry.length));

export const profileGenerates = (profile: Profile, path: string): boolean =>
  profile === 'concorde' && path.startsWith('generated/');

/** Elsewhere a file of that name may be any tool's, and any Module's to write. */
export const readsBuildManifest = ({ profile }: Policy): boolean => profile === 'concorde';

/** Whether the profile lets a file go without an owner. */
export const profileExcuses = (profile: Profile, path: string): boolean =>
  profile === 'concorde' && NEEDS_NO_OWNER.test(path);
