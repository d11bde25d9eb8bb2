import { existsSync, readFileSync } from 'node:fs';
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

/** A worktree, and what a command needs to know of it before anything else. */
export interface Repository {
  /** Runs at the top of the worktree. */
  git: Git;
  objects: ObjectReader;
  top: string;
  gitDir: string;
  commonDir: string;
  /** The folder that the command was run from, relative to the top: empty, or with a closing slash. */
  prefix: string;
  emptyTree: string;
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

function readState(gitDir: string, name: string): string | null {
  const file = join(gitDir, name);
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : null;
}

type RepositoryLayout = Pick<Repository, 'top' | 'gitDir' | 'commonDir' | 'prefix' | 'emptyTree'>;

async function readLayout(git: Git): Promise<RepositoryLayout> {
  const args = [
    'rev-parse',
    '--path-format=absolute',
    '--show-toplevel',
    '--git-dir',
    '--git-common-dir',
    '--show-object-format',
    '--show-prefix',
  ];
  const { code, stdout, stderr } = await git.attempt(args);
  if (code !== 0 && /not a git repository|must be run in a work tree/i.test(stderr)) {
    throw new Failure(
      'not-a-repository',
      `${git.cwd} is not inside a Git working tree. Run writeset from one, or run \`git init\`.`,
    );
  }
  if (code !== 0) throw gitFailure(args, stderr);
  const [top = '', gitDir = '', commonDir = '', format = '', prefix = ''] = stdout.toString().split('\n');
  const emptyTree = EMPTY_TREES.get(format);
  // An old Git prints back the options that it does not know.
  if (emptyTree === undefined) {
    throw new Failure(
      'git-too-old',
      `writeset needs Git ${OLDEST_GIT} or later, and this is ${await git.version()}. Upgrade Git.`,
    );
  }
  return { top: resolve(top), gitDir: resolve(gitDir), commonDir: resolve(commonDir), prefix, emptyTree };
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
  const rebased = readState(gitDir, 'rebase-merge/head-name') ?? readState(gitDir, 'rebase-apply/head-name');
  return { head, branch: localBranchName(symbolic ?? rebased) };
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
function gitIn(cwd: string): Git {
  const { GIT_DIR, GIT_WORK_TREE } = process.env;
  const rediscovers = GIT_DIR !== undefined && GIT_WORK_TREE === undefined && existsSync(join(GIT_DIR, 'commondir'));
  return new Git(cwd, rediscovers ? { GIT_DIR: undefined } : {});
}

export async function openRepository(cwd: string): Promise<Repository> {
  if (!existsSync(cwd)) throw new Failure('usage', `The folder ${cwd} does not exist. Check the path.`);
  const here = gitIn(cwd);
  const [located, configured, listed] = await Promise.allSettled([readLayout(here), readConfig(here), readRefs(here)]);
  const layout = unwrapSettled(located);
  const { refs, brokenRefs, current } = unwrapSettled(listed);
  const pinned = process.env.GIT_DIR !== undefined && process.env.GIT_WORK_TREE !== undefined;
  const git = here.in(layout.top, pinned ? { GIT_DIR: layout.gitDir, GIT_WORK_TREE: layout.top } : {});
  const checkedOut =
    current === null
      ? await readDetachedOrUnborn(git, layout.gitDir)
      : { head: refs.get(current)?.commit ?? null, branch: localBranchName(current) };
  const config = unwrapSettled(configured);
  const objects = new ObjectReader(git, (oids) => fetchPromised(git, config, oids));
  const mergeHeads = readState(layout.gitDir, 'MERGE_HEAD')?.split(/\s+/) ?? [];
  return {
    ...layout,
    ...checkedOut,
    git,
    objects,
    config,
    refs,
    brokenRefs,
    mergeHeads,
  };
}
