import { describe, expect, test } from 'vitest';
import { asJson } from '../support/files.js';
import { sampleInMemory } from '../support/memory.js';
import {
  addEntries,
  contractFence,
  GLOSSARY,
  linkTo,
  metadataOf,
  on,
  RULES_OF_B,
  readingOf,
  setEntries,
  setPolicy,
  updateBlock,
  updateTerm,
} from '../support/sample-files.js';
import { blocked, findingsOf, PASSED, verdictOf } from '../support/verdicts.js';

const ASIDE = 'specs/b/aside.md';
const include = (repo, kind, target) => updateBlock(repo, 'c', (block) => block.includes.push({ kind, target }));
const install = (repo, ...files) => repo.write('.concorde/install.json', asJson({ files, amended: [] }));

describe('each fault is found by `validate` and by `check`, and once landed blocks nobody', () => {
  test.each([
    [[`CHK.document.pair ${ASIDE}`], (repo) => repo.remove(ASIDE)],
    [['CHK.document.pair module.b'], (repo) => repo.replace(`${ASIDE}.json`, 'module.b', 'module.c')],
    [['CHK.document.entry module.c'], (repo) => updateBlock(repo, 'c', (block) => block.owns.pop())],
    [
      ['CHK.document.entry document.b.aside'],
      (repo) => repo.updateJson(`${ASIDE}.json`, (file) => Object.assign(file, { module: {} })),
    ],
    [
      ['CHK.document.pair module.c', `CHK.owns.unique ${ASIDE}`],
      (repo) => updateBlock(repo, 'c', (block) => block.owns.push(ASIDE)),
    ],
    [['CHK.node.id req.b.keep'], (repo) => repo.write(ASIDE, '### req.b.keep – Again\n')],
    [['CHK.node.id realization.C'], (repo) => repo.replace(metadataOf('c'), 'realization.c', 'realization.C')],
    [
      ['CHK.relation.endpoints module.gone'],
      (repo) => updateBlock(repo, 'c', (block) => block.uses.push(on('gone', 'req.gone'))),
    ],
    [['CHK.relation.endpoints document.gone'], (repo) => include(repo, 'document', 'document.gone')],
    [
      ['CHK.contains.acyclic module.c', 'CHK.contains.acyclic module.root', 'CHK.glossary.declared module.root'],
      (repo) => updateBlock(repo, 'c', (block) => block.contains.push(on('root'))),
    ],
    [
      ['CHK.contains.single-parent module.b'],
      (repo) => updateBlock(repo, 'c', (block) => block.contains.push(on('b'))),
    ],
    [['CHK.uses.no-self module.c'], (repo) => updateBlock(repo, 'c', (block) => block.uses.push(on('c')))],
    [['CHK.uses.unique module.a'], (repo) => updateBlock(repo, 'app', (block) => block.uses.push(on('a')))],
    [
      ['CHK.relies-on.owned concept.probe'],
      (repo) => updateBlock(repo, 'c', (block) => block.uses.push(on('b', 'concept.value', 'concept.probe'))),
    ],
    [['CHK.participates.version contract.b.store'], (repo) => repo.replace(RULES_OF_B, '"version": 1', '"version": 2')],
    [
      ['CHK.participates.complementary contract.b.store'],
      (repo) => updateBlock(repo, 'a', (block) => block.participates.pop()),
    ],
    [
      ['CHK.contract.fence contract.new'],
      (repo) => repo.write(ASIDE, contractFence({ id: 'contract.new', version: 0 })),
    ],
    [[`CHK.contract.fence ${ASIDE}`], (repo) => repo.write(ASIDE, contractFence().slice(0, -4))],
    [
      ['CHK.glossary.declared module.c'],
      (repo) => updateBlock(repo, 'c', (block) => Object.assign(block, { glossary: GLOSSARY })),
    ],
    [
      ['CHK.glossary.schema concept.list'],
      (repo) => repo.updateJson(GLOSSARY, ({ concepts }) => concepts.push(concepts.shift())),
    ],
    [
      ['CHK.glossary.schema concept.probe'],
      (repo) => updateTerm(repo, 'probe', { owner: 'module.gone', title: undefined }),
    ],
    [['CHK.term.link concept.value'], (repo) => repo.updateJson(GLOSSARY, ({ concepts }) => concepts.pop())],
    [['CHK.term.link concept.gone'], (repo) => repo.write(ASIDE, linkTo('gone').replace('[gone', '[long\ngone'))],
    [['CHK.binds.exists c/'], (repo) => repo.remove('c/z')],
    [['CHK.binds.exists c/z/'], (repo) => addEntries(repo, 'c', 'c/z/')],
    [['CHK.binds.disjoint c/'], (repo) => addEntries(repo, 'c', 'c/')],
    [['CHK.binds.no-spec specs/c/'], (repo) => addEntries(repo, 'c', 'specs/c/')],
    [['CHK.binds.no-spec c/'], (repo) => setPolicy(repo, { generated: ['c/**'] })],
    [['CHK.binds.installed c/'], (repo) => install(repo, 'c/z')],
    [['CHK.binds.unbound c/z'], (repo) => setEntries(repo, 'c')],
    [['CHK.binds.unbound package-lock.json'], (repo) => setPolicy(repo, { open: [] })],
    [['CHK.external.exists third/'], (repo) => include(repo, 'external', 'third/')],
    [['CHK.external.no-overlap b/y'], (repo) => include(repo, 'external', 'b/y')],
  ])('%j', async (expected, change) => {
    const repo = sampleInMemory();
    change(repo);
    const checked = await repo.check('Task-Type: project');
    expect([...new Set(findingsOf(checked))]).toEqual(expected);
    expect(findingsOf(await repo.validate())).toEqual(findingsOf(checked));
    for (const { rule, line, fixes, severity } of checked.findings.filter(({ path }) => path !== null)) {
      expect([rule, severity, line > 0 || rule === 'CHK.binds.unbound', fixes.length > 0]).toEqual([
        rule,
        'error',
        true,
        true,
      ]);
    }
    repo.inBase();
    repo.touch(readingOf('app'));
    expect(verdictOf(await repo.check('Modules: app'))).toEqual(PASSED);
  });
});

