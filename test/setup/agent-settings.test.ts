import { lstatSync, rmSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { withHooks, withoutHooks } from '../../src/setup/agent-settings.js';
import { copyPackage, declaredRepo, install, installInBase, snapshot, succeeded } from '../support/hooks.js';
import { asJson, IS_WINDOWS, PROJECT, slashed, tempFolder } from '../support/repo.js';

const CLAUDE = '.claude/settings.json';
const THEIRS = { matcher: 'Bash', hooks: [{ type: 'command', command: 'echo "é // not a comment"' }] };
const SETTINGS = { model: 'x', hooks: { PreToolUse: [THEIRS], Notification: [THEIRS] }, permissions: { allow: [] } };

const AGENTS = [
  ['claude', CLAUDE, ['SessionStart', 'PreToolUse', 'Stop'], 60, 'Write', { file_path: '../b/y', content: '' }],
  [
    'codex',
    '.codex/hooks.json',
    ['SessionStart', 'PreToolUse', 'Stop'],
    60,
    'apply_patch',
    { command: '*** Delete File: ../b/y' },
  ],
  [
    'gemini',
    '.gemini/settings.json',
    ['SessionStart', 'BeforeTool', 'AfterAgent'],
    60_000,
    'write_file',
    { file_path: '../b/y' },
  ],
];

test.for(AGENTS)(
  '%s: the installed command denies from a subfolder, and uninstall leaves nothing',
  ([name, file, events, timeout, tool_name, tool_input]) => {
    const repo = declaredRepo();
    expect(repo.json('doctor', '--agent', name).code).toBe(1);
    installInBase(repo, undefined, '--agent', name);
    expect(install(repo, '--agent', name).stdout).toContain('nothing to change');
    expect(repo.git('grep', '-h', '', 'main', '--', `.${name}`)).not.toContain(slashed(PROJECT));
    const { hooks } = JSON.parse(repo.read(file));
    expect(Object.keys(hooks)).toEqual(events);
    const [
      {
        matcher,
        hooks: [handler],
      },
    ] = hooks[events[1]];
    expect(tool_name).toMatch(new RegExp(matcher));
    expect(handler).toMatchObject({ type: 'command', timeout });
    const input = JSON.stringify({ hook_event_name: events[1], cwd: repo.path('a'), tool_name, tool_input });
    const { stdout } = repo.run('sh', '-c', handler.command, {
      cwd: 'a',
      input,
      env: { CLAUDE_PROJECT_DIR: repo.dir },
    });
    expect(stdout).toContain('belongs to b');
    expect(repo.json('doctor', '--agent', name).code).toBe(0);
    succeeded(repo.writeset('uninstall', '--agent', name));
    expect(repo.exists(`.${name}`)).toBe(false);
  },
);

const SAVED = {
  plain: asJson(SETTINGS),
  'with a byte-order mark, CRLF and tabs': `\uFEFF${JSON.stringify(SETTINGS, null, '\t').replaceAll('\n', '\r\n')}`,
  'on one line': JSON.stringify(SETTINGS),
  'with comments and closing commas':
    '// top\n{\n  "hooks": { // ours\n    "Stop": [\n      /* none yet */\n    ],\n  },\n  "a": 1 // last\n}\n',
  'with a comment after its last key': '{\n    "a": [1, 2] // last\n}',
};

test.for(Object.keys(SAVED))('settings saved %s keep everything, and come back byte for byte', (how) => {
  const repo = declaredRepo();
  repo.write(CLAUDE, SAVED[how]);
  install(repo, '--agent', 'claude');
  const read = (text) => {
    const errors = [];
    return [parse(text.replace(/^\uFEFF/, ''), errors, { allowTrailingComma: true }), errors];
  };
  const [[{ hooks: theirs = {}, ...rest }], [merged, errors]] = [read(SAVED[how]), read(repo.read(CLAUDE))];
  expect(errors).toEqual([]);
  expect(merged).toMatchObject(rest);
  expect(merged.hooks.PreToolUse.slice(0, -1)).toEqual(theirs.PreToolUse ?? []);
  expect(merged.hooks.Stop).toHaveLength(1);
  expect(/(?<!\r)\n/.test(repo.read(CLAUDE))).toBe(/(?<!\r)\n/.test(SAVED[how]));
  succeeded(repo.writeset('uninstall'));
  expect(repo.read(CLAUDE)).toBe(SAVED[how]);
});

test('for any settings, the merge is strict JSON, is stable, and is undone exactly', () => {
  const events = fc.constantFrom('SessionStart', 'PreToolUse', 'Stop', 'Other');
  const hooks = fc.dictionary(events, fc.array(fc.constant(THEIRS), { minLength: 1, maxLength: 2 }), { minKeys: 1 });
  const settings = fc.record(
    { before: fc.jsonValue({ maxDepth: 2 }), hooks, after: fc.string() },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(settings, fc.constantFrom('', '  ', '\t'), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      const merged = withHooks('claude', text);
      expect(JSON.parse(merged).hooks.Stop.at(-1).hooks[0].command).toContain('hook claude');
      expect(withHooks('claude', merged)).toBe(merged);
      expect(withoutHooks('claude', merged)).toBe(text);
    }),
  );
});

