// One Module's change may not break what another's specs rest on, and a typo may not switch a rule off.
import { describe, expect, test } from 'vitest';
import { sampleInMemory } from '../support/memory.js';
import {
  contractFence,
  GLOSSARY,
  metadataOf,
  on,
  RULES_OF_B,
  readingOf,
  refreshMirror,
  setEntries,
  term,
  updateBlock,
  updateTerm,
} from '../support/sample-files.js';
import { findingsOf, PASSED, verdictOf } from '../support/verdicts.js';

const ASIDE = 'specs/b/aside.md';
const append = (repo, path, text) => repo.write(path, `${repo.read(path)}\n${text}\n`);
const relate = (repo, name, target) =>
  repo.updateJson(metadataOf(name), ({ relations }) =>
    relations.push({ type: 'relates', source: `module.${name}`, verb: 'reads', target }),
  );
const include = (repo, name, kind, target) =>
  updateBlock(repo, name, ({ includes }) => includes.push({ kind, target }));
const use = (repo, name, ...relation) => updateBlock(repo, name, ({ uses }) => uses.push(on(...relation)));
const addSpareTerm = (repo) => repo.updateJson(GLOSSARY, ({ concepts }) => concepts.push(term('zone', 'b')));
const dropSpareTerm = (repo) => repo.updateJson(GLOSSARY, ({ concepts }) => concepts.pop());
const renameRealization = (repo) => repo.replace(metadataOf('b'), 'realization.b', 'realization.b.code');

function move(repo, text) {
  repo.replace(RULES_OF_B, text, '');
  append(repo, ASIDE, text);
}

const EXPIRY = '## scenario.b.expiry - Expiry\n\n- WHEN a day passes\n- THEN it is gone';

describe("b breaks what c's specs rest on", () => {
  const concepts = [
    { narrows: ['concept.zone'] },
    { supersedes: 'concept.zone' },
    { contrasts: [{ target: 'concept.zone', reason: 'Differs.' }] },
    { relates: [{ verb: 'visits', target: 'concept.zone' }] },
  ].map((fields) => [
    'CHK.relation.endpoints concept.zone',
    (repo) => [addSpareTerm(repo), updateTerm(repo, 'probe', fields)],
    dropSpareTerm,
  ]);
  const linking = (link) => (repo) => append(repo, readingOf('c'), link);

  test.for([
    ...concepts,
    [
      'CHK.relation.endpoints concept.zone',
      (repo) => [addSpareTerm(repo), relate(repo, 'c', 'concept.zone')],
      dropSpareTerm,
    ],
    [
      'CHK.relation.endpoints realization.b',
      (repo) => [use(repo, 'c', 'b'), relate(repo, 'c', 'realization.b')],
      renameRealization,
    ],
    [
      'link.broken scenario.b.expiry',
      linking('[It](../b/rules.md#scenario.b.expiry)'),
      (repo) => repo.replace(RULES_OF_B, EXPIRY, ''),
    ],
    [
      'link.broken scenario.b.expiry',
      linking('[It](<./../b/%72ules.md#scenario.b.expiry> "Title")'),
      (repo) => move(repo, EXPIRY),
    ],
    [
      'link.broken scenario.b.expiry',
      linking('[It][it]\n\n[it]: /specs/b/rules.md#scenario.b.expiry'),
      (repo) => move(repo, EXPIRY),
    ],
    [
      'link.broken scenario.b.expiry',
      linking('<a href="../b/rules.md#scenario.b.expiry">It</a>'),
      (repo) => move(repo, EXPIRY),
    ],
    ['link.broken realization.b', linking('[Code](../b/module.md#realization.b)'), renameRealization],
    [
      'CHK.includes.bound b/v',
      (repo) => [use(repo, 'c', 'b'), include(repo, 'c', 'bound', 'b/v')],
      (repo) => repo.remove('b/v'),
    ],
    [
      'CHK.includes.bound b/',
      (repo) => [use(repo, 'c', 'b'), include(repo, 'c', 'bound', 'b/')],
      (repo) => setEntries(repo, 'b', 'b/y', 'b/v', 'lib/shared.txt'),
    ],
    [
      'CHK.context.reconciled contract.b.store',
      (repo) => [
        updateBlock(repo, 'c', (block) =>
          block.participates.push({ contract: 'contract.b.store', version: 1, role: 'required', peer: 'external' }),
        ),
        include(repo, 'c', 'document', 'document.b.rules'),
      ],
      (repo) => move(repo, contractFence()),
    ],
  ])('%s (%#) names c, and once landed blocks nobody', async ([error, base, change]) => {
    const repo = sampleInMemory();
    repo.inBase(() => base(repo));
    expect(findingsOf(await repo.validate())).toEqual([]);
    change(repo);
    const report = await repo.check('Modules: b');
    expect(findingsOf(report)).toEqual([error]);
    expect(report.findings[0]).toMatchObject({
      modules: ['module.c'],
      message: expect.stringContaining('c must join'),
    });
    repo.inBase();
    expect(findingsOf(await repo.validate())).toEqual([error]);
    repo.write(readingOf('c'), `A first line.\n\n${repo.read(readingOf('c'))}`);
    updateBlock(repo, 'c', (block) => Object.assign(block, { title: 'C' }));
    expect(verdictOf(await repo.check('Modules: c'))).toEqual(PASSED);
  });
});

