import { describe, expect, test } from 'vitest';
import { SUBMODULE_MODE, SYMLINK_MODE } from '../../src/git/tree.js';
import { asJson } from '../support/files.js';
import { sampleInMemory } from '../support/memory.js';
import {
  addEntries,
  GLOSSARY,
  metadataOf,
  POLICY,
  REGISTRY,
  readingOf,
  refreshMirror,
  setEntries,
  setPolicy,
  term,
  updateBlock,
  updateTerm,
  writeDocument,
  writeModule,
} from '../support/sample-files.js';
import { table } from '../support/table.js';
import { blocked, findingsOf, PASSED, verdictOf } from '../support/verdicts.js';

const PROJECT = 'Task-Type: project';

const each = (rule, paths) => paths.map((path) => `${rule} ${path}`);
const includeExternal = (repo, name, target) =>
  updateBlock(repo, name, (block) => block.includes.push({ kind: 'external', target }));

describe('task types', () => {
  table([
    {
      name: 'a type that writes nothing refuses even an open path',
      change: (repo) => [repo.touch('package-lock.json'), updateTerm(repo, 'probe', { title: 'Probe' })],
      errors: { 'Modules: a\nTask-Type: review-code': each('write.task-type', ['package-lock.json', GLOSSARY]) },
    },
    {
      name: 'each writing type has its kind of file',
      change: (repo) => repo.touch('a/x', readingOf('a')),
      errors: {
        'Modules: a\nTask-Type: code-to-spec': ['write.task-type a/x'],
        'Modules: a\nTask-Type: implement,test': [`write.task-type ${readingOf('a')}`],
        'Modules: A\nTask-Type: Specify, implement': [],
      },
    },
  ]);
});

describe('a new path in another letter case or Unicode form', () => {
  const [COMPOSED, DECOMPOSED] = ['caf\u00e9', 'cafe\u0301'];
  const bound = (path) => (repo) => [repo.write(path), addEntries(repo, 'a', path), refreshMirror(repo)];
  const protectedTwins = [
    'specs/Glossary.json',
    '.Concorde/specs.json',
    '.concorde/Writeset.json',
    'Vendor/new',
    'A/Tool',
  ];

  table([
    {
      name: "of a document is its owner's",
      change: bound('specs/B/module.md'),
      errors: { 'Modules: a': ['write.shared specs/B/module.md'], 'Modules: a, b': [] },
    },
    {
      name: 'of a document is not opened by a glob',
      base: (repo) => setPolicy(repo, { open: ['specs/**'] }),
      change: (repo) => [repo.write('specs/b/Module.md'), repo.write('specs/b/module.md.JSON')],
      errors: {
        'Modules: a': each('write.undeclared', ['specs/b/Module.md', 'specs/b/module.md.JSON']),
        'Modules: b\nTask-Type: implement': each('write.task-type', ['specs/b/Module.md', 'specs/b/module.md.JSON']),
        'Modules: b': [],
      },
    },
    {
      name: "of a file that another Module binds inside one's own folder needs both",
      base: (repo) => [repo.write(`a/${COMPOSED}`), addEntries(repo, 'b', `a/${COMPOSED}`)],
      change: (repo) => repo.write(`a/${DECOMPOSED}`),
      errors: { 'Modules: a': [`write.shared a/${DECOMPOSED}`], 'Modules: a, b': [] },
    },
    {
      name: "of another Module's folder is that Module's",
      change: (repo) => repo.write('B/y'),
      errors: { 'Modules: a': ['write.undeclared B/y'], 'Modules: b': ['write.unbound B/y'] },
    },
    {
      name: 'of the glossary or of protected material is protected, though it is open',
      base: (repo) => [
        repo.write('vendor/old'),
        includeExternal(repo, 'c', 'vendor/'),
        repo.write('a/tool'),
        repo.write('.concorde/install.json', asJson({ files: ['a/tool'] })),
        setPolicy(repo, { open: ['**'] }),
      ],
      change: (repo) => protectedTwins.map((path) => repo.write(path)),
      errors: { 'Modules: a, b, c, root': each('write.protected', protectedTwins), [PROJECT]: [] },
    },
    {
      name: 'of generated output is protected',
      base: (repo) => setPolicy(repo, { generated: ['a/gen/**', `a/${COMPOSED}/**`] }),
      change: (repo) => [repo.write('a/GEN/client'), repo.write(`a/${DECOMPOSED}/client`)],
      errors: { 'Modules: a': each('write.protected', ['a/GEN/client', `a/${DECOMPOSED}/client`]) },
    },
    {
      name: "of one's own file, or one that the base has already, is no fault",
      base: (repo) => [repo.write('B/old'), addEntries(repo, 'a', 'B/old')],
      change: (repo) => [repo.write('a/X'), repo.touch('B/old')],
      errors: { 'Modules: a': [] },
    },
  ]);

  test('is explained by the path that it would overwrite', async () => {
    const repo = sampleInMemory();
    repo.write('B/y');
    expect((await repo.check('Modules: a')).findings[0].message).toBe(
      'B/y is the same file on macOS and Windows as b/y. That belongs to b, which this change does not declare',
    );
  });
});

