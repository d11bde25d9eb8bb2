import { ManifestFault, type ManifestText } from './manifest.js';
import { byPath, type Manifest, type Package, type Reference, type WorkspaceReader } from './reader.js';

const TOKEN = /\/\/.*|"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|(?:[^\s()/]|\/(?!\/))+/g;

const unquoted = (token: string): string => (/^["`]/.test(token) ? token.slice(1, -1) : token);

interface Directive {
  verb: string;
  operands: string[];
  line: number;
}

/** The lines of a go.work or go.mod file. Each line of a block takes the block's verb. */
function directivesOf({ path, text }: ManifestText): Directive[] {
  const directives: Directive[] = [];
  let block: Directive | null = null;
  for (const [index, content] of text.split('\n').entries()) {
    const tokens = (content.match(TOKEN) ?? []).filter((token) => !token.startsWith('//'));
    const words = tokens.filter((token) => token !== '(' && token !== ')').map(unquoted);
    const [verb, ...operands]: string[] = block ? [block.verb, ...words] : words;
    if (verb === undefined) continue;
    const directive: Directive = { verb, operands, line: index + 1 };
    if (operands.length > 0) directives.push(directive);
    if (tokens.includes('(')) block = directive;
    if (tokens.includes(')')) block = null;
  }
  if (block) throw new ManifestFault(path, block.line, 'has a "(" that is never closed');
  return directives;
}

/** Where each `replace` with a directory leads, by the module's path, followed by its version if it names one. */
type Replacements = ReadonlyMap<string, Reference['to'][]>;

function replacementsIn(directives: readonly Directive[], directory: string): Replacements {
  const replacements = new Map<string, Reference['to'][]>();
  for (const { verb, operands } of directives) {
    const arrow = operands.indexOf('=>');
    const path = operands[arrow + 1] ?? '';
    if (verb === 'replace' && arrow > 0 && /^(?:\.\.?(?:[/\\]|$)|\/)/.test(path))
      replacements.set(operands.slice(0, arrow).join(' '), byPath(directory, path));
  }
  return replacements;
}

function parseWork(source: ManifestText): { used: string[]; replacements: Replacements } {
  const directives = directivesOf(source);
  const used = directives.flatMap(({ verb, operands, line }) => {
    if (!/^[a-z]+$/.test(verb))
      throw new ManifestFault(source.path, line, `starts with ${verb}, which is no directive (comments start with //)`);
    if (verb !== 'use') return [];
    if (operands.length > 1 || operands[0]?.endsWith(','))
      throw new ManifestFault(source.path, line, 'must name one directory a line, with no comma');
    return operands;
  });
  return { used, replacements: replacementsIn(directives, '') };
}

function parseModule(source: ManifestText, directory: string, shared: Replacements): Manifest {
  const directives = directivesOf(source);
  const own = replacementsIn(directives, directory);
  const references = directives.flatMap(({ verb, operands: [name = '', version], line }): Reference[] => {
    if (verb !== 'require') return [];
    const replaced = (by: Replacements): Reference['to'][] | undefined => by.get(`${name} ${version}`) ?? by.get(name);
    return (replaced(shared) ?? replaced(own) ?? [{ name }]).map((to) => ({ name, line, kind: 'manifest', to }));
  });
  return { name: directives.find(({ verb }) => verb === 'module')?.operands[0] ?? null, references };
}

export async function goPackages(reader: WorkspaceReader): Promise<Package[]> {
  const work = await reader.parse('go.work', parseWork);
  if (!work) return [];
  const manifests = await reader.matching(work.used, 'go.mod');
  return reader.packages(manifests, (source, directory) => parseModule(source, directory, work.replacements));
}
