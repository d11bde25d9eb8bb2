// The project that most tests start from, and edits to it. They work on a real repository or one in memory.
//
//   app ─uses→ a ─uses (req.b.keep, contract.b.store)→ b        c stands alone
//
// Each binds the folder of its name. a and b share lib/shared.txt. root contains them all and has the glossary.
import { asJson } from './files.js';

export const REGISTRY = '.concorde/specs.json';
export const POLICY = '.concorde/writeset.json';
export const MANIFEST = 'generated/build-manifest.json';
export const GLOSSARY = 'specs/glossary.json';
export const RULES_OF_B = 'specs/b/rules.md';

export const readingOf = (name) => (name === 'root' ? 'specs/module.md' : `specs/${name}/module.md`);
export const metadataOf = (name) => `${readingOf(name)}.json`;

export const on = (name, ...promises) => ({
  target: `module.${name}`,
  meaning: '#about',
  ...(promises.length > 0 && { relies_on: promises }),
});

export const term = (name, owner, fields = {}) => ({
  id: `concept.${name}`,
  title: name,
  owner: `module.${owner}`,
  definition: `What ${owner} calls ${name}.`,
  explanation: `${readingOf(owner)}#about`,
  ...fields,
});

export const linkTo = (name) => `[${name}](../glossary.json#concept.${name})`;

export function writeDocument(repo, owner, reading, text, fields = {}) {
  const id = `document.${reading.replace(/^specs\/|\.md$/g, '').replaceAll('/', '.')}`;
  repo.write(reading, text);
  repo.write(
    `${reading}.json`,
    asJson({
      schema_version: 3,
      document: { id, owner: `module.${owner}`, role: 'module' },
      defines: [],
      relations: [],
      ...fields,
    }),
  );
}

/** Writes and registers a Module. Call `refreshMirror` afterwards. */
export function writeModule(repo, name, entries, { prose = '', documents = [], ...relations } = {}) {
  const entry = readingOf(name);
  writeDocument(repo, name, entry, `# ${name}\n\n<a id="about"></a>\n\nAbout ${name}. ${prose}\n`, {
    module: {
      title: name,
      owns: [entry, ...documents],
      contains: [],
      uses: [],
      includes: [],
      participates: [],
      ...relations,
    },
    defines: [{ id: `realization.${name}`, type: 'realization', title: name, meaning: '#about', entries }],
  });
  if (!repo.exists(REGISTRY)) repo.write(REGISTRY, asJson({ schema_version: 3, modules: [] }));
  repo.updateJson(REGISTRY, ({ modules }) => modules.push({ id: `module.${name}`, entry }));
}

export function refreshMirror(repo) {
  repo.updateJson(REGISTRY, (registry) => {
    for (const [index, { id, entry }] of registry.modules.entries()) {
      const block = JSON.parse(repo.read(`${entry}.json`)).module;
      registry.modules[index] = { id, title: block.title, entry, ...block };
    }
  });
}

/** Edits a Module's block, and keeps the mirror fresh. */
export function updateBlock(repo, name, update) {
  repo.updateJson(metadataOf(name), ({ module }) => update(module));
  refreshMirror(repo);
}

export const setEntries = (repo, name, ...entries) =>
  repo.updateJson(metadataOf(name), ({ defines }) => Object.assign(defines[0], { entries }));

export const addEntries = (repo, name, ...entries) =>
  repo.updateJson(metadataOf(name), ({ defines }) => defines[0].entries.push(...entries));

export const addPending = (repo, name, ...pending) =>
  repo.updateJson(metadataOf(name), ({ defines: [code] }) =>
    Object.assign(code, { entries: [...code.entries, ...pending], pending }),
  );

export const setTestUses = (repo, name, ...targets) =>
  repo.updateJson(metadataOf(name), (metadata) => {
    metadata.extensions = { writeset: { testUses: targets.map((target) => `module.${target}`) } };
  });

export const setPolicy = (repo, fields) => repo.updateJson(POLICY, (policy) => Object.assign(policy, fields));

export const updateTerm = (repo, name, fields) =>
  repo.updateJson(GLOSSARY, ({ concepts }) =>
    Object.assign(
      concepts.find(({ id }) => id === `concept.${name}`),
      fields,
    ),
  );

export const contractFence = (fields = {}) =>
  `\`\`\`concorde-contract\n${asJson({ id: 'contract.b.store', version: 1, schema: { type: 'string' }, semantics: 'Stores a value.', example: 'x', ...fields })}\`\`\`\n`;

const side = (role, peer) => [
  { contract: 'contract.b.store', version: 1, role, peer: `module.${peer}`, meaning: '#about' },
];

/** Writes the sample's files, and commits nothing. */
export function writeSample(repo) {
  writeModule(repo, 'a', ['a/', 'lib/shared.txt'], {
    prose: `It keeps a ${linkTo('list')}.`,
    uses: [on('b', 'req.b.keep', 'contract.b.store')],
    participates: side('required', 'b'),
  });
  writeModule(repo, 'app', ['app/'], { uses: [on('a')] });
  writeModule(repo, 'b', ['b/', 'lib/shared.txt'], {
    documents: [RULES_OF_B, 'specs/b/aside.md'],
    participates: side('provided', 'a'),
  });
  writeModule(repo, 'c', ['c/'], { prose: `It runs a ${linkTo('probe')}.` });
  writeModule(repo, 'root', ['README.md'], {
    contains: ['a', 'app', 'b', 'c'].map((name) => on(name)),
    glossary: GLOSSARY,
  });
  const rules = [
    '# Rules',
    '## req.b.keep — Keeping',
    'B SHALL keep a value for a day.',
    '## scenario.b.expiry - Expiry',
    '- WHEN a day passes\n- THEN it is gone',
    '## Storing',
    contractFence(),
  ];
  writeDocument(repo, 'b', RULES_OF_B, rules.join('\n\n'));
  writeDocument(repo, 'b', 'specs/b/aside.md', '# Aside\n');
  refreshMirror(repo);
  const concepts = [
    term('list', 'a', { definition: 'Each [value](#concept.value) in order.' }),
    term('probe', 'c'),
    term('value', 'b'),
  ];
  repo.write(GLOSSARY, asJson({ schema_version: 1, concepts }));
  repo.write(POLICY, asJson({ version: 1, profile: 'git', open: ['package-lock.json'] }));
  for (const path of [
    'a/x',
    'a/w',
    'app/main',
    'b/y',
    'b/v',
    'c/z',
    'lib/shared.txt',
    'README.md',
    'package-lock.json',
  ])
    repo.write(path);
}
