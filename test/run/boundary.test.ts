// What a run takes for its worker's, and what of that lies outside the grant.
import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commandsIn, follow, snapshot } from '../support/hooks.js';
import { CLI, Repo } from '../support/repo.js';
import {
  buildSample,
  GLOSSARY,
  metadataOf,
  POLICY,
  REGISTRY,
  setEntries,
  setPolicy,
  updateTerm,
} from '../support/sample.js';
import { BREAK, changedBy, errorsOf, inputOf, PAGE, run, task, unshared, workerFor } from './support.js';

const WRITESET = `'${process.execPath}' '${CLI}'`;
const OUTSIDE = { status: 'failed', rounds: 1, error: { code: 'outside-grant' } };
const redefine = (name) =>
  `sed -i.old 's/What . calls ${name}/Another meaning/; s/Each .value/Every [value/' ${GLOSSARY}; rm ${GLOSSARY}.old`;

describe('the baseline', () => {
  test("holds the person's edits and faults, and the index, the stash and the refs stay as they were", () => {
    const repo = unshared();
    repo.touch('c/z');
    repo.git('stash');
    repo.write('b/y', 'staged\n');
    repo.git('add', 'b/y');
    repo.touch('b/y');
    repo.remove('b/v');
    repo.write('NOTES.txt');
    repo.write('b/intended');
    repo.git('add', '-N', 'b/intended');
    repo.shell(BREAK);
    updateTerm(repo, 'probe', { definition: 'By the person.' });
    const state = () => [snapshot(repo.path('.git')).index, repo.git('for-each-ref'), repo.git('stash', 'list')];
    const before = state();
    const result = run(repo, `echo More. >>${PAGE}`);
    expect(result).toMatchObject({ status: 'ok', rounds: 1, findings: [], notes: [] });
    expect([changedBy(result), state()]).toEqual([[PAGE], before]);
    expect(repo.git('diff', '--name-only', result.base, result.head)).toBe(PAGE);
    expect(repo.git('status', '--short', '--ignored')).not.toContain('.writeset-run');
  });

  test("brings back the person's work that a worker overwrote, by the command in the result", () => {
    const repo = unshared();
    repo.write('b/y', 'edited\n');
    repo.write('b/draft', 'untracked\n');
    const worker = workerFor(repo, 'git checkout -q b/y; rm b/draft; echo mine >>a/x');
    const { code, stdout } = repo.writeset('run', ...task('implement'), '--', worker, { cwd: 'c' });
    expect([code, stdout.includes('declare --add')]).toEqual([2, false]);
    follow(repo, commandsIn(stdout)[0], { cwd: 'c' });
    expect(['b/y', 'b/draft', 'a/x'].map((path) => repo.read(path))).toEqual([
      'edited\n',
      'untracked\n',
      'a/x\nmine\n',
    ]);
  });

  test('needs no commit', () => {
    const repo = unshared();
    repo.remove('.git');
    repo.git('init', '-q');
    expect(changedBy(run(repo, 'echo more >>a/x', { type: 'implement' }))).toEqual(['a/x']);
  });

  test('leaves out what a sparse checkout does', () => {
    const repo = unshared();
    repo.git('sparse-checkout', 'set', '.concorde', 'specs', 'a');
    expect(run(repo, 'echo more >>a/x', { type: 'implement' })).toMatchObject({
      status: 'ok',
      changes: [{ path: 'a/x' }],
    });
  });

  test('is refused past its limit, before a worker starts', () => {
    const repo = unshared();
    repo.write('a/data');
    truncateSync(repo.path('a/data'), 257 * 2 ** 20);
    const { error } = repo.json('run', ...task(), '--', workerFor(repo, ''));
    expect([error.code, error.message.includes('a/data'), repo.exists('../rounds')]).toEqual(['limit', true, false]);
  });
});

