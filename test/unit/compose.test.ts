import { describe, expect, test } from 'vitest';
import { declaredByCommits } from '../../src/declaration/commits.js';
import { walkSources } from '../../src/declaration/precedence.js';
import { sampleInMemory } from '../support/memory.js';
import {
  addEntries,
  GLOSSARY,
  metadataOf,
  on,
  POLICY,
  REGISTRY,
  readingOf,
  refreshMirror,
  setEntries,
  setPolicy,
  updateBlock,
  updateTerm,
  writeDocument,
  writeModule,
} from '../support/sample-files.js';
import { table } from '../support/table.js';
import { findingsOf, PASSED, verdictOf } from '../support/verdicts.js';

const COMPOSE = 'Task-Type: compose';
const composing = (modules, types = 'implement') => `Modules: ${modules}\n${COMPOSE}, ${types}`;

function addPackage(repo) {
  repo.write('d/main');
  repo.write('d/.npmignore');
  writeModule(repo, 'd', ['d/']);
  updateBlock(repo, 'root', ({ contains }) => contains.push(on('d')));
}

function removePackage(repo) {
  repo.remove('app', 'specs/app');
  repo.updateJson(REGISTRY, ({ modules }) => modules.splice(1, 1));
  updateBlock(repo, 'root', ({ contains }) => contains.splice(1, 1));
}

function movePackage(repo) {
  repo.remove('c');
  for (const path of ['tools/z', 'tools/.rc']) repo.write(path);
  setEntries(repo, 'c', 'tools/');
}

describe('what it may write', () => {
  table([
    {
      name: "the policy and any Module's documents, with no Module declared",
      change: (repo) => [setPolicy(repo, { implicit: 1 }), repo.touch(readingOf('b'), 'package-lock.json')],
      errors: { [COMPOSE]: [], [`${COMPOSE}\nOnly-Paths: specs/`]: [`write.only-paths ${POLICY}`] },
    },
    {
      name: 'a new package, whose code still needs its Module and its type',
      change: addPackage,
      errors: {
        [composing('d')]: [],
        [composing('a')]: ['write.undeclared d/.npmignore', 'write.undeclared d/main'],
        [composing('d', 'specify')]: ['write.task-type d/.npmignore', 'write.task-type d/main'],
        [`${COMPOSE}, implement`]: ['declaration.missing'],
      },
    },
    {
      name: 'a file that had no Module, once it is bound',
      base: (repo) => [repo.write('old/bound'), repo.write('old/left')],
      change: (repo) => [repo.touch('old/bound', 'old/left'), addEntries(repo, 'a', 'old/bound')],
      errors: { [composing('a')]: ['write.unbound old/left'] },
    },
    {
      name: "not another Module's code, by taking its entry",
      change: (repo) => [setEntries(repo, 'c'), addEntries(repo, 'a', 'c/'), repo.touch('c/z')],
      errors: { [composing('a')]: ['write.shared c/z'], [composing('a, c')]: [] },
    },
    {
      name: 'nor by calling it a document',
      base: (repo) => repo.write('c/notes.md'),
      change(repo) {
        setEntries(repo, 'c', 'c/z');
        writeDocument(repo, 'a', 'c/notes.md', '# Taken\n');
        updateBlock(repo, 'a', ({ owns }) => owns.push('c/notes.md'));
      },
      errors: { [composing('a')]: ['write.undeclared c/notes.md', 'write.undeclared c/notes.md.json'] },
    },
    {
      name: 'nor by opening it',
      change: (repo) => [setPolicy(repo, { open: ['**'] }), repo.touch('c/z')],
      errors: { [composing('a')]: ['write.undeclared c/z'] },
    },
    {
      name: 'a glossary entry only as any other change may',
      change: (repo) => updateTerm(repo, 'probe', { title: 'Probe' }),
      errors: {
        [composing('c', 'specify')]: [],
        [composing('a', 'specify')]: ['glossary.owner concept.probe'],
        [composing('c')]: [`write.task-type ${GLOSSARY}`],
      },
    },
    {
      name: 'nothing else that is protected',
      base: (repo) => setPolicy(repo, { generated: ['gen/'] }),
      change: (repo) => [repo.write('gen/out'), repo.write('.concorde/config.json', '{}')],
      errors: { [composing('a')]: ['write.protected .concorde/config.json', 'write.protected gen/out'] },
    },
    {
      name: 'not the removal of writeset',
      change: (repo) => repo.remove(REGISTRY),
      errors: { [COMPOSE]: [`registry.write ${REGISTRY}`] },
    },
  ]);
});