describe("the policy's globs", () => {
  const PATHS = ['gen/x', 'gen/deep/x', 'a/gen/x', 'a/gen.ts', 'a/general/x'];

  async function matchedBy(key, glob) {
    const repo = sampleInMemory();
    repo.inBase(() => setPolicy(repo, { [key]: [glob] }));
    for (const path of PATHS) repo.write(path);
    const { findings } = await repo.check('Modules: c');
    const ruleFor = (path) => findings.find((finding) => finding.path === path)?.rule;
    return PATHS.filter((path) => ruleFor(path) === (key === 'open' ? undefined : 'write.protected'));
  }

  test.each([
    ['generated', 'gen/', ['gen/x', 'gen/deep/x', 'a/gen/x']],
    ['generated', '/gen/', ['gen/x', 'gen/deep/x']],
    ['generated', '/gen/**', ['gen/x', 'gen/deep/x']],
    ['generated', 'a/gen/', ['a/gen/x']],
    ['generated', 'a/gen', ['a/gen/x']],
    ['generated', '/a/gen*/', ['a/gen/x', 'a/general/x']],
    ['generated', '/a/*.ts', ['a/gen.ts']],
    ['generated', '/gen/*', ['gen/x', 'gen/deep/x']],
    ['generated', 'gen/*', ['gen/x']],
    ['generated', '/!gen', []],
  ])('%s: %s', async (key, glob, paths) => expect(await matchedBy(key, glob)).toEqual(paths));

  test.each([
    ['gen/', ['gen/x', 'gen/deep/x']],
    ['/gen', ['gen/x', 'gen/deep/x']],
    ['**/gen/', ['gen/x', 'gen/deep/x', 'a/gen/x']],
    ['/a/gen/**', ['a/gen/x']],
    ['gen', []],
  ])('open: %s', async (glob, paths) => expect(await matchedBy('open', glob)).toEqual(paths));

  test('with a backslash get a warning', async () => {
    const repo = sampleInMemory();
    setPolicy(repo, { generated: ['a\\gen\\**'], bots: [{ author: 'bot', paths: ['x', 'b\\y'] }] });
    const report = await repo.validate();
    expect([report.status, findingsOf(report, 'warning')]).toEqual([
      'ok',
      each('policy.backslash', ['a\\gen\\**', 'b\\y']),
    ]);
  });
});

