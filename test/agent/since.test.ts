// What an agent answers for at the end of a turn: what changed since it started.
import { chmodSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answer, forAgent, stop } from '../support/agents.js';
import { commandsIn, declaredRepo, followSandboxed, snapshot } from '../support/hooks.js';
import { GLOSSARY, metadataOf, POLICY, sampleRepo } from '../support/sample.js';

const start = (repo, agent = 'claude', env = {}) =>
  answer(repo, agent, { hook_event_name: 'SessionStart', source: 'startup' }, env);
const resume = (repo) => answer(repo, 'claude', { hook_event_name: 'SessionStart', source: 'resume' });

function sentBack(reply) {
  expect(reply).toMatchObject({ decision: 'block' });
  return forAgent(reply.reason);
}

const workingFiles = (repo) => ({ ...snapshot(repo.dir), '.git': null });

const define = (repo, owner, definition) =>
  repo.updateJson(GLOSSARY, ({ concepts }) => {
    concepts.find((concept) => concept.owner === `module.${owner}`).definition = definition;
  });

describe("the person's earlier work", () => {
  test('is not blamed on the agent, be it committed, staged, untracked or a fault of the structure', () => {
    const repo = declaredRepo();
    repo.touch('b/v');
    repo.save();
    repo.touch('b/y');
    repo.git('add', 'b/y');
    repo.write('tools/new.sh');
    repo.updateJson(metadataOf('a'), ({ module }) => Object.assign(module, { title: 'A' }));
    const index = repo.git('ls-files', '--stage');
    start(repo);
    expect(stop(repo, 'claude')).toBeNull();
    repo.touch('a/x');
    expect(stop(repo, 'claude')).toBeNull();
    repo.write('b/new');
    expect(sentBack(stop(repo, 'claude'))).not.toMatch(/b\/v|b\/y|tools|registry/);
    expect([repo.git('ls-files', '--stage'), repo.git('stash', 'list')]).toEqual([index, '']);
  });

  test('outlasts the undoing of a stray edit on top of it, and the stray is kept too', () => {
    const repo = declaredRepo();
    repo.write('b/y', 'the person\n');
    start(repo);
    repo.write('b/y', 'the agent\n');
    const reason = sentBack(stop(repo, 'claude'));
    followSandboxed(repo, commandsIn(reason)[0]);
    expect(repo.read('b/y')).toBe('the person\n');
    expect(repo.git('show', `${/git show (\w+):PATH/.exec(reason)[1]}:b/y`)).toBe('the agent');
    expect(stop(repo, 'claude', true)).toBeNull();
  });

  test.for([['b/y'], ['.']])(
    'may be put back as the base has it, and they are told once where it is (%s)',
    ([path]) => {
      const repo = declaredRepo();
      repo.write('b/y', 'the person\n');
      repo.touch('b/v', 'a/x');
      start(repo);
      repo.git('checkout', path);
      const { systemMessage, ...rest } = stop(repo, 'claude');
      expect([rest, systemMessage]).toEqual([{}, expect.stringMatching(/edits to (b\/v and )?b\/y,/)]);
      expect(repo.git('show', `${/git show (\w+):PATH/.exec(systemMessage)[1]}:b/y`)).toBe('the person');
      expect(stop(repo, 'claude')).toBeNull();
    },
  );

  test('is told apart in the glossary by entry', () => {
    const repo = declaredRepo();
    define(repo, 'b', 'By the person.');
    start(repo);
    define(repo, 'a', 'By the agent, in its own entry.');
    expect(stop(repo, 'claude')).toBeNull();
    define(repo, 'b', 'By the agent.');
    expect(sentBack(stop(repo, 'claude'))).toContain('glossary.owner');
  });

  test('does not excuse writing with no declaration', () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    start(repo);
    repo.touch('b/v');
    expect(sentBack(stop(repo, 'claude'))).toContain('declaration.missing');
  });

  test('never lets a write pass in silence by making the project unreadable', () => {
    const repo = declaredRepo();
    repo.write(POLICY, '{');
    start(repo);
    expect(stop(repo, 'claude')).toBeNull();
    repo.touch('b/y');
    expect(stop(repo, 'claude')).toEqual({ systemMessage: expect.stringContaining('project.unreadable') });
  });

  test('includes what they change between turns, while what the agent left stays its own', () => {
    const repo = declaredRepo();
    start(repo);
    repo.touch('b/y');
    for (const active of [false, true, true]) stop(repo, 'claude', active);
    repo.touch('b/v');
    resume(repo);
    const reason = sentBack(stop(repo, 'claude'));
    expect([reason.includes('b/y'), reason.includes('b/v')]).toEqual([true, false]);
  });

  test('is blamed too once Git has pruned the record of it', () => {
    const repo = declaredRepo();
    repo.touch('b/y');
    start(repo);
    repo.git('prune');
    repo.touch('a/x');
    expect(sentBack(stop(repo, 'claude'))).toContain('b/y');
  });
});

