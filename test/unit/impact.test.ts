import { describe, expect, test } from 'vitest';
import { sampleInMemory } from '../support/memory.js';
import { asMarkdown } from '../support/rendered.js';
import {
  GLOSSARY,
  linkTo,
  metadataOf,
  on,
  RULES_OF_B,
  readingOf,
  refreshMirror,
  setPolicy,
  updateBlock,
  updateTerm,
  writeModule,
} from '../support/sample-files.js';
import { distancesOf } from '../support/verdicts.js';

const reasonsOf = (report, name) => report.impact.find(({ module }) => module === `module.${name}`).reasons;

describe('a file', () => {
  test('concerns the users of its binder, a step each, with the chain that explains it', async () => {
    const repo = sampleInMemory();
    repo.touch('b/y');
    const report = await repo.check('Modules: c');
    expect(report.status).toBe('blocked');
    expect(distancesOf(report)).toEqual({ b: 0, a: 1, app: 2 });
    expect(reasonsOf(report, 'app')).toEqual(['app uses a, which uses b, which binds b/y']);
  });

  test('no longer concerns a user that the base has dropped', async () => {
    const repo = sampleInMemory();
    updateBlock(repo, 'app', (block) => block.uses.pop());
    updateBlock(repo, 'b', (block) => block.uses.push(on('app')));
    repo.inBase();
    repo.touch('a/x');
    expect(reasonsOf(await repo.check(), 'a')).toEqual(['a binds a/x']);
    expect(distancesOf(await repo.check())).toEqual({ a: 0 });
  });

  test('follows `uses` through a cycle', async () => {
    const repo = sampleInMemory();
    repo.inBase(() => updateBlock(repo, 'b', (block) => block.uses.push(on('app'))));
    repo.touch('a/x');
    expect(distancesOf(await repo.check())).toEqual({ a: 0, app: 1, b: 2 });
  });

  test('concerns whoever includes it, and goes no further', async () => {
    const repo = sampleInMemory();
    repo.inBase(() =>
      updateBlock(repo, 'a', (block) => block.includes.push({ kind: 'bound', target: 'c/' }, { kind: 'later' })),
    );
    repo.touch('c/z');
    expect(distancesOf(await repo.check())).toEqual({ c: 0, a: 1 });
  });

  test('an open lockfile concerns nobody', async () => {
    const repo = sampleInMemory();
    repo.touch('a/x', 'package-lock.json');
    const report = await repo.check('Modules: a');
    expect([report.status, distancesOf(report)]).toEqual(['ok', { a: 0, app: 1 }]);
  });
});

describe('the specs', () => {
  test('a document concerns those whose Spec holds it, one level deep', async () => {
    const repo = sampleInMemory();
    repo.touch('specs/b/aside.md');
    expect(distancesOf(await repo.check())).toEqual({ b: 0, root: 1 });
    repo.touch(readingOf('b'));
    expect(distancesOf(await repo.check())).toEqual({ b: 0, a: 1, root: 1 });
  });

  test('an inclusion selects a document or a whole Module', async () => {
    const repo = sampleInMemory();
    repo.inBase(() => {
      updateBlock(repo, 'c', (block) => block.includes.push({ kind: 'document', target: 'document.b.aside' }));
      updateBlock(repo, 'app', (block) => block.includes.push({ kind: 'module', target: 'module.b' }));
    });
    repo.touch(RULES_OF_B);
    expect(distancesOf(await repo.check())).toEqual({ b: 0, a: 1, app: 1, root: 1 });
    repo.touch('specs/b/aside.md');
    expect(distancesOf(await repo.check())).toMatchObject({ c: 1 });
  });

  test('a promise names who relies on it', async () => {
    const repo = sampleInMemory();
    repo.replace(RULES_OF_B, 'for a day', 'for an hour');
    const report = await repo.check('Modules: b');
    expect(reasonsOf(report, 'a')).toEqual([`a reads ${RULES_OF_B}, since it uses b`, 'a relies on req.b.keep']);
    expect(report.specChange.promises).toEqual([
      { id: 'req.b.keep', kind: 'requirement', change: 'changed', path: RULES_OF_B, line: 3, concerns: ['module.a'] },
    ]);
  });

  test('a concept concerns those whose Terms reach it', async () => {
    const repo = sampleInMemory();
    updateTerm(repo, 'value', { title: 'Value' });
    const report = await repo.check('Modules: b');
    expect(distancesOf(report)).toEqual({ b: 0, a: 1, app: 1, root: 1 });
    expect(reasonsOf(report, 'app')).toEqual(['app reads concept.value through concept.list']);
  });

  test.each([
    ['narrows', ['concept.value'], true],
    ['supersedes', 'concept.value', true],
    ['relates', [{ verb: 'reads', target: 'concept.value' }], true],
    ['contrasts', [{ target: 'concept.value', reason: 'Not the same.' }], false],
  ])('Terms under %s', async (key, value, reaches) => {
    const repo = sampleInMemory();
    repo.inBase(() => updateTerm(repo, 'probe', { [key]: value }));
    updateTerm(repo, 'value', { title: 'Value' });
    expect('c' in distancesOf(await repo.check())).toBe(reaches);
  });

  test("a document's `relates` reaches a concept, and a link in inline code does not", async () => {
    const repo = sampleInMemory();
    repo.inBase(() => {
      repo.updateJson(metadataOf('app'), ({ relations }) =>
        relations.push({ type: 'relates', source: 'module.app', verb: 'runs', target: 'concept.probe' }),
      );
      repo.write('specs/b/aside.md', `Write \`${linkTo('probe')}\`.\n`);
    });
    updateTerm(repo, 'probe', { title: 'Probe' });
    expect(distancesOf(await repo.check())).toEqual({ c: 0, app: 1, root: 1 });
  });

  test('reformatting the glossary concerns nobody', async () => {
    const repo = sampleInMemory();
    repo.write(GLOSSARY, JSON.stringify(JSON.parse(repo.read(GLOSSARY))));
    expect((await repo.check()).impact).toEqual([]);
  });
});

test("reviewers come from the base's policy, or else its CODEOWNERS", async () => {
  const repo = sampleInMemory();
  repo.inBase(() => {
    repo.write('.github/CODEOWNERS', '* @all\n/a/ @one # ask @two\n/b/ @org/b\n');
    setPolicy(repo, { modules: { 'module.app': { reviewers: ['@lead'] } } });
  });
  repo.write('.github/CODEOWNERS', '* @intruder\n');
  repo.touch('b/y');
  expect((await repo.check()).impact.map(({ reviewers }) => reviewers)).toEqual([
    ['@org/b'],
    ['@one', '@all'],
    ['@lead'],
  ]);
});

test('the graph stays small with 200 concerned Modules, and the JSON keeps them all', async () => {
  const repo = sampleInMemory();
  repo.inBase(() => {
    for (let n = 0; n < 200; n += 1) writeModule(repo, `m${n}`, [], { uses: [on(n < 60 ? 'c' : `m${n - 20}`)] });
    refreshMirror(repo);
  });
  repo.touch('c/z');
  const report = await repo.check('Modules: c');
  expect(report.impact).toHaveLength(201);
  const graph = asMarkdown(report).match(/```mermaid\n([^`]+)```/)[1];
  expect(graph).toContain('52 more at distance 1');
  expect(graph.match(/^ {2}n\d+\[/gm).length).toBeLessThanOrEqual(30);
});