/** The errors, or the warnings, that an edit gives the whole project. */
async function faultsAfter(edit, severity = 'error') {
  const repo = sampleInMemory();
  edit(repo);
  refreshMirror(repo);
  const found = findingsOf(await repo.validate(), severity);
  expect(findingsOf(await repo.check('Task-Type: project'), severity)).toEqual(found);
  return found;
}

describe('a target', () => {
  test.for([
    [{ narrows: ['module.b'] }, ['CHK.relation.endpoints module.b']],
    [{ contrasts: [{ target: 'module.b' }] }, []],
    [{ contrasts: [{ target: 'realization.b' }] }, ['CHK.relation.endpoints realization.b']],
    [{ contrasts: ['concept.list'] }, ['CHK.glossary.schema concept.probe']],
    [{ relates: [{ target: 'realization.b' }, { target: 'module.b' }] }, []],
    [{ relates: [{ target: 'req.b.keep' }] }, ['CHK.relation.endpoints req.b.keep']],
  ])('of %j', async ([fields, errors]) => {
    expect(await faultsAfter((repo) => updateTerm(repo, 'probe', fields))).toEqual(errors);
  });

  test.for([
    ['c', 'module.b', ['CHK.context.reconciled module.b']],
    ['c', 'realization.b', ['CHK.context.reconciled realization.b']],
    ['app', 'module.b', ['CHK.context.reconciled module.b']],
    ['c', 'concept.value', []],
    ['a', 'realization.b', []],
    ['root', 'module.c', []],
  ])('that %s relates to, %s, must be in its Spec', async ([name, target, errors]) => {
    expect(await faultsAfter((repo) => relate(repo, name, target))).toEqual(errors);
  });

  test.for([
    ['a', 'a/x', true],
    ['a', 'b/', true],
    ['a', 'b', false],
    ['a', 'b/y/', false],
    ['a', 'b/Y', false],
    ['app', 'b/y', false],
    ['root', 'c/z', false],
    ['a', 'package-lock.json', false],
  ])('that %s includes as bound, %s, is sound: %s', async ([name, path, isSound]) => {
    expect(await faultsAfter((repo) => include(repo, name, 'bound', path))).toEqual(
      isSound ? [] : [`CHK.includes.bound ${path}`],
    );
  });
});

test('a link in code, to another site or with another fragment is no promise', async () => {
  const text =
    '`[a](x.md#req.a)` [b](https://example.com/x#req.b) [c](x.md#request) [own](#realization.c)\n\n```\n[d](#req.d)\n```';
  expect(await faultsAfter((repo) => append(repo, readingOf('c'), text))).toEqual([]);
});

describe('relies_on lists what the prose under its anchor links', () => {
  const LINK = '[expiry](../b/rules.md#scenario.b.expiry)';
  test.for([
    [`<a id="why"></a>\n\nOne.\n\nThen ${LINK}.`, true],
    [`<a id="other"></a> <a id="why"></a>\n\n${LINK}`, true],
    [`<a id="why"></a>\n\nOne.\n\n## Next\n\n${LINK}`, false],
    [`<a id="why"></a>\n\nOne.\n\n<a id="next"></a>\n\n${LINK}`, false],
    [`<a id="why"></a> One\nand ${LINK}.`, true],
    [`<a id="why"></a> One.\n\n${LINK}`, false],
    [`- <a id="why"></a> One\n  - ${LINK}`, true],
    [`- <a id="why"></a> One\n- ${LINK}`, false],
    [`## Why {#why}\n\n### Detail\n\n${LINK}`, true],
    [`## Why {#why}\n\n## Next\n\n${LINK}`, false],
    ['<a id="why"></a>\n\n[It keeps](../b/rules.md#req.b.keep) a [value](../glossary.json#concept.value).', false],
  ])('%j', async ([prose, isLacking]) => {
    const edit = (repo) => {
      append(repo, readingOf('a'), prose);
      repo.updateJson(metadataOf('a'), ({ module }) => Object.assign(module.uses[0], { meaning: '#why' }));
    };
    expect(await faultsAfter(edit)).toEqual(isLacking ? ['CHK.relies-on.linked scenario.b.expiry'] : []);
    expect(await faultsAfter(edit, 'warning')).toEqual([]);
  });

  test('and a relation with no list needs none', async () => {
    expect(await faultsAfter((repo) => [use(repo, 'c', 'b'), append(repo, readingOf('c'), LINK)])).toEqual([]);
  });
});

test('an anchor that does not exist is a warning', async () => {
  const edit = (repo) => repo.replace(readingOf('a'), '<a id="about"></a>', 'See <a id="about"></a> here.');
  expect(await faultsAfter(edit)).toEqual([]);
  expect(await faultsAfter(edit, 'warning')).toEqual([
    'CHK.node.meaning concept.list',
    'CHK.node.meaning realization.a',
    'CHK.relation.meaning contract.b.store',
    'CHK.relation.meaning module.b',
  ]);
});

