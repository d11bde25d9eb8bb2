import { describe, expect, test } from 'vitest';
import { checkChange } from '../../src/check/check-change.js';
import { scanVerifications } from '../../src/dependencies/verifies/scan.js';
import { renderMarkdown } from '../../src/report/render/markdown.js';
import { renderText } from '../../src/report/render/text.js';
import { paletteFor } from '../../src/report/render/text-findings.js';
import { FIX_CONTEXT, sampleInMemory } from '../support/memory.js';
import { addEntries, RULES_OF_B, setPolicy } from '../support/sample-files.js';
import { table } from '../support/table.js';
import { findingsOf } from '../support/verdicts.js';

const EXPIRY = 'scenario.b.expiry';
const naming = (...ids) => ids.map((id) => `// verifies: ${id}\nit('works', () => {});\n`).join('');
const rename = (repo) => repo.replace(RULES_OF_B, EXPIRY, 'scenario.b.end');
const reword = (repo) => repo.replace(RULES_OF_B, 'it is gone', 'it is lost');
const broken = (id) => [`CHK.verifies.resolves ${id}`];

describe('what a file names', () => {
  const namesIn = (path, text) =>
    scanVerifications([[path, { bytes: Buffer.from(text) }]]).verifications.map(
      ({ scenario, line }) => `${line}${scenario.replace('scenario.', '')}`,
    );

  test.each([
    ['\n\n  //verifies:scenario.a, scenario.b scenario.a\n', ['3a', '3b']],
    ['x\r// verifies: scenario.a\r', ['2a']],
    ['// verifies: that the scenario.a holds no more\n// verifies: rounding', ['1a']],
    ['run(); // verifies: scenario.a\n"// verifies: scenario.a"\n// Verifies: scenario.a', []],
    ['// verifies:\nscenario.a', []],
  ])('in TypeScript: %j', (text, expected) => expect(namesIn('x.ts', text)).toEqual(expected));

  test.each([
    ['@verifies("scenario.a", \'scenario.b\')\ndef test(): pass', ['1a', '1b']],
    ['@c.spec.verifies(\n  "scenario.a",  # "scenario.z"\n  r"scenario." "b",\n)\n@x\nasync def t(): 1', ['1a', '1b']],
    ['class A:\n  def a(s):\n    pass\n  class B:\n    @verifies("scenario.a")\n    def t(s): 1', ['5a']],
    ['def t():\n  @verifies("scenario.a")\n  def h(): 1\n@verifies("scenario.b")\ndef u(): 1', ['4b']],
    ['"""\n@verifies("scenario.a")\ndef t(): 1\n"""\n# @verifies("scenario.b")\ndef t(): 1', []],
    ['def t(\n  x,\n):\n  @verifies("scenario.a")\n  def h(): 1', []],
    ['@verifies("scenario.a")\nclass A:\n  def t(s): 1', []],
    ['@verifies("scenario." + n, f"scenario.{n}", ID)\n@unverifies("scenario.a")\ndef t(): 1', []],
  ])('in Python: %j', (text, expected) => expect(namesIn('x.py', text)).toEqual(expected));
});

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED = {
  'a byte-order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'UTF-16LE': (text) => utf16(`\uFEFF${text}`),
  'UTF-16BE': (text) => utf16(`\uFEFF${text}`).swap16(),
};

