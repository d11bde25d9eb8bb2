import { chmodSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { asJson, blocked, findingsOf, IS_WINDOWS, PASSED, verdictOf } from './support/repo.js';
import {
  addEntries,
  GLOSSARY,
  metadataOf,
  POLICY,
  REGISTRY,
  readingOf,
  refreshMirror,
  sampleRepo,
  setEntries,
  setPolicy,
  term,
  updateBlock,
  updateTerm,
  writeDocument,
  writeModule,
} from './support/sample.js';

const judged = (repo, modules, ...flags) => verdictOf(repo.check('--modules', modules, ...flags));
const asProject = (repo, ...flags) => verdictOf(repo.check('--task-type', 'project', ...flags));
const pinSubmodule = (repo, path, digit) =>
  repo.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},${path}`);

describe('task types', () => {
  test('a type that writes nothing refuses even an open path', () => {
    const repo = sampleRepo();
    repo.touch('package-lock.json');
    updateTerm(repo, 'probe', { title: 'Probe' });
    expect(judged(repo, 'a', '--task-type', 'review-code')).toEqual(
      blocked('write.task-type package-lock.json', `write.task-type ${GLOSSARY}`),
    );
  });

  test('each writing type has its kind of file', () => {
    const repo = sampleRepo();
    repo.touch('a/x', readingOf('a'));
    expect(judged(repo, 'a', '--task-type', 'code-to-spec')).toEqual(blocked('write.task-type a/x'));
    expect(judged(repo, 'a', '--task-type', 'implement,test')).toEqual(blocked(`write.task-type ${readingOf('a')}`));
    expect(judged(repo, 'A', '--task-type', 'Specify', '--task-type', 'implement')).toEqual(PASSED);
  });
});

describe('the registry', () => {
  test.each([
    ['deleting it', (repo) => repo.remove(REGISTRY)],
    ['a key beside `modules`', (repo) => repo.updateJson(REGISTRY, (registry) => Object.assign(registry, { note: 1 }))],
    ['adding a Module', (repo) => [writeModule(repo, 'd', []), refreshMirror(repo)]],
  ])('%s is project-level', (_, change) => {
    const repo = sampleRepo();
    change(repo);
    expect(findingsOf(repo.check('--modules', 'root'))).toContain(`registry.write ${REGISTRY}`);
    expect(asProject(repo)).toEqual(PASSED);
  });

  test('reordering its records needs no Module', () => {
    const repo = sampleRepo();
    repo.updateJson(REGISTRY, ({ modules }) => modules.reverse());
    expect(verdictOf(repo.check())).toEqual(PASSED);
  });
});

describe('protected paths', () => {
  test('`open` lets through generated and control files, and never the policy, installed or external ones', () => {
    const repo = sampleRepo();
    repo.inBase(() => {
      setPolicy(repo, { generated: ['a/gen/**'] });
      repo.write('.concorde/install.json', asJson({ files: ['a/tool', 'a/x'], amended: ['a/x'] }));
      updateBlock(repo, 'c', (block) => block.includes.push({ kind: 'external', target: 'third/' }));
      repo.write('third/lib');
    });
    const always = ['a/tool', 'third/lib', '.concorde/config.json'];
    const unlessOpen = ['a/gen/out', '.concorde/notes'];
    const change = () => [...always, ...unlessOpen, 'a/x'].map((path) => repo.write(path, 'new'));
    change();
    expect(judged(repo, 'a,c')).toEqual(
      blocked(...[...always, ...unlessOpen].map((path) => `write.protected ${path}`)),
    );
    repo.git('stash', '-u');
    repo.inBase(() => setPolicy(repo, { open: ['**'] }));
    change();
    repo.touch(readingOf('b'));
    expect(judged(repo, 'a')).toEqual(
      blocked(...always.map((path) => `write.protected ${path}`), `write.undeclared ${readingOf('b')}`),
    );
  });

  test('the head cannot loosen the policy, unprotect external material or move the glossary', () => {
    const repo = sampleRepo();
    repo.inBase(() => {
      updateBlock(repo, 'a', (block) => block.includes.push({ kind: 'external', target: 'third/' }));
      repo.write('third/lib');
    });
    setPolicy(repo, { mode: 'warn' });
    updateBlock(repo, 'a', (block) => block.includes.pop());
    addEntries(repo, 'a', 'third/');
    repo.write('specs/terms.json', repo.read(GLOSSARY));
    updateBlock(repo, 'root', (block) => Object.assign(block, { glossary: 'specs/terms.json' }));
    expect(findingsOf(repo.check('--modules', 'a,root'))).toEqual(
      expect.arrayContaining([POLICY, metadataOf('a'), metadataOf('root')].map((path) => `write.protected ${path}`)),
    );
  });
});

describe('unbound paths', () => {
  test('a new file is bound in the same change, an old one only after that has landed', () => {
    const repo = sampleRepo();
    repo.inBase(() => repo.write('old.txt'));
    repo.write('new.txt');
    repo.touch('old.txt');
    expect(judged(repo, 'a')).toEqual(blocked('write.unbound new.txt', 'write.unbound old.txt'));
    addEntries(repo, 'a', 'new.txt', 'old.txt');
    expect(judged(repo, 'a')).toEqual(blocked('write.unbound old.txt'));
  });

  test.each(['.github/workflows/ci.yml', 'docs/CODEOWNERS'])('%s cannot be planted', (path) => {
    const repo = sampleRepo();
    repo.write(path);
    addEntries(repo, 'a', path);
    expect(judged(repo, 'a')).toEqual(blocked(`write.unbound ${path}`));
  });

  test('under the concorde profile, a skipped path still needs the Module that covers it', () => {
    const repo = sampleRepo();
    repo.inBase(() => setPolicy(repo, { profile: 'concorde' }));
    const skipped = ['b/.env', 'b/dist/out', 'b/run.log'];
    for (const path of [...skipped, 'generated/out']) repo.write(path);
    expect(judged(repo, 'b')).toEqual(
      blocked(...skipped.map((path) => `write.unbound ${path}`), 'write.protected generated/out'),
    );
    repo.remove('generated');
    addEntries(repo, 'a', ...skipped);
    expect(judged(repo, 'a')).toEqual(blocked(...[...skipped, metadataOf('a')].map((path) => `write.shared ${path}`)));
    expect(judged(repo, 'a,b')).toEqual(PASSED);
  });

  test("another letter case is no way into a Module's folder", () => {
    const repo = sampleRepo();
    addEntries(repo, 'a', 'B/');
    repo.git('add', '-A');
    repo.git(
      '-c',
      'core.ignoreCase=false',
      'update-index',
      '--add',
      '--cacheinfo',
      `100644,${repo.git('rev-parse', 'HEAD:a/x')},B/new`,
    );
    expect(judged(repo, 'a', '--staged')).toEqual(blocked('write.shared B/new'));
  });
});

describe('claims', () => {
  test('the report points at the line that gives the ownership', () => {
    const repo = sampleRepo();
    repo.touch('lib/shared.txt');
    const [finding] = repo.check('--modules', 'a').findings;
    expect(finding).toMatchObject({ rule: 'write.shared', path: 'lib/shared.txt', modules: ['module.b'] });
    const [{ path, line }] = finding.related;
    expect([path, repo.read(path).split('\n')[line - 1].trim()]).toEqual([metadataOf('b'), '"lib/shared.txt"']);
  });

  test('nested entries both claim, and giving an entry up does not free the file', () => {
    const repo = sampleRepo();
    repo.inBase(() => addEntries(repo, 'c', 'a/x'));
    setEntries(repo, 'c', 'c/');
    repo.touch('a/x');
    expect(judged(repo, 'a')).toEqual(blocked('write.shared a/x', `write.undeclared ${metadataOf('c')}`));
  });

  test('owning a stray document brings its entries under the overlap rule', () => {
    const repo = sampleRepo();
    repo.inBase(() =>
      writeDocument(repo, 'a', 'specs/a/extra.md', '# Extra\n', {
        defines: [{ id: 'realization.extra', type: 'realization', entries: ['c/'] }],
      }),
    );
    updateBlock(repo, 'a', (block) => block.owns.push('specs/a/extra.md'));
    expect(judged(repo, 'a')).toEqual(blocked(`write.shared ${metadataOf('a')}`));
  });

  test.skipIf(IS_WINDOWS)('a mode change and a symlink are changes, and a symlink is not followed', () => {
    const repo = sampleRepo();
    chmodSync(repo.path('b/y'), 0o755);
    symlinkSync('../b', repo.path('a/link'));
    repo.remove('b/v');
    symlinkSync('../a/x', repo.path('b/v'));
    expect(judged(repo, 'a')).toEqual(blocked('write.undeclared b/v', 'write.undeclared b/y'));
  });

  test('a submodule answers to its path with a slash, whatever the config hides', () => {
    const repo = sampleRepo();
    addEntries(repo, 'b', 'sub/');
    updateBlock(repo, 'c', (block) => block.includes.push({ kind: 'external', target: 'pinned/docs/' }));
    repo.git('add', '-A');
    for (const path of ['sub', 'pinned']) pinSubmodule(repo, path, '1');
    repo.git('commit', '-m', 'Pin');
    repo.git('config', 'diff.ignoreSubmodules', 'all');
    for (const path of ['sub', 'pinned']) pinSubmodule(repo, path, '2');
    expect(judged(repo, 'a', '--staged', '--base', 'HEAD')).toEqual(
      blocked('write.undeclared sub', 'write.protected pinned'),
    );
  });
});

test('Only-Paths narrows, covers metadata through its reading, and holds a project change too', () => {
  const repo = sampleRepo();
  repo.touch('a/x', 'a/w', 'package-lock.json');
  repo.updateJson(metadataOf('a'), (metadata) => Object.assign(metadata, { later: true }));
  const only = ['--only-paths', `a/x, ${readingOf('a')}`];
  expect(judged(repo, 'a', ...only)).toEqual(blocked('write.only-paths a/w'));
  expect(asProject(repo, ...only)).toEqual(blocked('write.only-paths a/w', 'write.only-paths package-lock.json'));
});

describe('the glossary', () => {
  test('is judged by entry, each at its line', () => {
    const repo = sampleRepo();
    updateTerm(repo, 'list', { title: 'List' });
    updateTerm(repo, 'probe', { owner: 'module.a' });
    repo.updateJson(GLOSSARY, ({ concepts }) => concepts.push(term('word', 'b')));
    const report = repo.check('--modules', 'a');
    expect(verdictOf(report)).toEqual(blocked('glossary.owner concept.probe', 'glossary.owner concept.word'));
    expect(repo.read(GLOSSARY).split('\n')[report.findings[0].line - 1]).toContain('"concept.probe"');
    expect(report.changes[0].modules).toEqual(['module.a', 'module.b', 'module.c']);
  });

  test('protects its other keys', () => {
    const repo = sampleRepo();
    repo.updateJson(GLOSSARY, (glossary) => Object.assign(glossary, { title: 'Terms' }));
    expect(judged(repo, 'root')).toEqual(blocked(`write.protected ${GLOSSARY}`));
  });
});

describe('the declaration', () => {
  test('when missing, is one finding that names every Module needed', () => {
    const repo = sampleRepo();
    repo.touch('a/x');
    repo.write('loose');
    updateTerm(repo, 'probe', { title: 'Probe' });
    const report = repo.check();
    expect(verdictOf(report)).toEqual(blocked('declaration.missing', 'write.unbound loose'));
    expect([report.declaration, report.findings[0].modules]).toEqual([null, ['module.a', 'module.c']]);
  });

  test('when invalid, suggests the nearest name and skips the write rules', () => {
    const repo = sampleRepo();
    repo.touch('b/y');
    const report = repo.check('--modules', 'roto', '--task-type', 'implment', '--only-paths', '/a');
    expect(findingsOf(report)).toEqual([
      'declaration.invalid /a',
      'declaration.invalid implment',
      'declaration.invalid roto',
    ]);
    expect(report.findings.map(({ message }) => message).join()).toMatch(/"root".*"implement"/);
  });

  test('is held to maxModules, and risk is a note outside the Action', () => {
    const repo = sampleRepo();
    repo.inBase(() =>
      setPolicy(repo, { maxModules: 2, modules: { 'module.a': { risk: 'mid' }, b: { risk: 'high' } } }),
    );
    repo.touch('a/x', 'b/y');
    const report = repo.check('--modules', 'a,b,c');
    expect(verdictOf(report)).toEqual(blocked('declaration.too-wide'));
    expect(findingsOf(report, 'note')).toEqual([
      'approval.required module.b',
      'declaration.unused module.c',
      'evidence.missing module.a',
    ]);
    expect(findingsOf(repo.check('--modules', 'a,b', '--evidence', 'ran it'), 'note')).toEqual([
      'approval.required module.b',
    ]);
  });

  test('warn mode reports and passes', () => {
    const repo = sampleRepo();
    repo.inBase(() => setPolicy(repo, { mode: 'warn' }));
    repo.touch('b/y');
    const report = repo.check('--modules', 'a');
    expect([verdictOf(report), findingsOf(report, 'warning')]).toEqual([PASSED, ['write.undeclared b/y']]);
  });
});
