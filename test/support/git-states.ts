// Random states of a repository in everyday use. Each edit writes a token of its own, so that it can be looked for.
import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { IS_WINDOWS } from './repo.js';
import { copyOfTemplate, hookedRepo } from './sample.js';

const ODD = IS_WINDOWS ? ["b/it's [odd] $HOME", 'b/-é 日本'] : ["b/it's *odd* $HOME\n`x`\t!", 'b/-é [y]\\\n'];
const IN_BASE = ['b/deep/file', ODD[0], 'b/kept', 'c/kept', 'a/kept'];
/** Only Module a is declared. `b/deep` and `c/z/below` swap a folder with a file. */
const OWN = ['a/x', 'a/w', 'a/new'];
const STRAYS = ['b/y', 'b/y', 'b/v', 'c/z', 'b/new', 'b/sub/new', 'b/deep', 'c/z/below', 'b/deep/file', ...ODD];

const EXCLUDE = '.git/info/exclude';
const LITERALLY = { env: { GIT_LITERAL_PATHSPECS: '1' } };
const onPath = (repo, path, ...args) => repo.tryGit(...args, '--', path, LITERALLY);

function statOf(file) {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
}

let tokens = 0;

function write(repo, path) {
  for (const file of [repo.path(path), repo.path(dirname(path))]) {
    const isInTheWay = file === repo.path(path) ? statOf(file)?.isDirectory() : statOf(file)?.isFile();
    if (isInTheWay) rmSync(file, { recursive: true });
  }
  tokens += 1;
  repo.write(path, `token-${tokens}-\n`);
}

/** A step that Git refuses leaves the state as it was, which is a state too. */
const STEPS = {
  write,
  add: (repo, path) => onPath(repo, path, 'add', '-f'),
  delete: (repo, path) => statOf(repo.path(path)) && repo.remove(path),
  chmod: (repo, path) => statOf(repo.path(path))?.isFile() && chmodSync(repo.path(path), 0o755),
  intend: (repo, path) => onPath(repo, path, 'add', '-N'),
  untrack: (repo, path) => onPath(repo, path, 'rm', '-f', '--cached'),
  revert: (repo, path) => onPath(repo, path, 'restore', '--source=HEAD'),
  assume: (repo, path) => onPath(repo, path, 'update-index', '--assume-unchanged'),
  skip: (repo, path) => onPath(repo, path, 'update-index', '--skip-worktree'),
  ignore: (repo) => repo.write(repo.exists('.git/HEAD') ? EXCLUDE : `../repo/${EXCLUDE}`, 'new\ny\n'),
  move: (repo, path) => repo.tryGit('mv', '--', path, path.startsWith('a/') ? 'b/moved' : 'a/moved'),
};

const COMMITTED = ['write', 'write', 'write', 'delete', 'chmod', 'move', 'untrack ignore'];
const UNCOMMITTED = [
  ...['write', 'write add', 'write add', 'write add write', 'write add revert', 'write add delete', 'write intend'],
  ...['delete', 'delete add', 'chmod add', 'move', 'move write', 'untrack', 'untrack write', 'untrack intend'],
  ...['assume write', 'skip write', 'skip delete', 'write add assume write', 'write add skip write'],
  ...['ignore write', 'ignore write add'],
];

const edits = (recipes, size) =>
  fc.array(fc.tuple(fc.constantFrom(...OWN, ...STRAYS), fc.constantFrom(...recipes)), size);

function apply(repo, some) {
  for (const [path, recipe] of some) for (const step of recipe.split(' ')) STEPS[step](repo, path);
}

const unhooked = (repo, ...args) => repo.tryGit('-c', 'core.hooksPath=none', ...args);

function commitTo(repo, ...paths) {
  for (const path of paths) write(repo, path);
  repo.save();
}

function onBranch(repo, switching, ...paths) {
  repo.git('switch', '-q', ...switching);
  commitTo(repo, ...paths);
  repo.git('switch', '-q', 'f');
}

/** Each starts from the branch's commits, and all but the first two stop at a conflict in `path`. */
const SITUATIONS = {
  branch: () => {},
  detached: (repo) => repo.git('switch', '-q', '--detach'),
  merge(repo, path) {
    onBranch(repo, ['main'], path, 'app/main');
    commitTo(repo, path);
    unhooked(repo, 'merge', 'main');
  },
  'merge on main'(repo, path) {
    commitTo(repo, path);
    repo.git('switch', '-q', 'main');
    repo.declare('a');
    commitTo(repo, path);
    unhooked(repo, 'merge', 'f');
  },
  'cherry-pick'(repo, path) {
    onBranch(repo, ['-c', 'side', 'main'], path, 'b/v');
    commitTo(repo, path);
    unhooked(repo, 'cherry-pick', 'side');
  },
  revert(repo, path) {
    commitTo(repo, path, 'b/v');
    commitTo(repo, path);
    unhooked(repo, 'revert', 'HEAD~');
  },
  rebase(repo, path) {
    onBranch(repo, ['main'], path);
    commitTo(repo, path, 'b/v');
    unhooked(repo, 'rebase', 'main');
  },
};

export const states = fc.record({
  commits: fc.array(edits(COMMITTED, { minLength: 1, maxLength: 3 }), { maxLength: 2 }),
  situation: fc.constantFrom('branch', 'branch', 'branch', ...Object.keys(SITUATIONS)),
  conflict: fc.constantFrom('a/x', 'b/y'),
  resolution: fc.constantFrom('write add', 'write add', 'write'),
  uncommitted: edits(UNCOMMITTED, { minLength: 1, maxLength: 5 }),
});

const template = () =>
  copyOfTemplate('states', () => {
    const repo = hookedRepo('a');
    repo.inBase(() => IN_BASE.map((path) => repo.write(path)));
    return repo;
  });

/** A hooked repository on branch `f`, which declares a. `beforeEdits` runs once the commits are made. */
export function repoIn({ commits, situation, conflict, resolution, uncommitted }, beforeEdits = (repo) => repo) {
  const repo = template();
  for (const some of [[['a/w', 'write']], ...commits]) {
    apply(repo, some);
    repo.save();
  }
  SITUATIONS[situation](repo, conflict);
  const edited = beforeEdits(repo);
  if (!['branch', 'detached'].includes(situation)) apply(edited, [[conflict, resolution]]);
  apply(edited, uncommitted);
  return { repo, edited };
}

const tokensIn = (text) => text.match(/token-\d+-/g) ?? [];

/** The tokens in the working files. */
export function tokensOnDisk(repo) {
  const files = ['a', 'b', 'c']
    .filter((folder) => repo.exists(folder))
    .flatMap((folder) => readdirSync(repo.path(folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile());
  return files.flatMap(({ parentPath, name }) => tokensIn(readFileSync(join(parentPath, name), 'utf8')));
}

/** The tokens in a file, the index, a branch or a stash. The reflog does not count. */
export function tokensKept(repo) {
  const stashes = repo.git('stash', 'list', '--format=%H').split('\n').filter(Boolean);
  const commits = repo.git('rev-list', 'HEAD', '--branches', ...stashes).split('\n');
  const found = [['--cached'], commits].map((where) => repo.tryGit('grep', '-h', '-e', 'token-', ...where).stdout);
  const staged = repo.git('ls-files', '--stage', '-v').match(/(?<=^[hSs] \d+ )\w+/gm) ?? [];
  return new Set([
    ...tokensOnDisk(repo),
    ...tokensIn(found.join() + (staged.length ? repo.git('show', ...staged) : '')),
  ]);
}