test('an operator is needed only once it writes what compose is for', async () => {
  const repo = sampleInMemory();
  repo.touch('a/x');
  expect(findingsOf(await repo.check(composing('a')), 'note')).toEqual([]);
  repo.updateJson(metadataOf('b'), ({ module }) => Object.assign(module, { title: 'B' }));
  refreshMirror(repo);
  expect(findingsOf(await repo.check(composing('a')), 'note')).toEqual(['approval.required']);
});

describe.for([
  ['adding', addPackage, 'd'],
  ['moving', movePackage, 'c'],
  ['removing', removePackage, 'app'],
])('%s a package', ([, change, name]) => {
  test.for([
    [null, name],
    ['Modules: b', `b, ${name}`],
  ])('under %s suggests compose, and that passes', async ([declaration, modules]) => {
    const repo = sampleInMemory();
    change(repo);
    const { suggestedLines, findings } = await repo.check(declaration);
    expect(suggestedLines).toEqual([`Modules: ${modules}`, `${COMPOSE}, implement`]);
    expect(JSON.stringify(findings.map(({ fixes }) => fixes))).not.toMatch(/project-level|type project/);
    expect(verdictOf(await repo.check(suggestedLines.join('\n')))).toEqual(PASSED);
  });
});

test('its own fix leaves a stray edit out', async () => {
  const repo = sampleInMemory();
  addPackage(repo);
  repo.touch('c/z');
  const { findings } = await repo.check('Modules: a');
  expect(findings[0].fixes[0].command).toBe('writeset declare --add d --task-type compose,implement');
});

test('it leaves the Modules to a later source', () => {
  const sources = [
    { name: 'body', fields: { taskTypes: ['compose', 'implement'] } },
    { name: 'trailers', fields: { modules: ['a'] } },
  ];
  expect(walkSources(sources).fields).toEqual({ modules: ['a'], taskTypes: ['compose', 'implement'] });
});

test('a squash keeps it as a trailer, and not as a list item', async () => {
  const history = { knownModules: async () => new Set(['module.a']), revertedMessages: async () => [] };
  const squash = (line) => [
    `Tidy (#1)\n\n* One\n\n${line}\n\n* Two\n\nModules: a\n\n---------\n\nSigned-off-by: A <a@a>`,
  ];
  expect((await declaredByCommits(squash(COMPOSE), history)).taskTypes).toContain('compose');
  expect((await declaredByCommits(squash(`- ${COMPOSE}`), history)).taskTypes).not.toContain('compose');
});

test('an edit to the policy suggests it, and not project', async () => {
  const repo = sampleInMemory();
  setPolicy(repo, { implicit: 1 });
  repo.touch('a/x');
  expect((await repo.check('Modules: a')).suggestedLines).toEqual([`${COMPOSE}, implement`]);
});

describe('what decides the gate takes it', () => {
  table([
    {
      name: 'a new hook configuration, though it is bound at once',
      change: (repo) => [repo.write('lefthook.yml'), addEntries(repo, 'a', 'lefthook.yml')],
      errors: { 'Modules: a': ['write.unbound lefthook.yml'], [composing('a')]: [] },
    },
    {
      name: 'a new docs/CODEOWNERS, which would choose who approves a high-risk Module',
      base: (repo) => [
        repo.write('docs/guide'),
        addEntries(repo, 'a', 'docs/'),
        setPolicy(repo, { modules: { b: { risk: 'high' } } }),
      ],
      change: (repo) => repo.write('docs/CODEOWNERS', '* @friend\n'),
      errors: { 'Modules: a': ['write.unbound docs/CODEOWNERS'], [composing('a')]: [] },
    },
  ]);
});
