import { lstatSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { json, writeset } from '../authoring/in-process.js';
import { copyPackage, declaredRepo, snapshot, succeeded } from '../support/hooks.js';
import { asJson, IS_WINDOWS, PROJECT, slashed, tempFolder } from '../support/repo.js';
import { install, installInBase, uninstall } from './support.js';

const CLAUDE = '.claude/settings.json';

const EVENTS = ['SessionStart', 'UserPromptSubmit', 'SubagentStart', 'PreToolUse', 'Stop'];
const WRITE = ['Write', { file_path: '../b/y', content: '' }];

const AGENTS = [
  ['claude', CLAUDE, EVENTS, { timeout: 60 }, ...WRITE],
  ['codex', '.codex/hooks.json', EVENTS, { timeout: 60 }, 'apply_patch', { command: '*** Delete File: ../b/y' }],
  [
    'gemini',
    '.gemini/settings.json',
    ['SessionStart', 'BeforeAgent', 'BeforeTool', 'AfterAgent'],
    { timeout: 60_000 },
    'write_file',
    { file_path: '../b/y' },
  ],
  ['copilot', '.github/hooks/writeset.json', EVENTS, { timeoutSec: 60 }, 'Write', { path: '../b/y', file_text: '' }],
  [
    'cursor',
    '.cursor/hooks.json',
    ['sessionStart', 'beforeSubmitPrompt', 'preToolUse', 'stop'],
    { timeout: 60 },
    ...WRITE,
  ],
];

test.for(AGENTS)(
  '%s: the installed command denies from a subfolder, and uninstall leaves nothing',
  async ([name, file, events, timeout, tool_name, tool_input]) => {
    const [repo, [folder], event] = [declaredRepo(), file.split('/'), events.at(-2)];
    expect((await json(repo, 'doctor', '--agent', name)).code).toBe(1);
    await installInBase(repo, undefined, '--agent', name);
    expect((await install(repo, '--agent', name)).stdout).toContain('nothing to change');
    expect(repo.git('grep', '-h', '', 'main', '--', folder)).not.toContain(slashed(PROJECT));
    const { hooks } = JSON.parse(repo.read(file));
    expect(Object.keys(hooks)).toEqual(events);
    const [group] = hooks[event];
    const handler = group.hooks?.[0] ?? group;
    expect(tool_name).toMatch(new RegExp(group.matcher));
    expect(handler).toMatchObject({ type: 'command', ...timeout });
    const input = JSON.stringify({ hook_event_name: event, cwd: repo.path('a'), tool_name, tool_input });
    const options = { cwd: 'a', input, env: { CLAUDE_PROJECT_DIR: repo.path('a') } };
    expect(repo.run('sh', '-c', handler.command ?? handler.bash, options).stdout).toContain('belongs to b');
    expect((await json(repo, 'doctor', '--agent', name)).code).toBe(0);
    await uninstall(repo, '--agent', name);
    expect(repo.exists(folder)).toBe(false);
  },
);

const SAVED = Buffer.concat([Buffer.from('\uFEFF{\r\n\t"model": "é" // '), Buffer.from('caf\xe9\r\n}', 'latin1')]);

test('settings keep their byte-order mark and stray bytes, and come back byte for byte', async () => {
  const repo = declaredRepo();
  repo.write(CLAUDE, SAVED);
  await install(repo, '--agent', 'claude');
  expect(repo.read(CLAUDE)).toMatch(/^\uFEFF\{\r\n\t"model": "é", \/\/ caf.\r\n\t"hooks"/);
  await uninstall(repo);
  expect(readFileSync(repo.path(CLAUDE))).toEqual(SAVED);
});

test.skipIf(IS_WINDOWS)('a settings file that is a link stays one', async () => {
  const repo = declaredRepo();
  repo.write('.claude/team.json', SAVED);
  symlinkSync('team.json', repo.path(CLAUDE));
  await install(repo, '--agent', 'claude');
  expect(lstatSync(repo.path(CLAUDE)).isSymbolicLink()).toBe(true);
  expect(repo.read('.claude/team.json')).toContain('hook claude');
});

test('faulty settings are refused and left alone', async () => {
  const repo = declaredRepo();
  repo.write(CLAUDE, Buffer.from('\uFEFF{}', 'utf16le'));
  const before = snapshot(repo.dir);
  expect(await writeset(repo, 'install', '--agent', 'claude')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('UTF-16'),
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
  test.for(Object.keys(FAULTS))('%s', async (fault) => {
    const repo = declaredRepo();
    await install(repo, '--agent', 'claude');
    FAULTS[fault](repo);
    const agentsRow = async () => (await json(repo, 'doctor')).checks.find(({ check }) => check === 'agent');
    expect(await agentsRow()).toMatchObject({ status: 'error', message: expect.stringContaining(fault) });
    await install(repo, '--agent', 'claude');
    expect((await agentsRow()).status).toBe(fault === 'disableAllHooks' ? 'error' : 'ok');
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
