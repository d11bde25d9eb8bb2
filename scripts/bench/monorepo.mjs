// Builds an npm monorepo that is also a Protocol project: one Module a package, and a root.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const byId = (a, b) => (a.id < b.id ? -1 : 1);

export const GLOSSARY = 'specs/glossary.json';
export const nameOf = (index) => `pkg${String(index).padStart(4, '0')}`;
export const sourceOf = (name, index) => `packages/${name}/src/a${index % 4}/b${index % 3}/file${index}.ts`;
export const specFolder = (name, beside) => (beside ? `packages/${name}/spec` : `specs/${name}`);

/** Up to four earlier packages, the same on every run. */
const dependenciesOf = (index) => [
  ...new Set(
    times(index === 0 ? 0 : index % 5, (nth) => nameOf((Math.imul(index + 7919 * nth, 2654435761) >>> 8) % index)),
  ),
];

const prose = (name, sentences) =>
  times(sentences, (nth) => `In case ${nth}, ${name} checks the request, stores its result and tells the caller.`).join(
    '\n',
  );
const termLink = (name, nth) => `[term ${nth}](/${GLOSSARY}#concept.${name}-${nth})`;
const relation = (name) => ({ target: `module.${name}`, meaning: '#about' });

function moduleOf(name, folder, entries, relations, text) {
  const owns = [`${folder}/module.md`, `${folder}/requirements.md`];
  const block = { title: name, owns, contains: [], uses: [], includes: [], participates: [], ...relations };
  const metadata = (part, fields) =>
    json({
      schema_version: 3,
      document: { id: `document.${name}.${part}`, owner: `module.${name}`, role: 'module' },
      defines: [],
      relations: [],
      ...fields,
    });
  const code = { id: `realization.${name}`, type: 'realization', title: 'Code', meaning: '#about', entries };
  const requirements = times(
    5,
    (nth) => `### req.${name}.r${nth} — Rule\n\nIt SHALL keep ${termLink(name, nth % 2)}.\n\n${prose(name, 9)}\n`,
  );
  return {
    record: { id: `module.${name}`, title: name, entry: owns[0], ...block },
    concepts: times(2, (nth) => ({
      id: `concept.${name}-${nth}`,
      title: `${name} ${nth}`,
      owner: `module.${name}`,
      definition: prose(name, 1),
      explanation: `${owns[0]}#about`,
    })),
    files: [
      [owns[0], `# ${name}\n\n<a id="about"></a>\n\n${prose(name, 48)}\n\n${text}\n`],
      [`${owns[0]}.json`, metadata('module', { module: block, defines: [code] })],
      [owns[1], requirements.join('\n')],
      [`${owns[1]}.json`, metadata('requirements')],
    ],
  };
}

function packageOf(index, sources, beside) {
  const name = nameOf(index);
  const uses = dependenciesOf(index);
  const manifest = { name, version: '1.0.0', dependencies: Object.fromEntries(uses.map((used) => [used, '*'])) };
  const entries = beside ? [`packages/${name}/src/`, `packages/${name}/package.json`] : [`packages/${name}/`];
  const relations = {
    uses: uses.map((used, nth) => ({ ...relation(used), ...(nth === 1 && { relies_on: [`req.${used}.r1`] }) })),
  };
  const module = moduleOf(
    name,
    specFolder(name, beside),
    entries,
    relations,
    uses.map((used) => termLink(used, 0)).join('\n'),
  );
  module.files.push(
    [`packages/${name}/package.json`, json(manifest)],
    ...times(sources, (nth) => [sourceOf(name, nth), `export const ${name}n${nth} = ${nth};\n`]),
  );
  return { ...module, manifest };
}

function rootOf(packages) {
  const names = packages.map(({ manifest }) => manifest.name);
  const manifest = { name: 'monorepo', private: true, workspaces: ['packages/*'], packageManager: 'npm@11.0.0' };
  const locked = packages.flatMap(({ manifest: own }) => [
    [`packages/${own.name}`, own],
    [`node_modules/${own.name}`, { resolved: `packages/${own.name}`, link: true }],
  ]);
  const loose = [
    ['package.json', json(manifest)],
    [
      'package-lock.json',
      json({ name: manifest.name, lockfileVersion: 3, packages: Object.fromEntries([['', manifest], ...locked]) }),
    ],
    ['turbo.json', json({ tasks: {} })],
    ['nx.json', json({ defaultBase: 'main', neverConnectToCloud: true, analytics: false })],
    ['.gitignore', 'node_modules\n.nx\n.turbo\n'],
    ['.github/CODEOWNERS', names.map((name) => `/packages/${name}/ @example/${name}\n`).join('')],
  ];
  const root = moduleOf(
    'root',
    'specs',
    loose.map(([path]) => path),
    { contains: names.map(relation), glossary: GLOSSARY },
    '',
  );
  const all = [...packages, root];
  return [
    ...loose,
    ...root.files,
    ['.concorde/specs.json', json({ schema_version: 3, modules: all.map(({ record }) => record) })],
    ['.concorde/writeset.json', json({ version: 1, profile: 'git', open: ['package-lock.json', '**/CHANGELOG.md'] })],
    [GLOSSARY, json({ schema_version: 1, concepts: all.flatMap(({ concepts }) => concepts).sort(byId) })],
  ];
}

/** Leaves the repository on the branch `work`, one commit ahead of `main`. */
export function buildMonorepo(cwd, env, { modules, files, beside = false }) {
  const packages = times(modules, (index) => packageOf(index, Math.ceil(files / modules), beside));
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commit = (branch) =>
    `commit refs/heads/${branch}\ncommitter Bench <bench@example.invalid> 0 +0000\n${data(branch)}`;
  const blobs = [...rootOf(packages), ...packages.flatMap((each) => each.files)].map(
    ([path, text]) => `M 100644 inline ${path}\n${data(text)}`,
  );
  mkdirSync(cwd, { recursive: true });
  const git = (args, input) => execFileSync('git', args, { cwd, env, input });
  git(['init', '-q', '-b', 'main']);
  git(['fast-import', '--quiet'], `${commit('main')}${blobs.join('')}\n${commit('work')}from refs/heads/main\n`);
  git(['checkout', '-q', '-f', 'work']);
}
