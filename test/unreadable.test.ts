import { describe, expect, test } from 'vitest';
import { asJson, blocked, FAILED, findingsOf, PASSED, Repo, verdictOf } from './support/repo.js';
import {
  GLOSSARY,
  metadataOf,
  POLICY,
  REGISTRY,
  RULES_OF_B,
  sampleRepo,
  setEntries,
  setPolicy,
  writeSample,
} from './support/sample.js';

const METADATA = metadataOf('a');
const FILES = [REGISTRY, POLICY, GLOSSARY, METADATA];
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const messages = (report) => report.findings.map(({ message }) => message);

describe('files as people save them', () => {
  test.each([
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['tabs', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
    [
      'another key order',
      (text) =>
        JSON.stringify(
          JSON.parse(text, (_, value) =>
            value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
          ),
        ),
    ],
  ])('%s gives the clean result', (_, save) => {
    const repo = sampleRepo();
    repo.inBase(() => FILES.map((path) => repo.write(path, save(repo.read(path)))));
    repo.touch('b/y', 'package-lock.json');
    const report = repo.check('--modules', 'a');
    expect([verdictOf(report), findingsOf(report, 'warning')]).toEqual([blocked('write.undeclared b/y'), []]);
  });

  test.each([
    ['UTF-16', utf16],
    ['trailing comma', (text) => text.replace(/\n}\n$/, ',\n}\n')],
    ['comment', (text) => `// note\n${text}`],
    ['merge conflict', (text) => `<<<<<<< HEAD\n${text}=======\n{}\n>>>>>>> main\n`],
    ['repeats the key', (text) => text.replace('{', '{"k": 1, "\\u006b": 2,')],
    ['not UTF-8', (text) => Buffer.from(text.replace('{', '{"é": 1,'), 'latin1')],
    ['invisible character', (text) => text.replace(': ', ':\u00A0')],
    ['double quotes', (text) => text.replaceAll('"', "'")],
    ['Markdown fence', (text) => `\`\`\`json\n${text}\`\`\`\n`],
    ['is empty', () => ''],
  ])('a message names "%s", in each file', (cause, save) => {
    const repo = sampleRepo();
    // A broken registry or entry hides the files that are found through it.
    for (const paths of [[REGISTRY], [POLICY, GLOSSARY, METADATA]]) {
      for (const path of paths) repo.write(path, save(repo.read(path)));
      const report = repo.check('--modules', 'a');
      expect(new Set(findingsOf(report))).toEqual(new Set(paths.map((path) => `project.unreadable ${path}`)));
      for (const path of paths)
        expect(messages(report)).toContainEqual(expect.stringMatching(new RegExp(`^${path}:\\d+:\\d+ .*${cause}`)));
      repo.git('restore', '.');
    }
  });

  test.each([
    ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
    ['UTF-16', utf16],
  ])('a reading and CODEOWNERS saved with %s say the same', (_, save) => {
    const repo = sampleRepo();
    repo.inBase(() => repo.write('CODEOWNERS', save('/b/\t@one\n')));
    repo.write(RULES_OF_B, save(repo.read(RULES_OF_B)));
    const report = repo.check('--modules', 'b', '--changed-promises', 'none');
    expect([verdictOf(report), report.impact[0].reviewers]).toEqual([PASSED, ['@one']]);
  });
});