describe('a write outside the grant fails at once', () => {
  test.for([
    ["another Module's code", 'implement', 'echo x >>b/y', 'write.undeclared b/y'],
    ['its specs, by implement', 'implement', `echo x >>${PAGE}`, `write.task-type ${PAGE}`],
    ['its code, by specify', 'specify', 'echo x >>a/x', 'write.task-type a/x'],
    ['anything, by a review', 'review-code', 'echo x >>package-lock.json', 'write.task-type package-lock.json'],
    ['the policy', 'specify', `echo >>${POLICY}`, `write.protected ${POLICY}`],
    ['the registry, deleted', 'specify', `rm ${REGISTRY}`, `registry.write ${REGISTRY}`],
    ["another Module's term", 'specify', redefine('probe'), `glossary.owner ${GLOSSARY}`],
    [
      'a document that it registered',
      'specify',
      `${WRITESET} new document a specs/a/own.md`,
      'write.unbound specs/a/own.md',
    ],
    ['a stray behind broken metadata', 'specify', `echo { >${metadataOf('a')}; echo x >>b/y`, 'write.undeclared b/y'],
    [
      "another Module's metadata, broken",
      'specify',
      `echo { >${metadataOf('b')}`,
      `write.undeclared ${metadataOf('b')}`,
    ],
    ['a stray that it committed', 'implement', 'echo x >>b/y; git commit -qam x', 'write.undeclared b/y'],
    [
      'a stray in a commit alone',
      'implement',
      'echo x >>b/y; git commit -qam x; git show main:b/y >b/y',
      'write.undeclared b/y',
    ],
    [
      'a stray on the branch that it left',
      'implement',
      'echo x >>b/y; git commit -qam x; git switch -q main',
      'write.undeclared b/y',
    ],
    [
      'a stray on a branch of its own',
      'implement',
      'git switch -qc own; echo x >>b/y; git commit -qam x; git switch -q f',
      'write.undeclared b/y',
    ],
    [
      "another Module's term, behind broken metadata",
      'specify',
      `echo { >${metadataOf('a')}; ${redefine('probe')}`,
      `glossary.owner ${GLOSSARY}`,
    ],
    [
      'a stray that Git was told to assume away',
      'implement',
      'git update-index --assume-unchanged b/y; echo x >>b/y',
      'write.undeclared b/y',
    ],
    [
      'a stray that Git was told to skip',
      'implement',
      'git update-index --skip-worktree b/y; echo x >>b/y',
      'write.undeclared b/y',
    ],
    ['a stray after it declared more', 'implement', `${WRITESET} declare a b; echo x >>b/y`, 'write.undeclared b/y'],
    ['a stray in a new repository', 'implement', 'git init -q b/own; echo x >b/own/x', 'write.undeclared b/own'],
    ['a stray before it crashed', 'implement', 'echo x >>b/y; exit 3', 'write.undeclared b/y'],
  ])('%s', ([, type, body, error]) => {
    const result = run(unshared(), body, { type });
    expect(result).toMatchObject(OUTSIDE);
    expect(errorsOf(result)).toContain(error);
  });

  test('in warn mode too', () => {
    const repo = unshared();
    setPolicy(repo, { mode: 'warn' });
    expect(run(repo, 'echo x >>b/y', { type: 'implement' })).toMatchObject(OUTSIDE);
  });

  test("in a submodule that the person had edited, though the person's edit is no stray", () => {
    const [repo, inner] = [unshared(), Repo.init()];
    inner.write('file');
    inner.save();
    repo.git('submodule', '-q', 'add', inner.dir, 'b/inner');
    repo.save();
    repo.touch('b/inner/file');
    expect(run(repo, 'echo x >>a/x', { type: 'implement' }).status).toBe('ok');
    repo.remove('../rounds');
    expect(errorsOf(run(repo, 'echo x >>b/inner/file', { type: 'implement' }))).toEqual(['write.undeclared b/inner']);
  });

  test('above the root of a project in a subfolder, where the worker starts', () => {
    const repo = buildSample(Repo.init(), 'shop');
    unshared(new Repo(repo.path('shop')));
    const result = run(repo, 'echo x >>a/x; echo x >../above', { type: 'implement' });
    expect([result.error.code, changedBy(result), errorsOf(result)]).toEqual([
      'outside-grant',
      ['shop/a/x'],
      ['write.unbound above'],
    ]);
  });
});

describe('within the grant', () => {
  test('are its own term, and for code a new file, an open one and an ignored one', () => {
    expect(run(unshared(), redefine('list')).specChange.promises).toMatchObject([{ id: 'concept.list' }]);
    const repo = unshared();
    repo.write('.git/info/exclude', '*.log\n');
    const result = run(repo, 'echo x | tee a/new package-lock.json b/build.log', { type: 'implement' });
    expect([result.status, changedBy(result)]).toEqual(['ok', ['a/new', 'package-lock.json']]);
    expect(result.impact.map(({ module }) => module)).toEqual(['module.a', 'module.app']);
  });

  test("is a commit that takes the person's edits along, and the person is told of it and of a wider declaration", () => {
    const repo = unshared();
    repo.declare('a');
    repo.write('b/v', 'staged\n');
    repo.git('add', 'b/v');
    repo.touch('b/v', 'b/y');
    const body = `echo x >>a/x; git add a/x b/y; git commit -qm x; ${WRITESET} declare --add c`;
    const result = run(repo, body, { type: 'implement' });
    expect([result.status, changedBy(result)]).toEqual(['ok', ['a/x']]);
    expect(result.notes).toEqual([expect.stringContaining('moved HEAD'), expect.stringContaining('adds c to Modules')]);
  });
});

