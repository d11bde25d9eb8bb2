import { describe, expect, test } from 'vitest';
import { declaredByCommits } from '../../src/declaration/commits.js';

const id = (number) => String(number).padStart(40, 'a');
const reverting = (number) => `Revert "Work"\n\nThis reverts commit ${id(number)}.`;
const DEFAULTS = { taskTypes: ['implement', 'specify'] };

/** `history` has each older commit's message, by its number. `asked` collects the look-ups. */
const declared = (messages, history = {}, asked = []) =>
  declaredByCommits([messages].flat(), {
    knownModules: async () => new Set(['module.a', 'module.b', 'module.c']),
    async revertedMessages(reverts) {
      asked.push(reverts.map(({ commit, mainline }) => ({ commit, mainline })));
      return reverts.map(({ commit }) => [history[commit.replace(/^a+/, '')] ?? []].flat());
    },
  });

const byGitHub = (...messages) =>
  `Title (#7)\n\n${messages.map((message) => `* ${message}`).join('\n\n')}\n\n---------\n\nCo-authored-by: Ann <a@example.com>`;
const byGit = (...messages) =>
  `Squashed commit of the following:\n${messages
    .map((message, index) => `\ncommit ${id(index)}\nAuthor: Ann\nDate:   Today\n\n${message.replace(/^/gm, '    ')}\n`)
    .join('')}`;

describe.each([byGitHub, byGit])('a squash (%#)', (squash) => {
  const narrow = 'One\n\nModules: a\nTask-Type: implement\nOnly-Paths: a/x\nEvidence: ran it,\n twice';
  test.each([
    [[narrow, 'fix: two\n\nModules: b\n\nOnly-Paths: b/y\nSigned-off-by: Ann']],
    [[narrow, 'fix: two\n\nModules: b', 'No trailers']],
    [['Escape <pre> tags\n\nModules: c\nChanged-Promises: none', narrow]],
    [['One\n\nOnly-Paths: now takes folders\n\nAs asked.\n\nModules: a', 'No trailers']],
    [['Log\n\n```\nnever closed', 'Policy\n\nTask-Type: project', narrow]],
    [[reverting(1), `${reverting(2)}\n\nModules: a`, reverting(3)]],
  ])('declares what its commits did: %j', async (messages) => {
    const history = { 1: 'Work\n\nModules: b', 2: 'Work\n\nModules: c', 3: narrow };
    const apart = await declared(messages, history);
    expect(apart.modules.length).toBeGreaterThan(0);
    expect(await declared(squash(...messages), history)).toEqual(apart);
    expect(await declared(squash(squash(...messages), 'More'), history)).toEqual(apart);
  });

  test('keeps its lines when it is picked with -x, or gets trailers of its own', async () => {
    const message = squash('One\n\nModules: a');
    expect((await declared(`${message}\n\n(cherry picked from commit ${id(1)})`)).modules).toEqual(['a']);
    expect((await declared(`${message}\n\nModules: b`)).modules).toEqual(['a', 'b']);
  });
});

test.each([
  'modules: fs, path',
  'Modules: a, lodash\nOnly-Paths: a/x\nEvidence: none',
  '- **modules:** a is loaded lazily',
  '- Task-Type: project',
  'Task-Type: project files are gone',
  'Evidence: a benchmark',
  '> Modules: a',
  '```\n\nModules: a\n```',
  'Notes <!--\n\nModules: a\n-->',
])('a changelog that holds %j declares nothing', async (quoted) => {
  expect(await declared(`Bump x\n\nChangelog\n\n${quoted}\n\nSee the rest there.\n\nSigned-off-by: bot`)).toEqual({});
});

test.each([
  'Title (#7)\n\nModules: a\n\nSome prose.\n\nOnly-Paths: a/x',
  'Title (#7)\n\nOnly-Paths: a/x\n\nSome prose.\n\nModules: a\n\nMore prose.',
  'Title (#7)\n\nModules: a\n\n## Only-Paths\n\n- `a/x` (the fix)\n\n## Task-Type\n\nproject\n\nThanks!',
  byGitHub(`${reverting(1)}\n\nOnly-Paths: a/x`, 'No trailers'),
])('one commit keeps its limit in %j, and so does its revert', async (message) => {
  const history = { 1: 'Work\n\nModules: a', 2: message };
  for (const each of [message, reverting(2)])
    expect(await declared(each, history)).toEqual({ ...DEFAULTS, modules: ['a'], onlyPaths: ['a/x'] });
});

test("one commit's limit does not bind another that declares, by itself or as a revert", async () => {
  const narrow = 'One\n\nModules: a\nOnly-Paths: a/x';
  for (const messages of [[narrow, reverting(1)], `${narrow}\n\nThe second commit\n\nModules: b\n\nThe third`])
    expect(await declared(messages, { 1: 'Work\n\nModules: b' })).toEqual({ ...DEFAULTS, modules: ['a', 'b'] });
});

describe('a revert', () => {
  const history = { 1: 'Work\n\nModules: a, gone\nOnly-Paths: a/x\nEvidence: old', 2: reverting(1), 3: reverting(3) };

  test('takes the declaration of what it undoes, through other reverts, under its own keys', async () => {
    const taken = { ...DEFAULTS, modules: ['a'], onlyPaths: ['a/x'] };
    expect(await declared(reverting(2), history)).toEqual({ ...taken, evidence: 'old' });
    expect(await declared(`${reverting(2)}\n\nEvidence: new`, history)).toEqual({ ...taken, evidence: 'new' });
  });

  test('takes nothing if it declares, is quoted, or leads nowhere', async () => {
    expect((await declared(`${reverting(1)}\n\nModules: b`, history)).modules).toEqual(['b']);
    for (const message of [`Bump\n\n> This reverts commit ${id(1)}.`, reverting(3), reverting(4)])
      expect(await declared(message, history)).toEqual({});
  });

  test.each([
    ['fix(b): totals (#3)\n\nThe description.', ['b']],
    ['fix(b): totals (#3)\n\nModules: c', ['c']],
    ['fix(b, deps): totals (#3)', undefined],
    ['fix(b): never a title', undefined],
  ])('of %j declares %j', async (message, modules) => {
    expect((await declared(reverting(1), { 1: message })).modules).toEqual(modules);
  });

  test('is understood in the middle of a line, and across two', async () => {
    for (const gap of [' ', '\n'])
      expect((await declared(`Undo\n\nIt broke. This reverts${gap}commit ${id(1)}.`, history)).modules).toEqual(['a']);
  });

  test('is understood with --reference, and of a merge', async () => {
    const asked = [];
    const merge =
      'This reverts commit 1234567 (Merge (#2), 2026-01-02), reversing\nchanges made to 89abcde (Work, 2026-01-01).';
    await declared([merge, 'Undo\n\nThis reverts commit 7654321 (Work, 2026-01-01).'], {}, asked);
    expect(asked).toEqual([
      [
        { commit: '1234567', mainline: '89abcde' },
        { commit: '7654321', mainline: null },
      ],
    ]);
  });

  test('costs one look-up for each step of a chain, and only so many are followed', async () => {
    const chain = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [index, reverting(index + 1)]));
    const [deep, wide] = [[], []];
    await declared(reverting(0), chain, deep);
    await declared(Object.values(chain), {}, wide);
    expect([deep.length, wide.map(({ length }) => length)]).toEqual([10, [200]]);
  });
});