test('the sample is valid, and a mistyped key of the policy warns', async () => {
  const repo = sampleInMemory();
  expect(await repo.validate()).toMatchObject({ status: 'ok', findings: [] });
  setPolicy(repo, { modules: { 'module.ap': { risk: 'high' } } });
  expect(findingsOf(await repo.validate(), 'warning')).toEqual(['policy.unknown-module module.ap']);
});

test('a broken promise names every Module that must join', async () => {
  const repo = sampleInMemory();
  repo.inBase(() => updateBlock(repo, 'c', (block) => block.uses.push(on('b', 'req.b.keep'))));
  repo.replace(RULES_OF_B, 'req.b.keep', 'req.b.hold');
  repo.replace(RULES_OF_B, '"version": 1', '"version": 2');
  const { findings } = await repo.check('Modules: b');
  expect(findings.map(({ message }) => message.split(': ').at(-1))).toEqual(
    ['a and c', 'a and c', 'a', 'a'].map((names) => `${names} must join the change`),
  );
});

describe('the mirror', () => {
  test('blocks the change that makes it stale, and only warns the next', async () => {
    const repo = sampleInMemory();
    repo.updateJson(metadataOf('c'), ({ module }) => module.uses.push(on('b')));
    expect(verdictOf(await repo.check('Modules: c'))).toEqual(blocked('CHK.registry.mirror module.c'));
    repo.inBase();
    for (const path of ['a/x', readingOf('a')]) {
      repo.touch(path);
      const report = await repo.check('Modules: a');
      expect([verdictOf(report), findingsOf(report, 'warning')]).toEqual([PASSED, ['CHK.registry.mirror module.c']]);
    }
  });
});
