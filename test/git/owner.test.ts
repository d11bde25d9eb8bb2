import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLines } from '../../src/declaration/format.js';
import {
  declared,
  edited,
  FILES,
  filesOf,
  holds,
  NAMES,
  project,
  refusedIn,
  revision,
} from '../support/generated-project.js';
import { owner } from '../support/library.js';
import { MemoryRepo } from '../support/memory.js';
import { distancesOf, Repo } from '../support/repo.js';
import { GLOSSARY, metadataOf, RULES_OF_B, readingOf, sampleRepo } from '../support/sample.js';

test('answers for paths, also new ones and folders, from any subfolder', async () => {
  const repo = sampleRepo();
  repo.declare('a');
  const { results } = await owner(repo, {
    cwd: 'a',
    paths: ['x', 'deep/new', '../b', '../lib/shared.txt', '../package-lock.json', '../loose', '../../elsewhere'],
  });
  expect(results.map(({ path, owners, writable }) => [path, owners.join(), writable])).toEqual([
    ['a/x', 'module.a', true],
    ['a/deep/new', 'module.a', true],
    ['b/*', 'module.b', false],
    ['lib/shared.txt', 'module.a,module.b', false],
    ['package-lock.json', '', true],
    ['loose', '', false],
    [null, '', true],
  ]);
  expect(distancesOf(results[2])).toEqual({ b: 0, a: 1, app: 2 });
});

test('answers for identities, with the line that defines each', async () => {
  const repo = sampleRepo();
  const { results } = await owner(repo, {
    modules: ['b'],
    paths: ['req.b.keep', 'concept.list', 'realization.c', 'document.b.aside', 'module.app'],
  });
  expect(results.map(({ kind, owners, writable }) => `${kind} ${owners} ${writable}`)).toEqual([
    'requirement module.b true',
    'concept module.a false',
    'definition module.c false',
    'document module.b true',
    'module module.app false',
  ]);
  expect(results.slice(0, 3).map(({ sources: [{ path, line }] }) => `${path}:${line}`)).toEqual([
    `${RULES_OF_B}:3`,
    `${GLOSSARY}:7`,
    `${metadataOf('c')}:10`,
  ]);
  expect(distancesOf(results[1])).toEqual({ a: 0, app: 1, root: 1 });
  expect((await owner(repo, { paths: ['concept.lsit'] })).error.message).toContain('the nearest is concept.list');
  expect((await owner(repo, { paths: ['contract.ts'], cwd: 'c' })).results).toMatchObject([{ path: 'c/contract.ts' }]);
});

/** A repository with `base` on main, and `working` uncommitted on a branch that has the declaration. */
function checkedOut(base, working, declaration) {
  const repo = Repo.init('--initial-branch=f');
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const blobs = [...base].map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`).join('');
  const commit = `commit refs/heads/main\ncommitter T <t@example.invalid> 0 +0000\n${data('')}${blobs}\n`;
  repo.git('fast-import', '--quiet', { input: commit });
  for (const [path, text] of working) repo.write(path, text);
  repo.git('reset', '-q', 'main');
  repo.git('config', 'branch.f.writeset', formatLines(declaration).join('\n'));
  return repo;
}

test('`owner` calls a path writable exactly when an edit to it gets no write finding', async () => {
  const paths = [
    ...FILES,
    ...NAMES.map(readingOf),
    'specs/extra.md',
    'src/one/new',
    'new',
    '.hidden/new',
    '.concorde/notes',
  ];
  const limits = fc.record(
    {
      taskTypes: fc.constantFrom(['specify'], ['implement'], ['test'], ['project']),
      onlyPaths: fc.constant(['src/one/', readingOf('a')]),
    },
    { requiredKeys: [] },
  );
  const answers = new Set();
  await holds(60, project, revision, declared, limits, async (drawn, changed, modules, fields) => {
    const working = filesOf({ ...drawn, ...changed });
    const declaration = { modules, ...fields };
    const { results } = await owner(checkedOut(filesOf(drawn), working, declaration), { paths });
    const writable = results.map((answer) => answer.writable);
    const refused = refusedIn(await MemoryRepo.of(filesOf(drawn), edited(working, paths)).check(declaration));
    expect(writable).toEqual(paths.map((path) => !refused.has(path)));
    for (const answer of writable) answers.add(answer);
  });
  expect(answers.size).toBe(2);
});
