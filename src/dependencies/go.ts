import { ManifestFault, type ManifestText } from './manifest.js';
import type { Manifest, Package, WorkspaceReader } from './reader.js';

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

function usedDirectories(source: ManifestText): string[] {
  return directivesOf(source).flatMap(({ verb, operands, line }) => {
    if (!/^[a-z]+$/.test(verb))
      throw new ManifestFault(source.path, line, `starts with ${verb}, which is no directive (comments start with //)`);
    if (verb !== 'use') return [];
    if (operands.length > 1 || operands[0]?.endsWith(','))
      throw new ManifestFault(source.path, line, 'must name one directory a line, with no comma');
    return operands;
  });
}

function parseModule(source: ManifestText): Manifest {
  const directives = directivesOf(source);
  const named = (wanted: string): string[] =>
    directives.filter(({ verb }) => verb === wanted).flatMap(({ operands }) => operands.slice(0, 1));
  return { name: named('module')[0] ?? null, dependencies: named('require') };
}

export async function goPackages(reader: WorkspaceReader): Promise<Package[]> {
  const used = (await reader.parse('go.work', usedDirectories)) ?? [];
  return reader.packages(reader.matching(used, 'go.mod'), parseModule);
}