describe('an unreadable head', () => {
  test.each([
    ['has the unknown key "opne" (did you mean "open"?)', (repo) => setPolicy(repo, { opne: [] })],
    ['unknown key "rsik" (did you mean "risk"?)', (repo) => setPolicy(repo, { modules: { a: { rsik: 'high' } } })],
    ['open[0] starts with "!"', (repo) => setPolicy(repo, { open: ['!a'] })],
    ['version must be 1, not 2', (repo) => setPolicy(repo, { version: 2 })],
    ['defines[0].entries[0] is not a canonical path', (repo) => setEntries(repo, 'a', 'a/../b/')],
    ['module.uses is missing', (repo) => repo.updateJson(METADATA, ({ module }) => delete module.uses)],
    [
      'defines[0].entries must be a list',
      (repo) => repo.updateJson(METADATA, ({ defines }) => Object.assign(defines[0], { entries: 'a/' })),
    ],
    ['lists the Module module.a twice', (repo) => repo.updateJson(REGISTRY, ({ modules }) => modules.push(modules[0]))],
    [
      'lists the concept concept.list twice',
      (repo) => repo.updateJson(GLOSSARY, ({ concepts }) => concepts.push(concepts[0])),
    ],
    ['is missing', (repo) => repo.remove(`${RULES_OF_B}.json`)],
    ['is not a regular file', (repo) => repo.write('.concorde/install.json/x')],
    ['files must be a list', (repo) => repo.write('.concorde/install.json', asJson({ files: 1 }))],
  ])('says: %s', (cause, change) => {
    const repo = sampleRepo();
    repo.touch('b/y');
    change(repo);
    const report = repo.check('--task-type', 'project');
    expect([report.code, messages(report)]).toEqual([1, [expect.stringContaining(cause)]]);
  });

  test('is blocked in warn mode too, at the line and column', () => {
    const repo = sampleRepo();
    repo.inBase(() => setPolicy(repo, { mode: 'warn' }));
    repo.write(GLOSSARY, '{\n  "schema_version": 1,\n  "concepts": [{"id": 7}]\n}');
    expect(messages(repo.check())).toEqual([
      `${GLOSSARY}:3:23 has a fault: concepts[0].id must be a string`,
      `${GLOSSARY}:3:16 has a fault: concepts[0].owner is missing`,
    ]);
    expect(
      ['validate', 'registry --write', 'grant --task-type test --modules a', 'owner a/x'].map(
        (line) => repo.writeset(...line.split(' ')).code,
      ),
    ).toEqual([1, 1, 1, 1]);
  });
});

test('an unreadable base fails, and a project change repairs it with structure findings as warnings', () => {
  const repo = sampleRepo();
  const good = repo.read(METADATA);
  repo.inBase(() => [repo.write(METADATA, '{'), repo.write('loose')]);
  repo.write(METADATA, good);
  expect(verdictOf(repo.check('--modules', 'a'))).toEqual(FAILED);
  repo.declare('--task-type', 'project');
  const report = repo.check();
  expect([verdictOf(report), findingsOf(report, 'warning')]).toEqual([PASSED, ['CHK.binds.unbound loose']]);
  expect(report.specChange.documents.created).toEqual([]);
});

test('the adoption needs no declaration, and later commits of its branch are judged against it', () => {
  const repo = Repo.init();
  repo.write('a/x');
  repo.save();
  expect(verdictOf(repo.check())).toEqual(FAILED);
  repo.git('switch', '-q', '-c', 'f');
  writeSample(repo);
  const report = repo.check();
  expect([verdictOf(report), findingsOf(report, 'note')]).toEqual([PASSED, []]);
  const adoption = repo.save();
  repo.touch('b/y');
  expect(repo.check('--modules', 'a')).toMatchObject({ status: 'blocked', base: adoption });
  expect(verdictOf(repo.check('--modules', 'a', '--base', 'main'))).toEqual(PASSED);
});

test('an unreadable entry does not hide the faults of the files that it names', () => {
  const repo = sampleRepo();
  const broken = [GLOSSARY, metadataOf('b'), `${RULES_OF_B}.json`, metadataOf('root')];
  for (const path of broken) repo.write(path, '{');
  repo.remove('specs/b/aside.md.json');
  expect(new Set(repo.check('--modules', 'a').findings.map(({ path }) => path))).toEqual(new Set(broken));
});

test('deleting the registry of an unreadable base fails, in warn mode too', () => {
  const repo = sampleRepo();
  repo.inBase(() => [repo.write(GLOSSARY, '{'), setPolicy(repo, { mode: 'warn' })]);
  repo.remove(REGISTRY);
  expect(verdictOf(repo.check('--modules', 'a'))).toEqual(FAILED);
  expect(repo.check('--task-type', 'project')).toMatchObject({ code: 0, impact: [] });
});