describe('a number that a double cannot hold', () => {
  function changed(path, from, old, now) {
    const repo = sampleInMemory();
    repo.inBase(() => repo.replace(path, from, `"limit": [${old}], ${from}`));
    repo.replace(path, `[${old}]`, `[${now}]`);
    return repo;
  }

  test.each([
    ['9007199254740992', '9007199254740993', true],
    ['-9007199254740993', '-9007199254740992', true],
    ['0.1000000000000000001', '0.1000000000000000002', true],
    ['1e400', '1e401', true],
    ['9007199254740993', '9.007199254740993e15', false],
    ['1000', '1.0E3', false],
  ])('in a glossary entry, from %s to %s', async (old, now, isChange) => {
    const report = await changed(GLOSSARY, '"title": "probe"', old, now).check('Modules: a');
    expect(findingsOf(report)).toEqual(isChange ? ['glossary.owner concept.probe'] : []);
  });

  test('in a contract is a changed promise', async () => {
    const repo = changed('specs/b/rules.md', '"semantics"', '9007199254740992', '9007199254740993');
    expect(findingsOf(await repo.check('Modules: b\nChanged-Promises: none'))).toContain(
      'promise.undeclared contract.b.store',
    );
  });
});

describe('the registry', () => {
  test.each([
    ['deleting it', (repo) => repo.remove(REGISTRY)],
    ['a key beside `modules`', (repo) => repo.updateJson(REGISTRY, (registry) => Object.assign(registry, { note: 1 }))],
    ['adding a Module', (repo) => [writeModule(repo, 'd', []), refreshMirror(repo)]],
  ])('%s is project-level', async (_, change) => {
    const repo = sampleInMemory();
    change(repo);
    expect(findingsOf(await repo.check('Modules: root'))).toContain(`registry.write ${REGISTRY}`);
    expect(verdictOf(await repo.check(PROJECT))).toEqual(PASSED);
  });

  test('reordering its records needs no Module', async () => {
    const repo = sampleInMemory();
    repo.updateJson(REGISTRY, ({ modules }) => modules.reverse());
    expect(verdictOf(await repo.check())).toEqual(PASSED);
  });
});

describe('protected paths', () => {
  const always = ['a/tool', 'third/lib', '.concorde/config.json'];
  const unlessOpen = ['a/gen/out', '.concorde/notes'];
  const writeAll = (repo) => [...always, ...unlessOpen, 'a/x'].map((path) => repo.write(path, 'new'));

  function protect(repo) {
    setPolicy(repo, { generated: ['a/gen/**'] });
    repo.write('.concorde/install.json', asJson({ files: ['a/tool', 'a/x'], amended: ['a/x'] }));
    includeExternal(repo, 'c', 'third/');
    repo.write('third/lib');
  }

  table([
    {
      name: 'generated, control, installed and external files are protected, and an amended one is not',
      base: protect,
      change: writeAll,
      errors: { 'Modules: a,c': each('write.protected', [...always, ...unlessOpen]) },
    },
    {
      name: '`open` lets through generated and control files, and never the policy, installed or external ones',
      base: (repo) => [protect(repo), setPolicy(repo, { open: ['**'] })],
      change: (repo) => [writeAll(repo), repo.touch(readingOf('b'))],
      errors: { 'Modules: a': [...each('write.protected', always), `write.undeclared ${readingOf('b')}`] },
    },
  ]);

  test('the head cannot loosen the policy, unprotect external material or move the glossary', async () => {
    const repo = sampleInMemory();
    repo.inBase(() => [includeExternal(repo, 'a', 'third/'), repo.write('third/lib')]);
    setPolicy(repo, { mode: 'warn' });
    updateBlock(repo, 'a', (block) => block.includes.pop());
    addEntries(repo, 'a', 'third/');
    repo.write('specs/terms.json', repo.read(GLOSSARY));
    updateBlock(repo, 'root', (block) => Object.assign(block, { glossary: 'specs/terms.json' }));
    expect(findingsOf(await repo.check('Modules: a,root'))).toEqual(
      expect.arrayContaining(each('write.protected', [POLICY, metadataOf('a'), metadataOf('root')])),
    );
  });
});

