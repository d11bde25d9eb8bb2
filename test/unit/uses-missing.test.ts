import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/model/limits.js';
import { findingsSection } from '../../src/report/render/markdown.js';
import { findingBlocks, paletteFor } from '../../src/report/render/text-findings.js';
import { asJson } from '../support/files.js';
import { FIX_CONTEXT, MemoryTree, sampleInMemory } from '../support/memory.js';
import { addEntries, on, setPolicy, setTestUses, updateBlock } from '../support/sample-files.js';
import { PASSED, verdictOf } from '../support/verdicts.js';

/** app uses a, which uses b, and c stands alone. Each is a package of that name. */
function sample(imports = 'error', more = () => {}) {
  const repo = sampleInMemory();
  repo.inBase(() => {
    setPolicy(repo, { ...(imports && { imports }), impact: { quiet: ['**/*.test.js'] } });
    repo.write('package.json', asJson({ workspaces: ['a', 'app', 'b', 'c'] }));
    repo.write('build.js', '');
    addEntries(repo, 'root', 'package.json', 'build.js');
    for (const name of ['a', 'app', 'b', 'c']) {
      repo.write(`${name}/package.json`, asJson({ name }));
      repo.write(`${name}/index.js`, '');
    }
    more(repo);
  });
  return repo;
}

const reported = ({ findings }) =>
  findings
    .filter(({ rule }) => rule === 'uses.missing')
    .map(({ severity, path, line, fixes }) => `${severity} ${path}:${line} ${fixes[0]?.command ?? ''}`.trim());

test.for([
  ['error', ['error a/index.js:2 writeset uses a c']],
  ['warn', ['warning a/index.js:2 writeset uses a c']],
  ['off', []],
  [null, []],
])('with imports %s, a new import of a Module that is not used gives %j', async ([imports, expected]) => {
  const repo = sample(imports);
  repo.write('a/index.js', "import '../b/index.js';\nimport '../c/index.js';\nimport 'node:fs';\n");
  expect(reported(await repo.check('Modules: a'))).toEqual(expected);
});

test('a use through another Module is no use, and the root may always be imported', async () => {
  const repo = sample();
  repo.write('app/index.js', "import 'a';\nimport '../build.js';\nimport 'b';\n");
  const report = await repo.check('Modules: app');
  expect(reported(report)).toEqual(['error app/index.js:3 writeset uses app b']);
  expect(report.findings[0].message).toBe('app/index.js imports b, which app does not use');
});

test('two imports in a file count as one file, and each line is shown once', async () => {
  const repo = sample();
  repo.write('a/index.js', "import 'c';\nimport '../c/index.js';\n");
  const report = await repo.check('Modules: a');
  const text = findingBlocks(report.findings, report, { palette: paletteFor(false), fixContext: FIX_CONTEXT });
  for (const shown of [text.join(), findingsSection(report, 10).join()]) {
    expect(shown).toContain('1 file imports c');
    expect(shown.match(/a\/index\.js(?::\d)?/g)).toEqual(['a/index.js:1', 'a/index.js:2']);
  }
});

test('the change may declare the use itself, but not switch the rule off', async () => {
  const repo = sample();
  repo.write('a/index.js', "import 'c';\n");
  setPolicy(repo, { imports: 'off' });
  expect(reported(await repo.check('Task-Type: project'))).toHaveLength(1);
  updateBlock(repo, 'a', ({ uses }) => uses.push(on('c')));
  expect(reported(await repo.check('Task-Type: project'))).toEqual([]);
});

test('a use for tests serves only tests and development dependencies', async () => {
  const repo = sample('error', (base) => setTestUses(base, 'a', 'b'));
  repo.write('a/x.test.js', "import 'b';\nimport 'c';\n");
  repo.write('a/package.json', asJson({ name: 'a', devDependencies: { b: '*' } }));
  repo.write('a/index.js', "import 'b';\n");
  const report = await repo.check('Modules: a');
  expect(reported(report)).toEqual([
    'error a/index.js:1 writeset uses a b',
    'error a/x.test.js:2 writeset uses a c --for-tests',
  ]);
  expect(report.findings[0].cause).toBe('imports b, which a uses only for tests');
});