describe('the person is told that the worker', () => {
  test.for([
    ['dropped their commit, which is no write', 'git reset -q --soft HEAD~', /moved HEAD, which was at \w+/],
    ['left their branch', 'git switch -qc other', /left the branch f/],
    ['stashed their edits', 'git stash -q', /git stash list/],
  ])('%s', ([, body, note]) => {
    const repo = unshared();
    repo.touch('b/y');
    repo.save();
    repo.touch('a/x');
    const { status, notes } = run(repo, body, { type: 'implement' });
    expect([status, notes.join()]).toEqual(['ok', expect.stringMatching(note)]);
  });
});

test("a commit in another worktree is not the worker's", () => {
  const repo = unshared();
  repo.git('worktree', 'add', '-q', '../other');
  expect(run(repo, 'cd ../other; echo x >>b/y; git commit -qam x', { type: 'implement' }).status).toBe('ok');
});

describe("an edit to .gitignore and the person's file", () => {
  function withRule(rule) {
    const repo = unshared();
    setPolicy(repo, { open: ['.gitignore'] });
    repo.write('.gitignore', `${rule}\n`);
    repo.write('b/secret.env');
    return repo;
  }

  test('is no deletion if that is ignored now, and a write to it is still seen', () => {
    const ignoring = "echo '*.env' >>.gitignore";
    expect(changedBy(run(withRule('*.log'), ignoring, { type: 'implement' }))).toEqual(['.gitignore']);
    const writing = run(withRule('*.log'), `${ignoring}; echo x >b/secret.env`, { type: 'implement' });
    expect(errorsOf(writing)).toEqual(['write.undeclared b/secret.env']);
  });

  test('gets no command that would delete it, if it was ignored before', () => {
    const { findings } = run(withRule('*.env'), 'echo >.gitignore', { type: 'implement' });
    expect(findings).toMatchObject([{ fixes: [{ command: null, text: expect.stringContaining('.gitignore') }] }]);
  });
});

test("the agent's hook denies a new document in a run, and lets it write its result", () => {
  const repo = unshared();
  const asking = (path) =>
    `printf '{"hook_event_name":"PreToolUse","tool_name":"Write","tool_input":{"file_path":"%s"}}' ${path} | ${WRITESET} hook claude`;
  run(repo, `${asking('specs/a/own.md')} >../document; ${asking('"$WRITESET_RESULT"')} >../result`);
  expect([repo.read('../document'), repo.read('../result')]).toEqual([expect.stringContaining('"deny"'), '']);
});

test('the worker gets its boundary in the environment, and the intent and a brief as input', () => {
  const repo = unshared();
  repo.declare('a');
  const worker = workerFor(repo, 'echo "$WRITESET_MODULES $WRITESET_TASK_TYPE $(pwd)"; echo aside >&2');
  const { stdout, stderr } = repo.writeset('run', ...task().slice(2), '--format', 'json', '--', worker, { cwd: 'b' });
  expect([JSON.parse(stdout).status, stderr]).toEqual(['ok', `module.a specify ${repo.dir}\naside\n`]);
  expect(inputOf(repo, 1)).toMatch(
    /Add coupons.*You may write:\n {2}specs\/a\/module\.md\n.*glossary\.json \(only.*Read these first:.*specs\/b\/rules\.md.*Terms:.*value \(concept\.value\): What b calls value/s,
  );
  expect(inputOf(repo, 1)).not.toMatch(/probe|aside\.md|ask the user/);
});

test.for([
  ['a project that cannot be read', (repo) => repo.remove(metadataOf('c')), 'project.unreadable'],
  ['more Modules than the policy allows', (repo) => setPolicy(repo, { maxModules: 1 }), 'declaration.too-wide'],
  ['code that an undeclared Module shares', (repo) => setEntries(repo, 'a', 'a/', 'b/y'), 'grant.refused'],
])('%s starts no worker', ([, arrange, rule]) => {
  const repo = unshared();
  arrange(repo);
  const result = run(repo, '', { type: 'implement', flags: ['--modules', 'c'] });
  expect([result.status, result.rounds, result.findings[0].rule]).toEqual(['blocked', 0, rule]);
});