describe('unbound paths', () => {
  const newAndOld = (repo) => [repo.write('new.txt'), repo.touch('old.txt')];
  const skipped = ['b/.env', 'b/dist/out', 'b/run.log'];
  const underConcorde = (repo) => setPolicy(repo, { profile: 'concorde' });

  table([
    {
      name: 'neither a new nor an old one may be written',
      base: (repo) => repo.write('old.txt'),
      change: newAndOld,
      errors: { 'Modules: a': ['write.unbound new.txt', 'write.unbound old.txt'] },
    },
    {
      name: 'a new file is bound in the same change, an old one only after that has landed',
      base: (repo) => repo.write('old.txt'),
      change: (repo) => [newAndOld(repo), addEntries(repo, 'a', 'new.txt', 'old.txt')],
      errors: { 'Modules: a': ['write.unbound old.txt'] },
    },
    ...['.github/workflows/ci.yml', 'docs/CODEOWNERS'].map((path) => ({
      name: `${path} cannot be planted`,
      change: (repo) => [repo.write(path), addEntries(repo, 'a', path)],
      errors: { 'Modules: a': [`write.unbound ${path}`] },
    })),
    {
      name: 'under the concorde profile, a folder does not bind a skipped path',
      base: underConcorde,
      change: (repo) => [...skipped, 'generated/out'].map((path) => repo.write(path)),
      errors: { 'Modules: b': [...each('write.unbound', skipped), 'write.protected generated/out'] },
    },
    {
      name: 'under the concorde profile, a skipped path still needs the Module that covers it',
      base: underConcorde,
      change: (repo) => [skipped.map((path) => repo.write(path)), addEntries(repo, 'a', ...skipped)],
      errors: { 'Modules: a': each('write.shared', [...skipped, metadataOf('a')]), 'Modules: a,b': [] },
    },
    {
      name: "another letter case is no way into a Module's folder",
      change: (repo) => [addEntries(repo, 'a', 'B/'), repo.write('B/new')],
      errors: { 'Modules: a': ['write.shared B/new'] },
    },
  ]);
});

describe('claims', () => {
  const pin = (repo, commit) => ['sub', 'pinned'].map((path) => repo.write(path, commit, SUBMODULE_MODE));

  table([
    {
      name: 'nested entries both claim, and giving an entry up does not free the file',
      base: (repo) => addEntries(repo, 'c', 'a/x'),
      change: (repo) => [setEntries(repo, 'c', 'c/'), repo.touch('a/x')],
      errors: { 'Modules: a': ['write.shared a/x', `write.undeclared ${metadataOf('c')}`] },
    },
    {
      name: 'owning a stray document brings its entries under the overlap rule',
      base: (repo) =>
        writeDocument(repo, 'a', 'specs/a/extra.md', '# Extra\n', {
          defines: [{ id: 'realization.extra', type: 'realization', entries: ['c/'] }],
        }),
      change: (repo) => updateBlock(repo, 'a', (block) => block.owns.push('specs/a/extra.md')),
      errors: { 'Modules: a': [`write.shared ${metadataOf('a')}`] },
    },
    {
      name: 'a mode change and a symlink are changes, and a symlink is not followed',
      change: (repo) => {
        repo.write('b/y', repo.read('b/y'), '100755');
        repo.write('a/link', '../b', SYMLINK_MODE);
        repo.write('b/v', '../a/x', SYMLINK_MODE);
      },
      errors: { 'Modules: a': ['write.undeclared b/v', 'write.undeclared b/y'] },
    },
    {
      name: 'a submodule answers to its path with a slash',
      base: (repo) => [addEntries(repo, 'b', 'sub/'), includeExternal(repo, 'c', 'pinned/docs/'), pin(repo, 'one')],
      change: (repo) => pin(repo, 'two'),
      errors: { 'Modules: a': ['write.undeclared sub', 'write.protected pinned'] },
    },
  ]);

  test('the report points at the line that gives the ownership', async () => {
    const repo = sampleInMemory();
    repo.touch('lib/shared.txt');
    const [finding] = (await repo.check('Modules: a')).findings;
    expect(finding).toMatchObject({ rule: 'write.shared', path: 'lib/shared.txt', modules: ['module.b'] });
    const [{ path, line }] = finding.related;
    expect([path, repo.read(path).split('\n')[line - 1].trim()]).toEqual([metadataOf('b'), '"lib/shared.txt"']);
  });
});

