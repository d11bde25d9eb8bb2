// These call the loader and the judge in process, on real Git objects, so that hundreds of runs stay quick.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { answerOwner } from '../src/check/owner.js';
import { diffTrees } from '../src/git/commit-tree.js';
import { Git } from '../src/git/git.js';
import { ObjectReader } from '../src/git/objects.js';
import { judge } from '../src/judge/judge.js';
import { allStructureFindings } from '../src/judge/structure.js';
import { NO_CACHE } from '../src/read/cache.js';
import { compare } from '../src/read/comparison.js';
import { PULL_REQUEST } from '../src/report/fixes/context.js';
import { FILES, filesOf, NAMES, project, revision } from './support/generated-project.js';
import { ENV, Repo } from './support/repo.js';
import { readingOf } from './support/sample.js';

let repo: Repo;
let git: Git;
let objects: ObjectReader;

beforeAll(() => {
  repo = Repo.init();
  git = new Git(repo.dir, { GIT_DIR: undefined, GIT_INDEX_FILE: undefined, ...ENV });
  objects = new ObjectReader(git);
});

afterAll(() => objects.close());

/** Stores each set of files as a commit. */
function commit(...trees) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = trees.map((files, index) => {
    const blobs = [...files].map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`).join('');
    return `commit refs/heads/t${index}\nmark :${index + 1}\ncommitter T <t@example.invalid> 0 +0000\n${data('')}${blobs}\nget-mark :${index + 1}\n`;
  });
  return repo.git('fast-import', '--quiet', '--force', { input: stream.join('') }).split('\n');
}

const load = (baseCommit, headCommit, depth) =>
  compare({
    objects,
    cache: NO_CACHE,
    root: '',
    baseCommit,
    headCommit,
    depth,
    differences: diffTrees(git, baseCommit, headCommit),
  });

const declaring = (fields) => ({ source: 'flags', fields, origins: {} });
const keyOf = ({ rule, place, subject }) => `${rule} ${place.path} ${subject}`;
const keysOf = (findings) => new Set(findings.filter(({ rule }) => rule.startsWith('CHK.')).map(keyOf));
const refusedIn = ({ findings }) =>
  new Set(findings.filter(({ rule }) => /^write\.|^glossary\.|^registry\./.test(rule)).map(({ place }) => place.path));
const edited = (files, paths) =>
  new Map([...files, ...paths.map((path) => [path, `${files.get(path) ?? ''}\nedited\n`])]);

const holds = (numRuns, ...args) => fc.assert(fc.asyncProperty(...args), { seed: 20_261_225, numRuns });
const declared = fc.subarray(NAMES, { minLength: 1 });

test("`check` reports the head's structure findings less the base's", async () => {
  let introduced = 0;
  await holds(150, project, revision, declared, async (drawn, changed, modules) => {
    const [base, head] = commit(filesOf(drawn), filesOf({ ...drawn, ...changed }));
    const validate = async (tree) => allStructureFindings((await load(tree, tree, 'everything')).comparison.head);
    const old = keysOf(await validate(base));
    const judgement = judge((await load(base, head)).comparison, declaring({ modules }));
    const refused = refusedIn(judgement);
    const expected = (await validate(head)).filter(
      (finding) =>
        !old.has(keyOf(finding)) && !(finding.rule === 'CHK.binds.unbound' && refused.has(finding.place.path)),
    );
    expect(keysOf(judgement.findings)).toEqual(keysOf(expected));
    introduced += expected.length;
  });
  expect(introduced).toBeGreaterThan(100);
});

test('one more Module never blocks a path, and no edit to the declarations frees a file of the base', async () => {
  await holds(120, project, revision, declared, fc.constantFrom(...NAMES), async (drawn, changed, modules, more) => {
    const existing = [...drawn.files, 'specs/extra.md'];
    const [base, ...heads] = commit(
      filesOf(drawn),
      edited(filesOf(drawn), existing),
      edited(filesOf({ ...drawn, ...changed }), existing),
    );
    const [plain, redeclared] = await Promise.all(heads.map(async (head) => (await load(base, head)).comparison));
    const refused = refusedIn(judge(redeclared, declaring({ modules })));
    expect(
      [...refusedIn(judge(redeclared, declaring({ modules: [...modules, more] })))].filter(
        (path) => !refused.has(path),
      ),
    ).toEqual([]);
    expect([...refusedIn(judge(plain, declaring({ modules })))].filter((path) => !refused.has(path))).toEqual([]);
  });
});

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
    const [base, head, afterEdits] = commit(filesOf(drawn), working, edited(working, paths));
    const statement = declaring({ modules, ...fields });
    const request = {
      checkout: { top: repo.dir, root: '' },
      loaded: await load(base, head, 'specs'),
      statement,
      setting: PULL_REQUEST,
      cwd: repo.dir,
    };
    const writable = (await answerOwner(request, paths)).map((answer) => answer.writable);
    const refused = refusedIn(judge((await load(base, afterEdits)).comparison, statement));
    expect(writable).toEqual(paths.map((path) => !refused.has(path)));
    for (const answer of writable) answers.add(answer);
  });
  expect(answers.size).toBe(2);
});
