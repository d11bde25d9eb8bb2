import { expect, test } from 'vitest';
import { PASSED } from '../support/repo.js';
import { runAction, samplePull } from './support/action.js';

/** A pull request that changes b, which a uses, which app uses. */
const pullWith = (reviewers, { reviews, ...options } = {}) =>
  samplePull(['b/y'], {
    body: 'Modules: b',
    policy: {
      reviews,
      modules: Object.fromEntries(Object.entries(reviewers).map(([id, list]) => [id, { reviewers: list }])),
    },
    ...options,
  });

const rowOf = (summary, name) => summary.split('\n').find((line) => line.startsWith(`| \`${name}\` |`));

/** An outcome that a whole table shares stands once, below it. */
function outcomeOf(summary, name) {
  const [row, ...below] = summary.slice(summary.indexOf(rowOf(summary, name))).split('\n');
  return row.split(' | ')[2] ?? below.find((line) => line.startsWith('Their reviews were'));
}

test("reviewers are asked to the policy's depth, once, and the summary says why", async () => {
  const hub = await pullWith({ b: ['@bob'], a: ['al', '@BOB'], app: ['@pat'] });
  const { summary } = await runAction(hub);
  expect(rowOf(summary, '@al')).toBe('| `@al` | **Concerned:** a uses b, which binds b/y |');
  expect(outcomeOf(summary, '@al')).toBe('Their reviews were requested.');
  expect(outcomeOf(summary, '@pat')).toContain('reviews.depth');
  expect(outcomeOf((await runAction(hub)).summary, '@al')).toContain('already requested');
  hub.pull.requested_reviewers = [];
  hub.review('Bob', 'COMMENTED');
  hub.review('al', 'CHANGES_REQUESTED');
  await runAction(hub);
  expect(hub.notified).toEqual(['bob', 'al']);
});

test('a distance that would pass reviews.max is listed and not requested, but distance 0 always is', async () => {
  const reviewers = { b: ['@b1', '@b2', '@ann'], a: ['@a1'], app: ['@p1', '@p2'] };
  for (const [max, asked] of [
    [1, ['b1', 'b2']],
    [4, ['b1', 'b2', 'a1']],
    [5, ['b1', 'b2', 'a1', 'p1', 'p2']],
  ]) {
    const hub = await pullWith(reviewers, { reviews: { depth: 2, max } });
    const { summary } = await runAction(hub);
    expect([hub.notified, outcomeOf(summary, '@p1').includes('reviews.max')]).toEqual([asked, max < 5]);
  }
});

test.for([
  ['is a draft', { draft: true }, {}],
  ['must first keep to its declaration', { body: 'Modules: a' }, {}],
  ['must first keep to its declaration', { body: 'Modules: bb' }, {}],
  ['request-reviews is off', {}, { 'request-reviews': 'false' }],
])('nobody is asked when the summary says "%s" (%#)', async ([reason, pull, inputs]) => {
  const hub = await pullWith({ b: ['@bob'] }, pull);
  const { summary } = await runAction(hub, inputs);
  expect([hub.notified, rowOf(summary, '@bob')]).toEqual([[], expect.stringContaining(reason)]);
});

test('names that GitHub refuses do not lose the others', async () => {
  const hub = await pullWith({ b: ['@gone', '@bob', '@helper[bot]', '@Ann', '@acme/core', 'eve@example.invalid'] });
  hub.outsiders = ['gone', 'helper[bot]'];
  const { verdict, summary, warnings } = await runAction(hub);
  expect([verdict, hub.notified]).toEqual([PASSED, ['bob']]);
  expect(warnings).toEqual([expect.stringContaining('@gone and @helper[bot]'), expect.stringContaining('@acme/core')]);
  expect(rowOf(summary, '@gone')).toContain('only a collaborator');
  expect(rowOf(summary, '@Ann')).toContain('is the author');
  expect(rowOf(summary, '@acme/core')).toContain('GitHub App token');
  expect(rowOf(summary, 'eve@example.invalid')).toContain('email address');
});

test('a request that someone removed is not made again', async () => {
  const hub = await samplePull(['b/y'], { body: 'Modules: b', policy: { modules: { b: { reviewers: ['@bob'] } } } });
  await runAction(hub);
  hub.pull.requested_reviewers = [];
  const { summary } = await runAction(hub);
  expect([hub.notified, summary]).toEqual([['bob'], expect.stringContaining('was already requested')]);
});

test('a team is not asked again after a member has answered for it', async () => {
  const hub = await pullWith({ b: ['@acme/core'] });
  hub.tokenSeesTeams = true;
  await runAction(hub);
  hub.pull.requested_teams = [];
  hub.review('bob');
  await runAction(hub);
  expect(hub.notified).toEqual(['core']);
});

test('no more than 15 are requested, counting earlier requests and not counting refused names', async () => {
  const logins = Array.from({ length: 20 }, (_, index) => `user${index}`);
  const hub = await pullWith({ b: logins }, { requested_reviewers: [{ login: 'earlier' }] });
  hub.outsiders = ['user0'];
  const { summary } = await runAction(hub);
  expect(hub.notified).toEqual(logins.slice(1, 15));
  expect(rowOf(summary, '@user15')).toContain('no more than 15');
});

test("the base's CODEOWNERS is read by GitHub's grammar", async () => {
  const hub = await samplePull(['a/x', 'c/z'], {
    body: 'Task-Type: project',
    base: (repo) => {
      repo.write('.github/CODEOWNERS', '* @everyone\n/a/ @one # ask @two\n/lib/\n/c/\n/app/\n');
      repo.write('CODEOWNERS', '* @shadowed\n');
    },
  });
  hub.repo.write('.github/CODEOWNERS', '* @chosen\n');
  await runAction(hub.push());
  expect(hub.notified).toEqual(['one']);
});
