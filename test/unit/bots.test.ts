import { expect, test } from 'vitest';
import { sampleInMemory } from '../support/memory.js';
import { POLICY, setPolicy } from '../support/sample-files.js';
import { blocked, PASSED, verdictOf } from '../support/verdicts.js';

const ACTIONS = 'github-actions[bot]';
const RELEASE = { author: ACTIONS, branch: 'release/**', paths: ['**/package.json'] };

function withBots(bots, ...written) {
  const repo = sampleInMemory();
  repo.inBase(() => setPolicy(repo, { bots, modules: { c: { risk: 'mid' } } }));
  for (const path of written) repo.write(path);
  return repo;
}

test.each([
  [ACTIONS, 'release/v2/next', 'c/package.json', PASSED],
  [ACTIONS, 'release/main', 'a/index.js', blocked('declaration.missing')],
  [ACTIONS, 'translations', 'c/package.json', blocked('declaration.missing', 'evidence.missing module.c')],
  ['ann', 'release/main', 'a/package.json', blocked('declaration.missing')],
])('an entry with a branch: %s on %s writes %s', async (author, headBranch, path, expected) => {
  expect(verdictOf(await withBots([RELEASE], path).checkPull(null, { author, headBranch }))).toEqual(expected);
});

test.each([
  ['hub[bot]', 'x/y', ['a/go.mod', 'b/go.mod', 'b/[id]{1}.ts'], { paths: ['**/go.mod', 'b/?id?[{]1[}].ts'] }],
  [ACTIONS, 'l10n/de', ['a/de.po'], { branch: 'l10n/**', paths: ['a/de.po'] }],
  [ACTIONS, 'release/main', ['a/package.json', 'a/version.ts'], { branch: 'release/**', paths: ['a/version.ts'] }],
])('the entry that is suggested for %s on %s lets it through', async (author, headBranch, paths, entry) => {
  const { suggestedBot } = await withBots([RELEASE], ...paths).checkPull(null, { author, headBranch });
  expect(suggestedBot).toEqual({ author, ...entry });
  const after = await withBots([RELEASE, suggestedBot], ...paths).checkPull(null, { author, headBranch });
  expect([verdictOf(after), after.suggestedBot]).toEqual([PASSED, null]);
});

test("a suggestion covers what a bot's description declared, and survives a name that it only quoted", async () => {
  for (const description of ['Modules: a', 'Modules: lodash']) {
    const report = await withBots([], 'a/go.mod', 'b/go.sum').checkPull(description, { author: 'hub[bot]' });
    expect(report.suggestedBot.paths).toEqual(['a/go.mod', 'b/go.sum']);
  }
});

test.each([
  ['a person', 'ann', (repo) => repo.touch('a/x')],
  ['a document', 'hub[bot]', (repo) => repo.touch('specs/a/module.md')],
  ['the policy', 'hub[bot]', (repo) => repo.updateJson(POLICY, (policy) => Object.assign(policy, { mode: 'warn' }))],
  ['a file with no Module', 'hub[bot]', (repo) => repo.write('elsewhere/go.mod')],
])('no entry is suggested for %s', async (_, author, change) => {
  const repo = withBots([]);
  change(repo);
  expect(await repo.checkPull(null, { author })).toMatchObject({ status: 'blocked', suggestedBot: null });
});