describe('with a Git directory that is read-only', () => {
  test.for(['false', 'true'])('the advice undoes every kind of stray, from a subfolder (autocrlf %s)', (autocrlf) => {
    const repo = declaredRepo();
    repo.inBase(() => {
      for (const name of ['gone', 'mode', 'deep/er']) repo.write(`b/${name}`);
      repo.write('b/binary', Buffer.from([0, 1, 2]));
    });
    for (const [key, value] of [
      ['core.autocrlf', autocrlf],
      ['diff.noprefix', 'true'],
      ['apply.whitespace', 'error'],
    ])
      repo.git('config', key, value);
    repo.write('b/y', 'trailing space \n');
    repo.git('add', 'b/y');
    repo.remove('b');
    repo.git('checkout', 'b');
    start(repo, 'codex');
    const before = workingFiles(repo);
    repo.write('b/y', 'other\n');
    repo.write('b/binary', Buffer.from([0, 3]));
    repo.write("b/it's [new]\n", '');
    repo.remove('b/gone', 'b/deep');
    chmodSync(repo.path('b/mode'), 0o755);
    symlinkSync('y', repo.path('b/link'));
    const [command] = commandsIn(sentBack(stop(repo, 'codex', false, { cwd: repo.path('a') })));
    followSandboxed(repo, command, { cwd: 'a' });
    expect(workingFiles(repo)).toEqual(before);
  });

  test('the advice is refused, and loses nothing, if the file has changed again', () => {
    const repo = declaredRepo();
    start(repo);
    repo.write('b/y', 'the agent\n');
    const [command] = commandsIn(sentBack(stop(repo, 'claude')));
    repo.write('b/y', 'the person, meanwhile\n');
    expect([repo.shell(command).code, repo.read('b/y')]).toEqual([1, 'the person, meanwhile\n']);
  });

  test("the advice that is one of writeset's commands works too", () => {
    const repo = declaredRepo();
    start(repo);
    repo.updateJson(metadataOf('a'), ({ module }) => Object.assign(module, { title: 'A' }));
    repo.write('tools/new.sh');
    for (const command of commandsIn(sentBack(stop(repo, 'claude'))).filter((line) => line.startsWith('writeset')))
      followSandboxed(repo, command);
    expect([stop(repo, 'claude', true), repo.exists('tools/new.sh')]).toEqual([null, true]);
  });
});

test('Gemini goes back twice however busy it is, and twice again in its next turn', () => {
  const repo = declaredRepo();
  const goesBack = () => stop(repo, 'gemini').decision !== undefined;
  const strayThenStop = () => {
    repo.touch('b/y');
    return goesBack();
  };
  expect([strayThenStop(), strayThenStop(), strayThenStop(), goesBack()]).toEqual([true, true, false, false]);
  expect([strayThenStop(), goesBack(), goesBack()]).toEqual([true, true, false]);
});

describe('the person is told', () => {
  test.for([
    [['--add', 'b'], 'adds b to Modules'],
    [['a', '--task-type', 'project'], 'adds project to Task-Type'],
    [['--base', 'main'], 'stacks the branch on'],
  ])('once, that the agent ran declare %j', ([args, words]) => {
    const repo = declaredRepo();
    start(repo);
    repo.declare(...args);
    expect(stop(repo, 'claude')).toEqual({ systemMessage: expect.stringContaining(words) });
    expect(stop(repo, 'claude')).toBeNull();
  });

  test('of a stray that the agent undid in the working files, and that its commit still holds', () => {
    const repo = declaredRepo();
    start(repo);
    repo.touch('b/y');
    repo.save();
    followSandboxed(repo, commandsIn(sentBack(stop(repo, 'claude')))[0]);
    expect(stop(repo, 'claude', true)).toEqual({ systemMessage: expect.stringMatching(/commit.*b\/y/) });
  });

  test('when the turn really ends, beside the errors that are left', () => {
    const repo = declaredRepo();
    repo.declare('a', '--only-paths', 'a/x');
    start(repo);
    repo.declare('a');
    repo.touch('b/y');
    for (const active of [false, true]) sentBack(stop(repo, 'claude', active));
    expect(stop(repo, 'claude', true).systemMessage).toMatch(/drops Only-Paths.*b\/y/s);
  });

  test("that the branch's declaration grew, even while the environment outranks it", () => {
    const repo = declaredRepo();
    const env = { WRITESET_MODULES: 'a' };
    start(repo, 'claude', env);
    repo.declare('--add', 'b');
    expect(answer(repo, 'claude', { hook_event_name: 'Stop' }, env).systemMessage).toContain('adds b');
  });

  test('nothing of one that became narrower, or that they widened between turns', () => {
    const repo = declaredRepo();
    start(repo);
    repo.declare('a', '--task-type', 'implement');
    expect(stop(repo, 'claude')).toBeNull();
    repo.declare('a', 'b');
    resume(repo);
    expect(stop(repo, 'claude')).toBeNull();
  });
});

test("a client's worktree inside this one is no change, and another repository there still is", () => {
  const repo = declaredRepo();
  start(repo);
  repo.git('worktree', 'add', '-q', '-b', 'side', '.claude/worktrees/side');
  repo.touch('.claude/worktrees/side/b/y');
  expect([repo.check(), stop(repo, 'claude')]).toMatchObject([{ code: 0, changes: [] }, null]);
  expect(repo.json('validate').code).toBe(0);
  repo.git('clone', '-q', '.', 'b/clone');
  expect(repo.check().changes).toMatchObject([{ path: 'b/clone' }]);
});
