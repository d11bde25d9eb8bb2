// Payloads that the recordings lack: Copilot's other tools and spellings, Gemini's paths, and Cursor, from its docs.
import { describe, expect, test } from 'vitest';
import { answer, call, forAgent } from '../support/agents.js';
import { succeeded } from '../support/hooks.js';
import { GLOSSARY, hookedRepo } from '../support/sample.js';

describe.for(['copilot', 'claude'])('Copilot, through `hook %s`', (hook) => {
  const decision = (repo, tool_name, tool_input) => {
    const input = JSON.stringify({ hook_event_name: 'PreToolUse', cwd: repo.dir, tool_name, tool_input });
    return JSON.parse(repo.writeset('hook', hook, { input }).stdout || '{}').permissionDecision ?? 'pass';
  };

  test.for([
    ['creates', 'Write', (path) => ({ path, file_text: 'x' })],
    ['inserts', 'Edit', (path) => ({ command: 'insert', path, insert_line: 0, new_str: 'x' })],
    ['patches', 'Edit', (path) => `*** Begin Patch\n*** Delete File: ${path}\n*** End Patch`],
  ])('%s only within its boundary', ([, tool, input]) => {
    const repo = hookedRepo('a');
    expect(['a/x', 'b/y'].map((path) => decision(repo, tool, input(path)))).toEqual(['pass', 'deny']);
  });

  test('may view any file with its editor, and changes the glossary by entry', () => {
    const repo = hookedRepo('a');
    const redefining = (old_str) => ({ path: GLOSSARY, old_str, new_str: 'Another' });
    const inputs = [{ command: 'view', path: 'b/y' }, redefining('in order'), redefining('What c calls')];
    expect(inputs.map((input) => decision(repo, 'Edit', input))).toEqual(['pass', 'pass', 'deny']);
  });
});

test('Copilot is understood where it names no event, and sends its input as text', () => {
  const repo = hookedRepo('a');
  const editing = (path) => answer(repo, 'copilot', { toolName: 'create', toolArgs: JSON.stringify({ path }) });
  expect([editing('a/new'), editing('b/new').permissionDecision]).toEqual([null, 'deny']);
  repo.touch('b/y');
  expect(answer(repo, 'copilot', { stopReason: 'end_turn' }).decision).toBe('block');
});

describe('Gemini', () => {
  test('has a path judged as it will read it', () => {
    const repo = hookedRepo('a');
    const isDenied = (file_path) => call(repo, 'gemini', 'write_file', { file_path, content: 'x' }) !== null;
    expect(['@a/x', '@/a/x', '@b/y', 'a/%2E%2E/b/y'].map(isDenied)).toEqual([false, false, true, true]);
  });

  test('may use `replace` on a missing file only to create it', () => {
    const repo = hookedRepo('a');
    const replace = (old_string) => call(repo, 'gemini', 'replace', { file_path: 'a/y', old_string, new_string: 'x' });
    expect([replace(''), replace('b/y')]).toEqual([null, expect.stringContaining('a/y does not exist')]);
  });

  test("is briefed at the start only if its settings are the first release's, which hook no prompt", () => {
    const repo = hookedRepo('a');
    succeeded(repo.writeset('install', '--agent', 'gemini'));
    const start = () => answer(repo, 'gemini', { hook_event_name: 'SessionStart', source: 'startup' });
    expect(start()).toBeNull();
    repo.updateJson('.gemini/settings.json', ({ hooks }) => hooks.BeforeAgent.pop());
    expect(start().hookSpecificOutput.additionalContext).toContain('You may write');
  });
});

describe.for(['cursor', 'claude'])('Cursor, through `hook %s`', (hook) => {
  function send(repo, hook_event_name, fields = {}) {
    const common = { conversation_id: 'one', cursor_version: '1', workspace_roots: [repo.dir] };
    const input = JSON.stringify({ hook_event_name, ...common, ...fields });
    return JSON.parse(succeeded(repo.writeset('hook', hook, { input, cwd: '..' })).stdout || '{}');
  }
  const stops = (repo, ...counts) =>
    counts.map((loop_count) => Object.keys(send(repo, 'stop', { status: 'completed', loop_count })).join());

  test('is briefed, and its stray edits are denied', () => {
    const repo = hookedRepo('a');
    expect(send(repo, 'sessionStart').additional_context).toContain('You may write');
    const using = (tool_name, file_path) => send(repo, 'preToolUse', { tool_name, tool_input: { file_path } });
    expect([using('Write', 'a/x'), using('Read', 'b/y')]).toEqual([{}, {}]);
    for (const { permission, agent_message } of [using('Write', 'b/y'), using('Delete', 'b/y')])
      expect([permission, forAgent(agent_message)]).toEqual(['deny', expect.stringContaining('belongs to b')]);
  });

  test('goes back twice in each turn, though its own count runs on', () => {
    const repo = hookedRepo('a');
    for (const first of [0, 2]) {
      send(repo, 'beforeSubmitPrompt', { prompt: 'Go on.' });
      repo.touch('b/y');
      const ends = stops(repo, first, first + 1, first + 2);
      expect(ends).toEqual(['followup_message', 'followup_message', 'user_message']);
    }
  });

  test('is held to its own count where no prompt is heard of, and is not sent back once the person stopped it', () => {
    const repo = hookedRepo('a');
    repo.touch('b/y');
    expect(send(repo, 'stop', { status: 'aborted', loop_count: 0 })).toEqual({});
    expect(stops(repo, 2)).toEqual(['user_message']);
  });
});

test('a compaction starts no new turn, so what the shell wrote before it is still caught', () => {
  const repo = hookedRepo('a');
  answer(repo, 'claude', { hook_event_name: 'SessionStart', source: 'startup' });
  repo.touch('b/y');
  expect(answer(repo, 'claude', { hook_event_name: 'SessionStart', source: 'compact' })).not.toBeNull();
  expect(answer(repo, 'claude', { hook_event_name: 'Stop', stop_hook_active: false }).decision).toBe('block');
});
