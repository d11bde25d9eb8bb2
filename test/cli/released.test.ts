// Today's build opens what the first release stored.
import { expect, test } from 'vitest';
import { install, succeeded } from '../support/hooks.js';
import { HOOKS, releasedClone, releasedRepo } from '../support/released.js';
import { blocked, findingsOf, PASSED, verdictOf } from '../support/repo.js';

const AGENT_SETTINGS = { claude: '.claude/settings.json', codex: '.codex/hooks.json', gemini: '.gemini/settings.json' };
const DECLARED = {
  modules: ['module.cart'],
  taskTypes: ['implement'],
  onlyPaths: ['packages/cart/'],
  changedPromises: [],
  evidence: 'ran it',
};

test("the policy and the Protocol's files are valid, and say what they said", () => {
  const repo = releasedClone();
  expect(repo.json('validate')).toMatchObject({ code: 0, findings: [] });
  for (const path of ['package-lock.json', 'packages/tax/index.js']) repo.touch(path);
  repo.write('.github/notes.md');
  const report = repo.check('--modules', 'cart,github');
  expect(verdictOf(report)).toEqual(blocked('write.undeclared packages/tax/index.js'));
  expect(findingsOf(report, 'note')).toContain('approval.required module.github');
});

test('`init --update` knows by `extensions.writeset` which `uses` it may take back', () => {
  const repo = releasedClone();
  const usesOfCart = () => JSON.parse(repo.read('specs/cart/module.md.json')).module.uses.map(({ target }) => target);
  succeeded(repo.writeset('init', '--check'));
  expect(usesOfCart()).toEqual(['module.tax']);
  repo.updateJson('packages/cart/package.json', (manifest) => delete manifest.dependencies);
  succeeded(repo.writeset('init', '--update'));
  expect(usesOfCart()).toEqual([]);
});

test.each([
  ['trailers', releasedClone],
  ['branch', releasedRepo],
])('the declaration in the %s is read', (source, open) => {
  const report = open().check();
  expect([verdictOf(report), report.declaration]).toMatchObject([PASSED, { source, ...DECLARED }]);
});

test('the Git hooks stop a stray, and stamp a commit', () => {
  const repo = releasedRepo();
  repo.touch('packages/cart/index.js', 'packages/tax/index.js');
  expect(repo.commit('-a')).toMatchObject({ code: 1, output: expect.stringContaining('packages/tax/index.js') });
  succeeded(repo.commit('packages/cart/index.js'));
  expect(repo.git('log', '-1', '--format=%(trailers)')).toBe(repo.git('log', '-1', '--format=%(trailers)', 'HEAD~'));
});

test('`doctor` finds the hooks, the agents and the workflow in order, and says what forks lack', () => {
  const { code, checks } = releasedRepo().json('doctor');
  const statusesOf = (name) => checks.filter(({ check }) => check === name).map(({ status }) => status);
  expect([code, ...['hooks', 'workflow', 'agent'].map(statusesOf)]).toEqual([
    0,
    ['ok'],
    ['ok', 'warning'],
    ['ok', 'ok', 'ok'],
  ]);
  expect(JSON.stringify(checks)).toContain('no workflow_run follows');
});

test('`install` takes the hooks and the settings for its own, and adds no second call', () => {
  const repo = releasedRepo();
  install(repo);
  for (const agent of Object.keys(AGENT_SETTINGS)) install(repo, '--agent', agent);
  const events = Object.values(AGENT_SETTINGS).flatMap((path) => Object.values(JSON.parse(repo.read(path)).hooks));
  const texts = [...HOOKS.map((path) => repo.read(path)), ...events.map((hooks) => JSON.stringify(hooks))];
  expect(texts.map((text) => text.match(/writeset\.sh\\?" hook /g).length)).toEqual(Array(3 + 5 + 5 + 4).fill(1));
});

test('`uninstall` removes them', () => {
  const repo = releasedRepo();
  for (const agent of Object.keys(AGENT_SETTINGS)) succeeded(repo.writeset('uninstall', '--agent', agent));
  succeeded(repo.writeset('uninstall'));
  const left = [...HOOKS, '.git/hooks/writeset.sh', '.git/writeset-command', ...Object.values(AGENT_SETTINGS)];
  expect(left.filter((path) => repo.exists(path))).toEqual([]);
});
