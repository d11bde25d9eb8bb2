import { beforeAll, describe, expect, test } from 'vitest';
import { json, writeset } from '../authoring/in-process.js';
import { adopted, entriesOf, expectValid, readJson, repoWith, succeed, WORKSPACE } from '../authoring/support.js';
import { stop, write } from '../support/agents.js';
import { copyOf, install } from '../support/hooks.js';
import { blocked, PASSED, type Repo, stoppedFor, verdictOf, WENT_THROUGH } from '../support/repo.js';
import { POLICY, sampleRepo, setPolicy } from '../support/sample.js';

let workspace: Repo;
beforeAll(async () => {
  workspace = await adopted({
    ...WORKSPACE,
    'packages/a/src/deep/index.js': '',
    'packages/a-ui/package.json': { name: 'widgets' },
    'packages/a/test/fixture/package.json': { name: '@acme/b' },
    'Odd, Name/file': '',
  });
  workspace.save('Adopt');
  workspace.git('switch', '-qc', 'f');
});

describe('declare', () => {
  test.for([
    [['@acme/b'], '.', 'b'],
    [['widgets'], '.', 'a-ui'],
    [['packages/a'], '.', 'a'],
    [['./packages/a/src/', 'docs/'], '.', 'a, docs'],
    [['.'], 'packages/a/src/deep', 'a'],
    [['../b'], 'packages/a', 'b'],
    [['.'], '.', 'root'],
    [['packages'], '.', 'a, a-ui, b, c'],
    [['specs/c'], '.', 'c'],
    [['Odd, Name'], '.', 'odd-name'],
    [['a*'], '.', 'a, a-ui'],
    [['{b,c}'], '.', 'b, c'],
    [['@acme/*'], '.', 'a, b, c'],
    [['--modules', 'C,@acme/b,packages/a'], '.', 'a, b, c'],
  ])('%j in %s stores %s', async ([args, cwd, modules]) => {
    await succeed(workspace, 'declare', ...args, { cwd });
    expect(workspace.git('config', 'branch.f.writeset')).toBe(`Modules: ${modules}`);
  });

  test.for([
    ['zz*', 'No Module or package has a name that matches zz*'],
    ['README.md', 'is a file'],
    ['dcos', 'did you mean "docs"'],
    ['..', 'is not a Module'],
    ['packages/gone', 'is not a Module'],
  ])('%s is refused, and the declaration stays', async ([argument, message]) => {
    await succeed(workspace, 'declare', 'b');
    expect(await writeset(workspace, 'declare', 'c', argument)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
    expect(workspace.git('config', 'branch.f.writeset')).toBe('Modules: b');
  });

  test('compose needs no Module, and keeps those that the branch has', async () => {
    const repo = sampleRepo();
    install(repo);
    repo.declare('--task-type', 'compose');
    setPolicy(repo, { implicit: 1 });
    expect(repo.commit('-a')).toMatchObject(WENT_THROUGH);
    expect(repo.git('log', '-1', '--format=%(trailers)')).toBe('Task-Type: compose');
    repo.declare('a');
    repo.declare('--task-type', 'compose,implement');
    expect(repo.git('config', 'branch.f.writeset')).toBe('Modules: a\nTask-Type: compose, implement');
  });
});

describe('implicit', () => {
  function implicitRepo() {
    const repo = sampleRepo();
    repo.inBase(() => setPolicy(repo, { implicit: 1 }));
    return repo;
  }

  test('a commit and a push go through with no trailer, until the branch reaches a second Module', () => {
    const repo = implicitRepo();
    repo.addOrigin();
    install(repo);
    repo.touch('a/x');
    expect(repo.commit('-a')).toMatchObject({
      code: 0,
      output: expect.stringContaining('within a, declared implicitly'),
    });
    expect(repo.git('log', '-1', '--format=%B')).toBe('Work');
    expect(repo.tryGit('push', '-q', 'origin', 'f')).toMatchObject({ code: 0, output: '' });
    expect(repo.json('owner', 'a/w', 'c/z').results.map(({ writable }) => writable)).toEqual([true, false]);
    expect(repo.writeset('owner', 'c/z').stdout).toContain('declare a c');
    repo.touch('c/z');
    expect(repo.commit('-a')).toMatchObject(stoppedFor('declare a c'));
  });

  test("never covers an agent's edit, its turn or its commit", () => {
    const repo = implicitRepo();
    install(repo);
    expect(write(repo, 'a/x')).toContain('declaration.missing');
    repo.touch('a/x');
    expect(stop(repo, 'claude')).toMatchObject({ decision: 'block' });
    expect(repo.commit('-a', { env: { CLAUDECODE: '1' } })).toMatchObject(stoppedFor('CLAUDECODE is set'));
    expect(repo.commit('-a')).toMatchObject(WENT_THROUGH);
  });
});

describe('after init', () => {
  test('loose files come and go with no upkeep, and are in the grant', async () => {
    const repo = copyOf(workspace);
    expect(readJson(repo, POLICY).loose).toBe('module.root');
    repo.write('.nvmrc');
    repo.remove('README.md');
    expect(verdictOf(await json(repo, 'check', '--modules', 'root'))).toEqual(PASSED);
    await succeed(repo, 'init', '--check');
    await expectValid(repo);
    const levelFor = async (module) =>
      (await json(repo, 'grant', '--task-type', 'implement', '--modules', module)).entries.find(
        ({ path }) => path === '.nvmrc',
      ).level;
    expect([await levelFor('root'), await levelFor('b')]).toEqual(['rw', 'ro']);
    await succeed(repo, 'bind', '--prune');
    expect(entriesOf(repo).root).not.toContain('README.md');
  });

  test('a new CODEOWNERS goes to the high-risk Module, and needs an operator', async () => {
    const repo = copyOf(workspace);
    repo.write('CODEOWNERS', '* @ann\n');
    await succeed(repo, 'init', '--update');
    expect(entriesOf(repo).github).toContain('CODEOWNERS');
    expect(verdictOf(await json(repo, 'check', '--modules', 'root,github'))).toEqual(
      blocked('write.unbound CODEOWNERS'),
    );
  });

  test('--mode starts a trial and ends it, and init points to audit', async () => {
    const repo = repoWith(WORKSPACE);
    expect((await json(repo, 'init', '--mode', 'warn')).steps.at(-1)).toContain(' audit`');
    repo.save('Adopt');
    repo.touch('docs/guide.md');
    expect(await json(repo, 'check')).toMatchObject({ code: 0, findings: [{ severity: 'warning', wouldBlock: true }] });
    await succeed(repo, 'init');
    expect(readJson(repo, POLICY).mode).toBe('warn');
    repo.remove('.github/pull_request_template.md');
    expect(await json(repo, 'init', '--mode', 'enforce')).toMatchObject({
      files: [{ path: POLICY }],
      steps: expect.arrayContaining([expect.stringContaining('declare --add --task-type compose`')]),
    });
    expect(readJson(repo, POLICY).mode).toBe('enforce');
  });
});
