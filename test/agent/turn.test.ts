import { describe, expect, test } from 'vitest';
import { AGENTS, answer, forAgent, stop } from '../support/agents.js';
import { commandsIn, declaredRepo, install, succeeded } from '../support/hooks.js';
import { Repo } from '../support/repo.js';
import { metadataOf, POLICY, sampleRepo, setEntries } from '../support/sample.js';

function sentBack(reply) {
  expect(reply).toEqual({ decision: 'block', reason: expect.any(String) });
  return forAgent(reply.reason);
}

describe('at the start', () => {
  function brief(repo, agent = 'claude') {
    const reply = answer(repo, agent, { hook_event_name: 'SessionStart', source: 'startup' });
    expect(reply).toEqual({
      hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: expect.any(String) },
    });
    return forAgent(reply.hookSpecificOutput.additionalContext);
  }

  test.for(AGENTS)('%s learns its Modules and task types, what it may write and what to read', (agent) => {
    const text = brief(declaredRepo(), agent);
    expect(text).toMatch(/declares a \(implement, specify\).*You may write:\n +code +a\//s);
    expect(text).toContain('Read these first:\n  specs/a/module.md\n  specs/b/module.md\n  specs/b/rules.md\n\n');
  });

  test('with no declaration it is told to ask, and with no project it is told nothing', () => {
    const repo = sampleRepo();
    expect(brief(repo)).toMatch(/ask the user which Modules the task is for.*a, app, b, c and root/);
    repo.write(POLICY, '{');
    expect(brief(repo)).toContain(`${POLICY}:1:`);
    expect(answer(Repo.init(), 'claude', { hook_event_name: 'SessionStart' })).toBeNull();
  });
});

describe('at the end of a turn', () => {
  test.for(AGENTS)('%s is sent back twice for what its shell wrote, and then the person is told', (agent) => {
    const repo = declaredRepo();
    repo.touch('b/y');
    repo.write('b/new');
    expect(sentBack(stop(repo, agent))).toMatch(/added +b\/new\n +modified +b\/y/);
    sentBack(stop(repo, agent, true));
    expect(stop(repo, agent, true)).toEqual({ systemMessage: expect.stringMatching(/b\/new.*b\/y/s) });
  });

  test('the commit is blocked too, and the suggested command clears both', () => {
    const repo = declaredRepo();
    install(repo);
    repo.touch('a/x', 'b/y');
    repo.write('b/new');
    expect(repo.commit('-a').output).toContain('commit blocked');
    succeeded(repo.shell(commandsIn(sentBack(stop(repo, 'claude')))[0]));
    expect(stop(repo, 'claude', true)).toBeNull();
    succeeded(repo.commit('-a'));
  });

  test('each session and each turn has its own count', () => {
    const repo = declaredRepo();
    repo.touch('b/y');
    for (const active of [false, true]) sentBack(stop(repo, 'claude', active));
    sentBack(stop(repo, 'claude', false, { session_id: '../other' }));
    expect(stop(repo, 'claude', true)).not.toHaveProperty('decision');
    for (const active of [false, true]) sentBack(stop(repo, 'claude', active));
  });

  test('where no count can be kept, it goes back once', () => {
    const repo = declaredRepo();
    repo.touch('b/y');
    repo.remove('.git/writeset');
    repo.write('.git/writeset');
    sentBack(stop(repo, 'codex'));
    expect(stop(repo, 'codex', true)).toEqual({ systemMessage: expect.stringContaining('b/y') });
  });

  test('an unfinished structure comes with its fixes, and with none that widens the boundary', () => {
    const repo = declaredRepo();
    repo.updateJson(metadataOf('a'), ({ module }) => Object.assign(module, { title: 'A' }));
    repo.write('tools/new.sh');
    expect(sentBack(stop(repo, 'claude'))).toMatch(/writeset bind a tools\/new\.sh.*writeset registry --write/s);
    setEntries(repo, 'a', 'a/x');
    repo.declare('a', '--task-type', 'specify');
    expect(sentBack(stop(repo, 'claude'))).toMatch(/write\.unbound.*CHK\.binds\.unbound/s);
    repo.declare('--clear');
    expect(sentBack(stop(repo, 'claude'))).toContain('which Modules the task is for');
  });

  test("changes to the agent's own hooks are left to the person", () => {
    const repo = declaredRepo();
    install(repo, '--agent', 'claude');
    expect(stop(repo, 'claude')).toEqual({ systemMessage: expect.stringContaining('.claude/settings.json') });
    repo.touch('b/y');
    expect(sentBack(stop(repo, 'claude'))).toContain('b/y');
  });

  test('what cannot be checked sends it back too, and no more often', () => {
    const repo = declaredRepo();
    const sound = repo.read(POLICY);
    repo.inBase(() => repo.write(POLICY, '{'));
    repo.write(POLICY, sound);
    for (const active of [false, true]) expect(sentBack(stop(repo, 'claude', active))).toContain('cannot be read');
    expect(stop(repo, 'claude', true)).toEqual({ systemMessage: expect.stringContaining(POLICY) });
    expect(stop(Repo.init(), 'claude')).toBeNull();
  });
});
