import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../failure.js';
import { type GitConfig, readConfig } from './config.js';
import { Git, gitFailure, OLDEST_GIT } from './git.js';
import { resolveCommit } from './history.js';
import { fetchPromised, ObjectReader } from './objects.js';

export interface Ref {
  commit: string;
  /** The ref that this one points at, as `origin/HEAD` does. */
  target: string | null;
}

export interface RepositoryLocation {
  git: Git;
  gitDir: string;
  commonDir: string;
  emptyTree: string;
}

/** The object store and the refs, which is all that a bare repository has. */
export interface Repository extends RepositoryLocation {
  objects: ObjectReader;
  config: GitConfig;
  /** Local and remote-tracking branches, by full name. */
  refs: ReadonlyMap<string, Ref>;
  /** Those that Git skipped as corrupt. */
  brokenRefs: string[];
  /** Null before the branch's first commit. */
  head: string | null;
  /** The branch that is checked out or being rebased. */
  branch: string | null;
  /** The commits being merged in, while a merge is being concluded. */
  mergeHeads: string[];
}

export const LOCAL_BRANCHES = 'refs/heads/';
export const REMOTE_BRANCHES = 'refs/remotes/';

const EMPTY_TREES = new Map([
  ['sha1', '4b825dc642cb6eb9a060e54bf8d69288fbee4904'],
  ['sha256', '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321'],
]);

export const localBranchName = (ref: string | null): string | null =>
  ref?.startsWith(LOCAL_BRANCHES) ? ref.slice(LOCAL_BRANCHES.length) : null;

/** One of the small files in a Git directory. */
export function readState(gitDir: string, name: string): string | null {
  const file = join(gitDir, name);
  return existsSync(file) && statSync(file).isFile() ? readFileSync(file, 'utf8').trim() : null;
}

/** The branch that a worktree is in the middle of rebasing. */
export const rebasedRef = (gitDir: string): string | null =>
  readState(gitDir, 'rebase-merge/head-name') ?? readState(gitDir, 'rebase-apply/head-name');

/** The messages that a squash, a revert or a cherry-pick has left for the next commit. */
export const pendingMessages = (gitDir: string): string[] =>
  ['SQUASH_MSG', 'MERGE_MSG'].flatMap((name) => readState(gitDir, name) ?? []);

/** `answers` are those of `rev-parse` to `questions`, which so cost no second process. */
export async function locateRepository(
  git: Git,
  ...questions: string[]
): Promise<RepositoryLocation & { answers: string[] }> {
  const args = ['rev-parse', '--path-format=absolute', '--git-dir', '--git-common-dir', '--show-object-format'];
  const { code, stdout, stderr } = await git.attempt([...args, ...questions]);
  if (code !== 0 && /not a git repository|must be run in a work tree/i.test(stderr))
    throw new Failure(
      'not-a-repository',
      `${git.cwd} is not inside a Git working tree. Run writeset from one, or run \`git init\`.`,
    );
  if (code !== 0) throw gitFailure(args, stderr);
  const [gitDir = '', commonDir = '', format = '', ...answers] = stdout.toString().split('\n');
  const emptyTree = EMPTY_TREES.get(format);
  // An old Git prints back the options that it does not know.
  if (emptyTree === undefined) {
    throw new Failure(
      'git-too-old',
      `writeset needs Git ${OLDEST_GIT} or later, and this is ${await git.version()}. Upgrade Git.`,
    );
  }
  return { git, gitDir: resolve(gitDir), commonDir: resolve(commonDir), emptyTree, answers };
}

async function readRefs(git: Git): Promise<Pick<Repository, 'refs' | 'brokenRefs'> & { current: string | null }> {
  const format = '--format=%(HEAD)%09%(objectname)%09%(refname)%09%(symref)';
  const refs = new Map<string, Ref>();
  let current: string | null = null;
  const args = ['for-each-ref', format, LOCAL_BRANCHES, REMOTE_BRANCHES];
  const { code, stdout, stderr } = await git.attempt(args);
  if (code !== 0) throw gitFailure(args, stderr);
  for (const line of stdout.toString().split('\n')) {
    const [mark, commit, name, target] = line.split('\t');
    if (!commit || !name) continue;
    refs.set(name, { commit, target: target || null });
    if (mark === '*') current = name;
  }
  return { refs, current, brokenRefs: stderr.match(/refs\/\S+/g)?.filter((name) => !refs.has(name)) ?? [] };
}

async function readDetachedOrUnborn(git: Git, gitDir: string): Promise<Pick<Repository, 'head' | 'branch'>> {
  const [head, symbolic] = await Promise.all([
    resolveCommit(git, 'HEAD'),
    git.textOrNull(['symbolic-ref', '-q', 'HEAD']),
  ]);
  return { head, branch: localBranchName(symbolic ?? rebasedRef(gitDir)) };
}

/** The value of a settled promise. Waiting for all, then taking them in order, keeps the reported failure the same. */
function unwrapSettled<T>(settled: PromiseSettledResult<T>): T {
  if (settled.status === 'rejected') throw settled.reason;
  return settled.value;
}

/**
 * Git sets GIT_DIR for the hooks of a linked worktree, and would then take any folder that a hook changes to for
 * the top. Without it, Git finds the same repository and the right top.
 */
export function gitIn(cwd: string): Git {
  if (!existsSync(cwd)) throw new Failure('usage', `The folder ${cwd} does not exist. Check the path.`);
  const { GIT_DIR, GIT_WORK_TREE } = process.env;
  const rediscovers = GIT_DIR !== undefined && GIT_WORK_TREE === undefined && existsSync(join(GIT_DIR, 'commondir'));
  return new Git(cwd, rediscovers ? { GIT_DIR: undefined } : {});
}

/** `locating` is a promise, so that the config and the refs are read meanwhile. */
export async function openRepository<Location extends RepositoryLocation>(
  here: Git,
  locating: Promise<Location>,
): Promise<Location & Repository> {
  const [located, configured, listed] = await Promise.allSettled([locating, readConfig(here), readRefs(here)]);
  const location = unwrapSettled(located);
  const { git, gitDir } = location;
  const { refs, brokenRefs, current } = unwrapSettled(listed);
  const checkedOut =
    current === null
      ? await readDetachedOrUnborn(git, gitDir)
      : { head: refs.get(current)?.commit ?? null, branch: localBranchName(current) };
  const config = unwrapSettled(configured);
  const objects = new ObjectReader(git, (oids) => fetchPromised(git, config, oids));
  const mergeHeads = readState(gitDir, 'MERGE_HEAD')?.split(/\s+/) ?? [];
  return { ...location, ...checkedOut, objects, config, refs, brokenRefs, mergeHeads };
}

/** Null unless `cwd` is in a bare repository. */
export async function openBareRepository(cwd: string): Promise<Repository | null> {
  const here = gitIn(cwd);
  const { stdout } = await here.attempt(['rev-parse', '--is-bare-repository']);
  return stdout.toString().trim() === 'true' ? openRepository(here, locateRepository(here)) : null;
}
