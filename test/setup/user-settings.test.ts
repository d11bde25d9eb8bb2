// An agent's hooks in the user's own settings, and where `doctor` sees that a client would run none.
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { copyPackage, declaredRepo, snapshot, succeeded } from '../support/hooks.js';
import { asJson, Repo, slashed, tempFolder, writeScript } from '../support/repo.js';
import { buildSample, REGISTRY } from '../support/sample.js';

const WRITE = { tool_name: 'Write', tool_input: { file_path: '../b/y', path: '../b/y' } };

const CLIENTS = {
  claude: ['.claude/settings.json', 'PreToolUse', WRITE],
  codex: [
    '.codex/hooks.json',
    'PreToolUse',
    { tool_name: 'apply_patch', tool_input: { command: '*** Delete File: ../b/y' } },
  ],
  gemini: ['.gemini/settings.json', 'BeforeTool', { ...WRITE, tool_name: 'write_file' }],
  copilot: ['.copilot/hooks/writeset.json', 'PreToolUse', WRITE],
  cursor: ['.cursor/hooks.json', 'preToolUse', WRITE],
};

class Home extends Repo {
  env = { HOME: this.dir, USERPROFILE: this.dir };

  constructor() {
    super(`${tempFolder()}/it's home`);
  }

  setUp(command, name) {
    return succeeded(this.writeset(command, '--agent', name, '--user', { env: this.env }));
  }

  /** Runs the installed line as the client would, in a subfolder. */
  send(name, repo, { event = CLIENTS[name][1], cwd = 'a', env = {}, ...fields } = {}) {
    const [file, , edit] = CLIENTS[name];
    const [group] = JSON.parse(this.read(file)).hooks[event];
    const { bash, command = bash } = group.hooks?.[0] ?? group;
    const input = asJson({ hook_event_name: event, session_id: 's', cwd: repo.path(cwd), ...edit, ...fields });
    return repo.run('sh', '-c', command, { cwd, input, env: { ...this.env, ...env } });
  }

  warnings(repo, cwd = '.') {
    const { checks } = repo.json('doctor', { cwd, env: this.env });
    return checks
      .filter(({ check, status }) => check === 'agent' && status !== 'ok')
      .map(({ message, fix }) => `${message}; ${fix}`);
  }
}

const SILENT = { code: 0, output: '' };

test.for(Object.keys(CLIENTS))('%s: they deny from a subfolder, and uninstall leaves nothing', (name) => {
  const [home, repo] = [new Home(), declaredRepo()];
  const before = snapshot(repo.dir);
  home.setUp('install', name);
  expect(home.setUp('install', name).stdout).toContain('nothing to change');
  expect(snapshot(repo.dir)).toEqual(before);
  expect(home.send(name, repo).stdout).toMatch(/"deny".*belongs to b/);
  expect(repo.json('doctor', '--agent', name, { cwd: 'a', env: home.env }).code).toBe(0);
  home.setUp('uninstall', name);
  expect(snapshot(home.dir)).toEqual({});
});

test('the rest of the settings stay, in the folder that the client was moved to', () => {
  const home = new Home();
  home.env.CLAUDE_CONFIG_DIR = home.path('moved');
  home.write('moved/settings.json', '{\n  "model": "x" // mine\n}\n');
  const before = snapshot(home.dir);
  home.setUp('install', 'claude');
  expect(home.read('moved/settings.json')).toMatch(/\/\/ mine.*hook claude/s);
  home.setUp('uninstall', 'claude');
  expect(snapshot(home.dir)).toEqual(before);
});