test('uninstall takes only ours out of a group that the user has added to', () => {
  const repo = declaredRepo();
  install(repo, '--agent', 'claude');
  repo.updateJson(CLAUDE, ({ hooks }) => hooks.Stop[0].hooks.push(THEIRS.hooks[0]));
  succeeded(repo.writeset('uninstall', '--agent', 'claude'));
  expect(JSON.parse(repo.read(CLAUDE))).toEqual({ hooks: { Stop: [{ hooks: THEIRS.hooks }] } });
});

test.skipIf(IS_WINDOWS)('a settings file that is a link stays one', () => {
  const repo = declaredRepo();
  repo.write('.claude/team.json', SAVED.plain);
  symlinkSync('team.json', repo.path(CLAUDE));
  install(repo, '--agent', 'claude');
  expect(lstatSync(repo.path(CLAUDE)).isSymbolicLink()).toBe(true);
  expect(repo.read('.claude/team.json')).toContain('hook claude');
});

test.for([
  ['{\n  "a": \n}', ':3:1 is not JSON'],
  ['[]', 'must hold a JSON object'],
  ['{"hooks": []}', 'hooks must be an object'],
  ['{"hooks": {"Stop": {}}}', 'hooks.Stop must be a list'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'UTF-16'],
])('faulty settings are refused and left alone: %#', ([content, cause]) => {
  const repo = declaredRepo();
  repo.write(CLAUDE, content);
  const before = snapshot(repo.dir);
  expect(repo.writeset('install', '--agent', 'claude')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(snapshot(repo.dir)).toEqual(before);
});

describe('doctor checks the agents that are installed', () => {
  const FAULTS = {
    'does not call writeset at Stop': (repo) => repo.updateJson(CLAUDE, ({ hooks }) => hooks.Stop.pop()),
    'leaves out Edit': (repo) => repo.replace(CLAUDE, '|Edit|', '|'),
    'did not reach writeset': (repo) => repo.remove('.claude/writeset.sh'),
    disableAllHooks: (repo) => repo.write('.claude/settings.local.json', '{"disableAllHooks": true}'),
  };
  test.for(Object.keys(FAULTS))('%s', (fault) => {
    const repo = declaredRepo();
    install(repo, '--agent', 'claude');
    FAULTS[fault](repo);
    const agentsRow = () => repo.json('doctor').checks.find(({ check }) => check === 'agent');
    expect(agentsRow()).toMatchObject({ status: 'error', message: expect.stringContaining(fault) });
    install(repo, '--agent', 'claude');
    expect(agentsRow().status).toBe(fault === 'disableAllHooks' ? 'error' : 'ok');
  });
});

test('with the package gone, an edit is refused and the end of a turn is not held up', () => {
  const repo = declaredRepo();
  const folder = tempFolder();
  succeeded(repo.run(process.execPath, copyPackage(folder), 'install', '--agent', 'claude'));
  rmSync(folder, { recursive: true });
  const send = (hook_event_name) =>
    repo.run('sh', '.claude/writeset.sh', 'hook', 'claude', { input: asJson({ hook_event_name }) });
  expect(send('PreToolUse')).toMatchObject({ code: 2, stderr: expect.stringContaining('not found') });
  expect(send('Stop')).toMatchObject({ code: 1, stderr: expect.stringContaining('not found') });
});
