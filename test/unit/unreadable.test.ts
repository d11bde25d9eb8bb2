import { describe, expect, test } from 'vitest';
import { asJson } from '../support/files.js';
import { MemoryRepo, sampleInMemory } from '../support/memory.js';
import {
  GLOSSARY,
  metadataOf,
  POLICY,
  REGISTRY,
  RULES_OF_B,
  setEntries,
  setPolicy,
  writeSample,
} from '../support/sample-files.js';
import { blocked, FAILED, findingsOf, PASSED, verdictOf } from '../support/verdicts.js';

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
  ])('%s gives the clean result', async (_, save) => {
    const repo = sampleInMemory();
    repo.inBase(() => FILES.map((path) => repo.write(path, save(repo.read(path)))));
    repo.touch('b/y', 'package-lock.json');
    const report = await repo.check('Modules: a');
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
  ])('a message names "%s", in each file', async (cause, save) => {
    const repo = sampleInMemory();
    // A broken registry or entry hides the files that are found through it.
    for (const paths of [[REGISTRY], [POLICY, GLOSSARY, METADATA]]) {
      for (const path of paths) repo.write(path, save(repo.read(path)));
      const report = await repo.check('Modules: a');
      expect(new Set(findingsOf(report))).toEqual(new Set(paths.map((path) => `project.unreadable ${path}`)));
      for (const path of paths)
        expect(messages(report)).toContainEqual(expect.stringMatching(new RegExp(`^${path}:\\d+:\\d+ .*${cause}`)));
      repo.reset();
    }
  });

  test.each([
    ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
    ['UTF-16', utf16],
  ])('a reading and CODEOWNERS saved with %s say the same', async (_, save) => {
    const repo = sampleInMemory();
    repo.inBase(() => repo.write('CODEOWNERS', save('/specs/b/\t@one\n')));
    repo.write(RULES_OF_B, save(repo.read(RULES_OF_B)));
    const report = await repo.check('Modules: b\nChanged-Promises: none');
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
  ])('says: %s', async (cause, change) => {
    const repo = sampleInMemory();
    repo.touch('b/y');
    change(repo);
    const report = await repo.check('Task-Type: project');
    expect([report.status, messages(report)]).toEqual(['blocked', [expect.stringContaining(cause)]]);
  });

  test('is blocked in warn mode too, at the line and column', async () => {
    const repo = sampleInMemory();
    repo.inBase(() => setPolicy(repo, { mode: 'warn' }));
    repo.write(GLOSSARY, '{\n  "schema_version": 1,\n  "concepts": [{"id": 7}]\n}');
    expect(messages(await repo.check())).toEqual([
      `${GLOSSARY}:3:23 has a fault: concepts[0].id must be a string`,
      `${GLOSSARY}:3:16 has a fault: concepts[0].owner is missing`,
    ]);
  });
});

test('an unreadable base fails, and a project change repairs it with structure findings as warnings', async () => {
  const repo = sampleInMemory();
  const good = repo.read(METADATA);
  repo.inBase(() => [repo.write(METADATA, '{'), repo.write('loose')]);
  repo.write(METADATA, good);
  expect(verdictOf(await repo.check('Modules: a'))).toEqual(FAILED);
  const report = await repo.check('Task-Type: project');
  expect([verdictOf(report), findingsOf(report, 'warning')]).toEqual([PASSED, ['CHK.binds.unbound loose']]);
  expect(report.specChange.documents.created).toEqual([]);
});

test('an unreadable entry does not hide the faults of the files that it names', async () => {
  const repo = sampleInMemory();
  const broken = [GLOSSARY, metadataOf('b'), `${RULES_OF_B}.json`, metadataOf('root')];
  for (const path of broken) repo.write(path, '{');
  repo.remove('specs/b/aside.md.json');
  expect(new Set((await repo.check('Modules: a')).findings.map(({ path }) => path))).toEqual(new Set(broken));
});

test('deleting the registry of an unreadable base fails, in warn mode too', async () => {
  const repo = sampleInMemory();
  repo.inBase(() => [repo.write(GLOSSARY, '{'), setPolicy(repo, { mode: 'warn' })]);
  repo.remove(REGISTRY);
  expect(verdictOf(await repo.check('Modules: a'))).toEqual(FAILED);
  expect(await repo.check('Task-Type: project')).toMatchObject({ status: 'ok', impact: [] });
});

test('an adoption needs no declaration, and a project with no registry fails', async () => {
  const repo = new MemoryRepo();
  repo.inBase(() => repo.write('a/x'));
  expect(verdictOf(await repo.check())).toEqual(FAILED);
  writeSample(repo);
  const report = await repo.check();
  expect([verdictOf(report), findingsOf(report, 'note')]).toEqual([PASSED, []]);
});
