// Small random projects, with cycles, shared files, nested entries and every kind of fault.
import fc from 'fast-check';
import { asJson } from './files.js';
import { contractFence, GLOSSARY, linkTo, on, POLICY, REGISTRY, readingOf, term } from './sample-files.js';

export const NAMES = ['a', 'b', 'c'];
export const FILES = [
  'src/x',
  'src/one/x',
  'src/one/y',
  'src/one/.env',
  'src/two/x',
  'src/two/dist/out',
  'lib/x',
  'top',
  'third/x',
  'lock',
];

const ENTRIES = [
  'src/',
  'src/one/',
  'src/two/',
  'src/one/x',
  'src/one/.env',
  'lib/',
  'lib/x',
  'top',
  'third/',
  'specs/a/',
];
const TERMS = ['p', 'q', 'r'];
const PROMISES = ['req.one', 'req.two', 'contract.c', 'concept.p'];

const some = (values, maxLength) => fc.array(fc.constantFrom(...values), { maxLength });
const rarely = (arbitrary, usual) => fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, arbitrary);
const anyModule = fc.constantFrom(...NAMES, 'gone');

const MODULE_PARTS = {
  entries: some(ENTRIES, 3),
  uses: fc.array(fc.tuple(anyModule, some(PROMISES, 1)), { maxLength: 2 }),
  contains: rarely(some(NAMES, 2), []),
  external: rarely(some(['third/', 'third/x', 'lib/'], 1), []),
  includes: rarely(some(['module.b', 'module.c', 'document.a', 'document.extra'], 1), []),
  relates: rarely(some(['concept.p', 'concept.q', 'realization.extra'], 1), []),
  party: rarely(
    fc.record({ version: fc.constantFrom(1, 2), role: fc.constantFrom('provided', 'required'), peer: anyModule }),
    null,
  ),
  promises: some(['req.one', 'req.two', 'contract.c'], 1),
  links: some(TERMS, 1),
  cites: rarely(
    fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom('req.one', 'realization.b')), { maxLength: 2 }),
    [],
  ),
  anchor: rarely(fc.constant('other'), 'about'),
  explainedBy: rarely(fc.constantFrom(...NAMES), null),
  realization: rarely(fc.constantFrom('realization.b', 'realization.extra', 'concept.p', 'module.c'), null),
  ownsExtra: rarely(fc.boolean(), false),
  hasReading: rarely(fc.boolean(), true),
};

const module = fc.record(MODULE_PARTS);

const PARTS = {
  a: module,
  b: module,
  c: module,
  files: fc.subarray(FILES, { minLength: 5 }),
  concepts: fc.uniqueArray(
    fc.record({
      name: fc.constantFrom(...TERMS),
      owner: anyModule,
      links: some(TERMS, 1),
      narrows: rarely(some(TERMS, 1), []),
    }),
    {
      selector: ({ name }) => name,
    },
  ),
  policy: fc.record({
    profile: fc.constantFrom('git', 'concorde'),
    nested: fc.constantFrom('shared', 'innermost'),
    open: some(['lock', 'src/two/**'], 1),
    generated: rarely(some(['lib/**'], 1), []),
  }),
  installed: rarely(some(['lib/x', 'top'], 1), []),
};

export const project = fc.record(PARTS);

/** A few parts of a project drawn afresh, to lay over it. */
export const revision = fc
  .subarray(Object.keys(PARTS), { maxLength: 3 })
  .chain((keys) => fc.record(Object.fromEntries(keys.map((key) => [key, PARTS[key]]))));

function metadata(name, id, fields) {
  return asJson({ schema_version: 3, document: { id: `document.${id}`, owner: `module.${name}` }, ...fields });
}

function blockOf(name, { uses, contains, external, includes, party, explainedBy, ownsExtra }) {
  return {
    owns: [readingOf(name), ...(ownsExtra ? ['specs/extra.md'] : [])],
    contains: contains.map((target) => on(target)),
    uses: uses.map(([target, promises]) => ({
      ...on(target, ...promises),
      ...(explainedBy && { meaning: `${readingOf(explainedBy)}#about` }),
    })),
    includes: [
      ...external.map((target) => ({ kind: 'external', target })),
      ...includes.map((target) => ({ kind: target.split('.')[0], target })),
    ],
    participates: party ? [{ ...party, contract: 'contract.c', peer: `module.${party.peer}` }] : [],
    ...(name === 'a' && { glossary: GLOSSARY }),
  };
}

/** A project's files, by path. */
export function filesOf(drawn) {
  const files = new Map(drawn.files.map((path) => [path, `${path}\n`]));
  for (const name of NAMES) {
    const { entries, promises, links, anchor, cites, realization, relates, hasReading } = drawn[name];
    const defined = promises.map((id) => (id.startsWith('req.') ? `## ${id} — Title\n` : contractFence({ id })));
    const cited = cites.map(([home, id]) => `[It](../${home}/module.md#${id})`);
    if (hasReading)
      files.set(readingOf(name), [`<a id="${anchor}"></a>`, ...links.map(linkTo), ...cited, ...defined].join('\n\n'));
    files.set(
      `${readingOf(name)}.json`,
      metadata(name, name, {
        module: blockOf(name, drawn[name]),
        defines: [{ id: realization ?? `realization.${name}`, type: 'realization', entries }],
        relations: relates.map((target) => ({ type: 'relates', target })),
      }),
    );
  }
  const concepts = drawn.concepts.map(({ name, owner, links, narrows }) =>
    term(name, owner, { definition: `It is ${links.map(linkTo)}.`, narrows: narrows.map((id) => `concept.${id}`) }),
  );
  return files
    .set('specs/extra.md', '# Extra\n')
    .set(
      'specs/extra.md.json',
      metadata('b', 'extra', { defines: [{ id: 'realization.extra', type: 'realization', entries: ['top'] }] }),
    )
    .set(GLOSSARY, asJson({ schema_version: 1, concepts }))
    .set(POLICY, asJson({ version: 1, ...drawn.policy }))
    .set('.concorde/install.json', asJson({ files: drawn.installed }))
    .set(
      REGISTRY,
      asJson({
        schema_version: 3,
        modules: NAMES.map((name) => ({ id: `module.${name}`, entry: readingOf(name), ...blockOf(name, drawn[name]) })),
      }),
    );
}

/** A project, and the same with its glossary or one field of one Module drawn afresh. */
export const smallEdit = fc
  .tuple(
    project,
    project,
    fc.constantFrom(...NAMES),
    fc.constantFrom(...Object.keys(MODULE_PARTS), 'promises', 'definitions', 'glossary', 'glossary'),
  )
  .map(([drawn, other, name, key]) => {
    const edits = {
      definitions: { concepts: drawn.concepts.map((concept) => ({ ...concept, links: other[name].links })) },
      glossary: { concepts: other.concepts },
    };
    return [
      filesOf(drawn),
      filesOf({ ...drawn, ...(edits[key] ?? { [name]: { ...drawn[name], [key]: other[name][key] } }) }),
    ];
  });

/** The same files, with a line added to some. */
export const edited = (files, paths) =>
  new Map([...files, ...paths.map((path) => [path, `${files.get(path) ?? ''}\nedited\n`])]);

export const declared = fc.subarray(NAMES, { minLength: 1 });

export const holds = (numRuns, ...args) => fc.assert(fc.asyncProperty(...args), { seed: 20_261_225, numRuns });

/** The paths that a report's write rules refuse. */
export const refusedIn = ({ findings }) =>
  new Set(findings.filter(({ rule }) => /^write\.|^glossary\.|^registry\./.test(rule)).map(({ path }) => path));