test('they are silent outside a project, leave nothing there, and run nothing that a repository holds', () => {
  const [home, plain, folder] = [new Home(), Repo.init(), new Repo()];
  home.setUp('install', 'claude');
  writeScript(plain.path('node_modules/.bin/writeset'), 'echo ran');
  writeScript(plain.path('.claude/writeset.sh'), 'echo ran');
  for (const repo of [plain, folder]) {
    repo.write('a/x');
    const before = snapshot(repo.dir);
    for (const event of ['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'Stop'])
      expect(home.send('claude', repo, { event })).toMatchObject(SILENT);
    expect(snapshot(repo.dir)).toEqual(before);
  }
});

test('they find a project in a subfolder, and one whose registry the agent has deleted', () => {
  const home = new Home();
  home.setUp('install', 'claude');
  const nested = buildSample(Repo.init(), 'shop');
  nested.declare('a', { cwd: 'shop' });
  expect(home.send('claude', nested, { cwd: 'shop/a' }).stdout).toContain('belongs to b');
  const repo = buildSample();
  repo.declare('a');
  repo.remove(REGISTRY);
  expect(home.send('claude', repo, { event: 'Stop' }).stdout).toContain('"block"');
});

test("beside the project's own, only one of the two answers at the end of a turn", () => {
  const [home, repo] = [new Home(), declaredRepo()];
  home.setUp('install', 'claude');
  repo.touch('b/y');
  const input = asJson({ hook_event_name: 'Stop', session_id: 's', cwd: repo.dir, stop_hook_active: true });
  const answers = [[], ['--user'], [], ['--user']].map((flags) => repo.writeset('hook', 'claude', ...flags, { input }));
  expect(answers.map(({ stdout }) => Object.keys(JSON.parse(stdout || '{}'))[0])).toEqual([
    'decision',
    undefined,
    'systemMessage',
    undefined,
  ]);
});

test('with the package gone, an edit in a project is refused, and nothing else is held up', () => {
  const [home, repo, folder] = [new Home(), declaredRepo(), tempFolder()];
  succeeded(home.run(process.execPath, copyPackage(folder), 'install', '--agent', 'claude', '--user', home));
  rmSync(folder, { recursive: true });
  expect(home.send('claude', repo)).toMatchObject({ code: 2, stderr: expect.stringContaining('--user') });
  expect(home.send('claude', repo, { event: 'Stop' }).code).toBe(1);
  expect(home.send('claude', Repo.init(), { cwd: '.' })).toMatchObject(SILENT);
});

test('--user needs an agent', () => {
  expect(new Home().writeset('install', '--user')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--agent'),
  });
});

describe('doctor warns where a client would run no hook', () => {
  function hooked(name) {
    const repo = declaredRepo();
    succeeded(repo.writeset('install', '--agent', name));
    return [new Home(), repo];
  }

  test.for(['claude', 'gemini', 'cursor'])("%s in a subfolder, until it has the user's hooks", (name) => {
    const [home, repo] = hooked(name);
    expect([home.warnings(repo), home.warnings(repo, 'a')]).toEqual([
      [],
      [expect.stringContaining(`install --agent ${name} --user`)],
    ]);
    home.setUp('install', name);
    expect(home.warnings(repo, 'a')).toEqual([]);
  });

  test('Codex, until it trusts the project and each hook', () => {
    const [home, repo] = hooked('codex');
    const project = `[projects.${JSON.stringify(repo.dir)}]\ntrust_level = "trusted"\n`;
    const trusting = (event) =>
      `[hooks.state.${JSON.stringify(`${repo.path('.codex/hooks.json')}:${event}:0:0`)}]\ntrusted_hash = "x"\n`;
    const others = project + ['session_start', 'user_prompt_submit', 'subagent_start', 'stop'].map(trusting).join('');
    const all = others + trusting('pre_tool_use');
    const warningsWith = (config) => {
      home.write('.codex/config.toml', config);
      return home.warnings(repo).join();
    };
    expect(
      ['', others, all, `\uFEFF${others.replaceAll('\n', '\r\n')}`, `${all}[features]\nhooks = false`].map(
        warningsWith,
      ),
    ).toEqual([
      expect.stringContaining('project is not trusted'),
      expect.stringContaining('not trusted at PreToolUse,'),
      '',
      expect.stringContaining('not trusted at PreToolUse,'),
      expect.stringContaining('features.hooks'),
    ]);
  });

  test.for([
    ['gemini', '.gemini/trustedFolders.json', (folder) => ({ [folder]: 'TRUST_FOLDER' })],
    ['copilot', '.copilot/config.json', (folder) => ({ trustedFolders: [folder] })],
  ])('%s, until it trusts the folder', ([name, file, trusting]) => {
    const [home, repo] = hooked(name);
    home.write(file, asJson(trusting(slashed(home.dir))));
    expect(home.warnings(repo)).toEqual([expect.stringContaining('not trusted')]);
    home.write(file, asJson(trusting(slashed(repo.path('..')))));
    expect(home.warnings(repo)).toEqual([]);
  });
});
