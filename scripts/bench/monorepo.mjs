// The files of an npm monorepo that is also a Protocol project: one Module a package, and a root.

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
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

/** About 2 kB of TypeScript, which imports a neighbour and each package that its own depends on. */
function importingSource(name, nth, uses) {
  const neighbour = `../../${sourceOf(name, Math.max(0, nth - 1))
    .split('/src/')[1]
    .replace(/ts$/, 'js')}`;
  const step = (number) =>
    `/** Step ${number} of the work. */\nexport function step${number}<T extends { id: string }>(items: readonly T[]): Map<string, T> {\n  return new Map(items.filter(({ id }) => /^\\d+$/.test(id)).map((item) => [\`${name}-\${item.id}\`, item]));\n}\n`;
  const imports = [neighbour, ...uses].map((from, number) => `export * as used${number} from '${from}';\n`);
  return [imports.join(''), ...times(8, step)].join('\n');
}

function packageOf(index, sources, { beside, imports }) {
  const name = nameOf(index);
  const uses = dependenciesOf(index);
  const dependencies = Object.fromEntries(uses.map((used) => [used, '*']));
  const manifest = { name, version: '1.0.0', ...(imports && { main: 'src/a0/b0/file0.ts' }), dependencies };
  const textOf = (nth) => (imports ? importingSource(name, nth, uses) : `export const ${name}n${nth} = ${nth};\n`);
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
    ...times(sources, (nth) => [sourceOf(name, nth), textOf(nth)]),
  );
  return { ...module, manifest };
}

function rootOf(packages, { imports, bases, ownersPattern = (name) => `/packages/${name}/` }) {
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
    ['.github/CODEOWNERS', names.map((name, nth) => `${ownersPattern(name, nth)} @example/${name}\n`).join('')],
  ];
  const root = moduleOf(
    'root',
    'specs',
    loose.map(([path]) => path),
    { contains: names.map(relation), glossary: GLOSSARY },
    '',
  );
  const all = [...packages, root];
  const open = ['package-lock.json', '**/CHANGELOG.md'];
  const policy = { version: 1, profile: 'git', open, bases, ...(imports && { imports: 'error' }) };
  return [
    ...loose,
    ...root.files,
    ['.concorde/specs.json', json({ schema_version: 3, modules: all.map(({ record }) => record) })],
    ['.concorde/writeset.json', json(policy)],
    [GLOSSARY, json({ schema_version: 1, concepts: all.flatMap(({ concepts }) => concepts).sort(byId) })],
  ];
}

/** Each file's path and text. */
export function monorepoFiles(shape) {
  const { modules, files } = shape;
  const packages = times(modules, (index) => packageOf(index, Math.ceil(files / modules), shape));
  return [...rootOf(packages, shape), ...packages.flatMap((each) => each.files)];
}