test("a manifest's new dependency is reported at its line, and so is one that stops being for development", async () => {
  const manifest = (fields) => asJson({ name: 'c', ...fields });
  const repo = sample('error', (base) =>
    base.write('c/package.json', manifest({ dependencies: { a: '1' }, devDependencies: { b: '1' } })),
  );
  repo.write('c/package.json', manifest({ dependencies: { a: '2', app: '1', b: '1', left: '1' } }));
  expect(reported(await repo.check('Modules: c'))).toEqual([
    'error c/package.json:5 writeset uses c app',
    'error c/package.json:6 writeset uses c b',
  ]);
});

test('what the base has is not reported, even if it moves within its Module', async () => {
  const repo = sample('error', (base) => base.write('a/old.js', "import '../c/index.js';\n"));
  repo.write('a/old.js', "// A new line.\nimport '../c/index.js';\n");
  expect(verdictOf(await repo.check('Modules: a'))).toEqual(PASSED);
  repo.remove('a/old.js');
  repo.write('a/deep/new.js', "import '../../c/index.js';\n");
  expect(verdictOf(await repo.check('Modules: a'))).toEqual(PASSED);
  repo.write('a/more.js', "import 'c';\n");
  expect(reported(await repo.check('Modules: a'))).toHaveLength(1);
});

test('an import may move into a test or follow its target, but one of another file is new', async () => {
  const repo = sample('error', (base) => {
    base.write('a/x.js', "import '../c/one.js';\n");
    base.write('c/one.js', '');
  });
  repo.write('a/x.js', "import '../c/index.js';\n");
  expect(reported(await repo.check('Modules: a'))).toEqual(['error a/x.js:1 writeset uses a c']);
  repo.remove('c/one.js');
  expect(reported(await repo.check('Modules: a, c'))).toEqual([]);
  repo.reset();
  repo.remove('a/x.js');
  repo.write('a/x.test.js', "import '../c/one.js';\n");
  expect(reported(await repo.check('Modules: a'))).toEqual([]);
});

test('an import that moves out of a test, or into another Module, is new', async () => {
  const repo = sample('error', (base) => base.write('a/x.test.js', "import 'c';\n"));
  repo.remove('a/x.test.js');
  repo.write('a/x.js', "import 'c';\n");
  repo.write('b/x.test.js', "import 'c';\n");
  expect(reported(await repo.check('Modules: a, b'))).toHaveLength(2);
});

test.for([
  ['a/index.js', "const broken = `never closed;\nimport 'c';\n"],
  ['a/index.js', ' '.repeat(LIMITS.sourceBytes + 1)],
  ['a/package.json', '{ "name": '],
])('%s gets a note if it cannot be read (%#)', async ([path, content]) => {
  const repo = sample();
  repo.write(path, content);
  const report = await repo.check('Modules: a');
  expect(verdictOf(report)).toEqual(PASSED);
  expect(reported(report)).toEqual([`note ${path}:1`]);
});

test('an edit that adds no import reads no other code or manifest', async ({ onTestFinished }) => {
  const repo = sample('error', (base) => base.write('a/index.js', "import 'b';\n"));
  repo.touch('a/x');
  repo.write('a/index.js', "import 'b';\nexport const more = 1;\n");
  const reading = vi.spyOn(MemoryTree.prototype, 'read');
  onTestFinished(() => reading.mockRestore());
  await repo.check('Modules: a');
  const read = reading.mock.calls.flatMap(([paths]) => paths).filter((path) => /\.js$|package\.json$/.test(path));
  expect(new Set(read)).toEqual(new Set(['a/index.js']));
});

test.for([
  ['error', ['warning a/index.js:1 writeset uses a c']],
  ['off', []],
])('validate lists what the tree has as warnings, with imports %s', async ([imports, expected]) => {
  const repo = sample(imports, (base) => base.write('a/index.js', "import 'c';\nimport 'b';\n"));
  const report = await repo.validate();
  expect([report.status, reported(report)]).toEqual(['ok', expected]);
});