describe('Only-Paths', () => {
  const only = `Only-Paths: a/x, ${readingOf('a')}`;

  table([
    {
      name: 'narrows, covers metadata through its reading, and holds a project change too',
      change: (repo) => {
        repo.touch('a/x', 'a/w', 'package-lock.json');
        repo.updateJson(metadataOf('a'), (metadata) => Object.assign(metadata, { later: true }));
      },
      errors: {
        [`Modules: a\n${only}`]: ['write.only-paths a/w'],
        [`${PROJECT}\n${only}`]: ['write.only-paths a/w', 'write.only-paths package-lock.json'],
      },
    },
  ]);
});

describe('the glossary', () => {
  test('is judged by entry, each at its line', async () => {
    const repo = sampleInMemory();
    updateTerm(repo, 'list', { title: 'List' });
    updateTerm(repo, 'probe', { owner: 'module.a' });
    repo.updateJson(GLOSSARY, ({ concepts }) => concepts.push(term('word', 'b')));
    const report = await repo.check('Modules: a');
    expect(verdictOf(report)).toEqual(blocked('glossary.owner concept.probe', 'glossary.owner concept.word'));
    expect(repo.read(GLOSSARY).split('\n')[report.findings[0].line - 1]).toContain('"concept.probe"');
    expect(report.changes[0].modules).toEqual(['module.a', 'module.b', 'module.c']);
  });

  test('protects its other keys', async () => {
    const repo = sampleInMemory();
    repo.updateJson(GLOSSARY, (glossary) => Object.assign(glossary, { title: 'Terms' }));
    expect(verdictOf(await repo.check('Modules: root'))).toEqual(blocked(`write.protected ${GLOSSARY}`));
  });
});

describe('the declaration', () => {
  test('when missing, is one finding that names every Module needed', async () => {
    const repo = sampleInMemory();
    repo.touch('a/x');
    repo.write('loose');
    updateTerm(repo, 'probe', { title: 'Probe' });
    const report = await repo.check();
    expect(verdictOf(report)).toEqual(blocked('declaration.missing', 'write.unbound loose'));
    expect([report.declaration, report.findings[0].modules]).toEqual([null, ['module.a', 'module.c']]);
  });

  test('when invalid, suggests the nearest name and skips the write rules', async () => {
    const repo = sampleInMemory();
    repo.touch('b/y');
    const report = await repo.check({ modules: ['roto'], taskTypes: ['implment'], onlyPaths: ['/a'] });
    expect(findingsOf(report)).toEqual([
      'declaration.invalid /a',
      'declaration.invalid implment',
      'declaration.invalid roto',
    ]);
    expect(report.findings.map(({ message }) => message).join()).toMatch(/"root".*"implement"/);
  });

  test('is held to maxModules, and risk is a note outside the Action', async () => {
    const repo = sampleInMemory();
    repo.inBase(() =>
      setPolicy(repo, { maxModules: 2, modules: { 'module.a': { risk: 'mid' }, b: { risk: 'high' } } }),
    );
    repo.touch('a/x', 'b/y');
    const report = await repo.check('Modules: a,b,c');
    expect(verdictOf(report)).toEqual(blocked('declaration.too-wide'));
    expect(findingsOf(report, 'note')).toEqual([
      'approval.required module.b',
      'declaration.unused module.c',
      'evidence.missing module.a',
    ]);
    expect(findingsOf(await repo.check('Modules: a,b\nEvidence: ran it'), 'note')).toEqual([
      'approval.required module.b',
    ]);
  });

  test('warn mode reports and passes', async () => {
    const repo = sampleInMemory();
    repo.inBase(() => setPolicy(repo, { mode: 'warn' }));
    repo.touch('b/y');
    const report = await repo.check('Modules: a');
    expect([verdictOf(report), findingsOf(report, 'warning')]).toEqual([PASSED, ['write.undeclared b/y']]);
  });
});
