import { describe, expect, test } from 'vitest';
import { parsePolicy } from '../../src/model/formats/policy.js';
import { renderMarkdown } from '../../src/report/render/markdown.js';
import { impactLines } from '../../src/report/render/text.js';
import { planReviews } from '../../src/report/review-plan.js';
import { sampleInMemory } from '../support/memory.js';
import { addEntries, on, RULES_OF_B, setPolicy, setTestUses, updateBlock } from '../support/sample-files.js';
import { distancesOf } from '../support/verdicts.js';

function sampleWith(policy, more = () => {}) {
  const repo = sampleInMemory();
  repo.inBase(() => {
    setPolicy(repo, policy);
    more(repo);
  });
  return repo;
}

async function reached(repo, ...paths) {
  repo.reset();
  for (const path of paths) repo.write(path, 'new\n');
  return distancesOf(await repo.check());
}

describe('a quiet file', () => {
  const impact = { quiet: ['**/*.md', '**/test/**'] };

  test('is one whose last matching glob is no exception', async () => {
    const repo = sampleWith({ impact: { quiet: ['**/test/**', '!b/test/', '**/*.md'] } });
    expect(await reached(repo, 'b/test/y')).toEqual({ b: 0, a: 1, app: 2 });
    expect(await reached(repo, 'b/test/README.md', 'a/test/x')).toEqual({ a: 0, b: 0 });
  });

  test.for([[['!b/**']], [['**/*.md', '!']]])('cannot be listed as %j', ([quiet]) => {
    const parsed = parsePolicy(Buffer.from(JSON.stringify({ version: 1, impact: { quiet } })));
    expect(JSON.stringify(parsed)).toMatch(/impact\.quiet (?:starts with|has) a/);
  });

  test('concerns only its own Module, and hides nothing that changes beside it', async () => {
    const repo = sampleWith({ impact });
    expect(await reached(repo, 'b/README.md', 'b/test/y')).toEqual({ b: 0 });
    expect(await reached(repo, 'b/y', 'a/test/x')).toEqual({ a: 0, b: 0, app: 2 });
  });

  test('is never a document', async () => {
    const repo = sampleWith({ impact });
    repo.touch(RULES_OF_B);
    expect(distancesOf(await repo.check())).toMatchObject({ a: 1, b: 0 });
  });

  test('is not made quiet by the change itself', async () => {
    const repo = sampleInMemory();
    setPolicy(repo, { impact: { quiet: ['**'] } });
    repo.touch('b/y');
    expect(distancesOf(await repo.check('Task-Type: project'))).toEqual({ b: 0, a: 1, app: 2 });
  });
});

describe('a use for tests', () => {
  test('carries a change one step, wherever on its way it lies', async () => {
    const repo = sampleWith({}, (base) => {
      updateBlock(base, 'b', ({ uses }) => uses.push(on('c')));
      setTestUses(base, 'a', 'b');
    });
    expect(await reached(repo, 'c/z')).toEqual({ c: 0, b: 1, a: 2 });
    expect((await repo.check()).impact[2].reasons).toEqual(['a tests with b, which uses c, which binds c/z']);
  });

  test('does not stop a longer way through code', async () => {
    const repo = sampleWith({}, (base) => {
      updateBlock(base, 'b', ({ uses }) => uses.push(on('c')));
      updateBlock(base, 'a', ({ uses }) => uses.push(on('c')));
      setTestUses(base, 'a', 'c');
    });
    expect(await reached(repo, 'c/z')).toEqual({ c: 0, a: 1, b: 1, app: 3 });
  });

  test('narrows nothing in the change that marks it', async () => {
    const repo = sampleInMemory();
    setTestUses(repo, 'a', 'b');
    repo.touch('b/y');
    expect(distancesOf(await repo.check())).toHaveProperty('app');
  });
});

describe('a global file', () => {
  const modules = Object.fromEntries(['root', 'a', 'app', 'b', 'c'].map((name) => [name, { reviewers: [`@${name}`] }]));
  const impact = { quiet: ['**/test/**'], global: ['tsconfig.json', '**/package-lock.json', 'c/test/setup.js'] };
  const sample = () =>
    sampleWith({ impact, modules }, (base) => {
      base.write('tsconfig.json');
      addEntries(base, 'root', 'tsconfig.json');
    });
  const everyone = ['a', 'app', 'b', 'c', 'root'];

  test.for(['tsconfig.json', 'package-lock.json', 'c/test/setup.js'])('%s concerns every Module', async (path) => {
    expect(Object.keys(await reached(sample(), path)).sort()).toEqual(everyone);
  });

  test('asks nobody to review whom the rest of the change would not', async () => {
    const repo = sample();
    repo.touch('tsconfig.json', 'b/y');
    const report = await repo.check('Modules: root, b');
    expect(distancesOf(report)).toEqual({ b: 0, root: 0, a: 1, c: 1, app: 2 });
    const asked = planReviews(report, { depth: 1, max: 5 }, 'ann', null).filter(({ withheld }) => withheld === null);
    expect(asked.map(({ who }) => who.name)).toEqual(['@b', '@root', '@a']);
    expect(report.impact.filter(({ global }) => global).map(({ module }) => module)).toEqual(['module.c']);
  });

  test('takes one line of a report', async () => {
    const repo = sample();
    repo.touch('package-lock.json');
    const report = await repo.check();
    expect(impactLines(report.impact)).toEqual(['  1  5 other Modules, since package-lock.json concerns every Module']);
    expect(renderMarkdown(report)).toContain('The change also concerns every other Module.');
  });

  test('that is a lockfile yields to one of its own manifests, and to no other', async () => {
    const repo = sample();
    expect(await reached(repo, 'package-lock.json', 'a/package.json')).toEqual({ a: 0, app: 1 });
    for (const other of ['a/Cargo.toml', 'a/test/package.json'])
      expect(Object.keys(await reached(repo, 'package-lock.json', other)).sort()).toEqual(everyone);
    expect(Object.keys(await reached(repo, 'c/package-lock.json', 'a/package.json')).sort()).toEqual(everyone);
  });
});