table([
  {
    name: "a scenario that another Module's test names is renamed",
    base: (repo) => repo.write('c/z.test.js', naming(EXPIRY)),
    change: rename,
    errors: { 'Modules: b': broken(EXPIRY) },
  },
  {
    name: 'the test follows',
    base: (repo) => repo.write('c/z.test.js', naming(EXPIRY)),
    change: (repo) => [rename(repo), repo.write('c/z.test.js', naming('scenario.b.end'))],
    errors: { 'Modules: b, c': [] },
  },
  {
    name: 'only an unbound file and prose name it',
    base: (repo) => [repo.write('loose.js', naming(EXPIRY)), repo.write('c/notes.md', naming(EXPIRY))],
    change: rename,
    errors: { 'Modules: b': [] },
  },
  {
    name: 'a new test names one scenario that exists and one that does not',
    change: (repo) => repo.write('c/t.py', `@verifies("${EXPIRY}", "scenario.no")\ndef test(): pass\n`),
    errors: { 'Modules: c': broken('scenario.no') },
  },
  {
    name: 'an old fault is in a changed file, and another scenario goes',
    base: (repo) => repo.write('c/t.ts', naming('scenario.no')),
    change: (repo) => [rename(repo), repo.write('c/t.ts', `\n${naming('scenario.no')}`)],
    errors: { 'Modules: b, c': [] },
  },
  {
    name: 'an old fault is repeated',
    base: (repo) => repo.write('c/t.ts', naming('scenario.no')),
    change: (repo) => repo.write('c/t.ts', naming('scenario.no', 'scenario.no')),
    errors: { 'Modules: c': broken('scenario.no') },
  },
  {
    name: 'an unchanged file is bound',
    base: (repo) => repo.write('extra/t.ts', naming('scenario.no')),
    change: (repo) => addEntries(repo, 'c', 'extra/'),
    errors: { 'Task-Type: project': broken('scenario.no') },
  },
  {
    name: 'the policy gives a loose file to a Module',
    base: (repo) => repo.write('t.ts', naming('scenario.no')),
    change: (repo) => setPolicy(repo, { loose: 'root' }),
    errors: { 'Task-Type: project': broken('scenario.no') },
  },
  ...Object.entries(SAVED).map(([name, save]) => ({
    name: `the test is saved with ${name}`,
    base: (repo) => repo.write('c/t.ts', save(naming(EXPIRY))),
    change: rename,
    errors: { 'Modules: b': broken(EXPIRY) },
  })),
  {
    name: 'a scenario goes while a test cannot be read',
    base: (repo) => repo.write('c/t.ts', utf16(naming(EXPIRY))),
    change: rename,
    errors: { 'Modules: b': broken('c/t.ts') },
  },
  {
    name: 'a new test has a string that never ends',
    change: (repo) => repo.write('c/t.py', '"""\n@verifies("scenario.no")\ndef test(): pass\n'),
    errors: { 'Modules: c': broken('c/t.py') },
  },
]);

function withTests() {
  const repo = sampleInMemory();
  repo.inBase(() => [repo.write('c/t.ts', `\n${naming(EXPIRY)}`), repo.write('a/t.js', naming(EXPIRY, 'scenario.no'))]);
  return repo;
}

test('the finding names the line, and every Module that must join', async () => {
  const repo = withTests();
  rename(repo);
  const joining = { modules: ['module.a', 'module.c'], message: expect.stringContaining('a and c must join') };
  expect((await repo.check('Modules: b')).findings).toMatchObject([
    { path: 'a/t.js', line: 1, ...joining },
    { path: 'c/t.ts', line: 2, ...joining },
  ]);
});

test('validate reports an old fault', async () => {
  expect(findingsOf(await withTests().validate())).toEqual(broken('scenario.no'));
});

test('code that gains no name loads no reading, and no other source file', async () => {
  const repo = withTests();
  repo.touch('c/t.ts');
  const source = repo.source('Modules: c');
  const trees = await source.trees();
  const read = new Set();
  for (const tree of [trees.base, await trees.head]) {
    const original = tree.read.bind(tree);
    tree.read = (paths, most) => [paths.map((path) => read.add(path)), original(paths, most)][1];
  }
  expect((await checkChange(source)).status).toBe('ok');
  expect([...read].filter((path) => !path.endsWith('.json'))).toEqual(['c/t.ts']);
});

describe('the tests of a changed scenario', () => {
  const rendered = (report) => [
    renderText(report, { palette: paletteFor(false), fixContext: FIX_CONTEXT }),
    renderMarkdown(report).replaceAll('`', ''),
  ];
  const saying = (text) => Array(2).fill(expect.stringContaining(text));

  test('are listed', async () => {
    const repo = withTests();
    reword(repo);
    const report = await repo.check('Modules: b');
    expect(report.specChange.promises[0].tests).toEqual([
      { path: 'a/t.js', line: 1 },
      { path: 'c/t.ts', line: 2 },
    ]);
    expect(rendered(report)).toEqual(saying('verified by a/t.js:1 and c/t.ts:2'));
  });

  test('are said to be none', async () => {
    const repo = sampleInMemory();
    reword(repo);
    const report = await repo.check('Modules: b');
    expect([report.specChange.promises[0].tests, ...rendered(report)]).toEqual([[], ...saying('no test verifies it')]);
  });

  test('are not fetched past the limit, unless the verdict needs them', async () => {
    const reportOn = async (change) => {
      const repo = withTests();
      change(repo);
      const source = repo.source('Modules: b');
      (await source.trees()).mostFilesForReport = 1;
      return (await checkChange(source)).report();
    };
    const report = await reportOn(reword);
    expect([report.specChange.promises[0].tests, ...rendered(report)]).toEqual([null, ...saying('not searched')]);
    expect((await reportOn(rename)).status).toBe('blocked');
  });
});