describe('a heading', () => {
  test.for([
    '### req.b.new: Title',
    '### req.b.new',
    '### req.b.new—Title',
    '### req.b.new —',
    '### req.b.new\u00a0— Title',
    '# req.b.new — Title',
    '###### req.b.new — Title',
    '###req.b.new — Title',
    '  ### req.b.new — Title',
    '### `req.b.new` — Title',
    '### **req.b.new** - Title',
    '### 1. req.b.new — Title',
    '### <a id="new"></a>req.b.new — Title',
  ])('%j defines nothing, and is an error', async (heading) => {
    expect(await faultsAfter((repo) => append(repo, ASIDE, heading))).toEqual(['CHK.requirement.statement req.b.new']);
    expect(await faultsAfter((repo) => append(repo, ASIDE, heading.replace('req', 'scenario')))).toEqual([
      'CHK.scenario.steps scenario.b.new',
    ]);
  });

  test.for([
    '### req.b.new – Title',
    '### Requirements',
    '### `req.body` parsing',
    '### Scenario.',
    '```\n### req.b: x\n```',
  ])('%j is none', async (heading) => expect(await faultsAfter((repo) => append(repo, ASIDE, heading))).toEqual([]));
});

describe('a near miss', () => {
  test.for([
    [metadataOf('a'), '"relies_on"', 'relies-on'],
    [metadataOf('a'), '"relies_on"', 'reliesOn'],
    [metadataOf('a'), '"relies_on"', 'relies'],
    [metadataOf('a'), '"relies_on"', 'rely_on'],
    [metadataOf('a'), '"meaning"', 'maening'],
    [metadataOf('c'), '"relations"', 'relation'],
    [`${ASIDE}.json`, '"defines"', 'define'],
    [GLOSSARY, '"title"', 'Title'],
  ])('in %s, %s as %s', async ([path, known, typo]) => {
    expect(await faultsAfter((repo) => repo.replace(path, known, `"${typo}"`))).toContain(
      `CHK.document.schema ${typo}`,
    );
  });

  test('of a kind, a type or a role names what was meant, on its line', async () => {
    const repo = sampleInMemory();
    include(repo, 'b', 'modul', 'module.c');
    repo.replace(metadataOf('b'), '"provided"', '"provider"');
    repo.replace(metadataOf('b'), '"realization"', '"realisation"');
    const lines = repo.read(metadataOf('b')).split('\n');
    const found = (await repo.validate()).findings.filter(({ rule }) => rule === 'CHK.document.schema');
    expect(
      found.map(({ subject, line, message }) => [lines[line - 1].includes(subject), message.split('; ')[1]]),
    ).toEqual(['realization', 'module', 'provided'].map((meant) => [true, `did you mean "${meant}"?`]));
  });

  test('is not any other word, nor anything under extensions', async () => {
    const edit = (repo) => {
      repo.updateJson(metadataOf('c'), (metadata) => {
        Object.assign(metadata, { notes: 1, tags: 1, constructor: 1, extensions: { modul: { 'relies-on': 1 } } });
        Object.assign(metadata.module, { excludes: [], tier: 1 });
        metadata.defines.push({ id: 'diagram.c', type: 'diagram' });
      });
      include(repo, 'c', 'internal', 'x');
    };
    expect(await faultsAfter(edit)).toEqual([]);
  });
});

test.for(['concorde_contract', 'Concorde-Contract', 'json concorde-contract'])(
  'a fence of %s is an error',
  async (language) => {
    const fence = contractFence({ id: 'contract.b.more' }).replace('concorde-contract', language);
    expect(await faultsAfter((repo) => append(repo, ASIDE, fence))).toEqual([`CHK.contract.fence ${ASIDE}`]);
  },
);

test('promises that are put in a comment have changed', async () => {
  const repo = sampleInMemory();
  repo.write(RULES_OF_B, `<!--\n${repo.read(RULES_OF_B)}\n## End\n-->\n`);
  expect(findingsOf(await repo.check('Modules: b\nChanged-Promises: none'))).toEqual(
    ['contract.b.store', 'req.b.keep', 'scenario.b.expiry'].map((id) => `promise.undeclared ${id}`),
  );
});

test('a Module that is declared is not told to join', async () => {
  const repo = sampleInMemory();
  append(repo, readingOf('c'), '[Mine](#req.c.gone)');
  expect((await repo.check('Modules: c')).findings[0].message).toMatch(/which no document defines$/);
});

test("quotes and a full stop are no part of a scenario's name", async () => {
  const verifying = (list) => faultsAfter((repo) => repo.write('c/a.test.ts', `// verifies: ${list}\n`));
  expect(await verifying('`scenario.b.expiry`; scenario.b.expiry.')).toEqual([]);
  expect(await verifying('`scenario.b.gone`.')).toEqual(['CHK.verifies.resolves scenario.b.gone']);
});
