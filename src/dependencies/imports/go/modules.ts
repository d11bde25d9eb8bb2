// Which modules of the project the code in a folder can import.

import { positionAt } from '../../../model/formats/text.js';
import { folderOf } from '../../../model/naming.js';
import { folderAt, foldersAbove } from '../folders.js';
import { type Lookup, memoized } from '../lookup.js';
import { tokenize } from '../tokens.js';
import { GO } from './scan.js';

export interface GoModule {
  path: string;
  folder: string;
}

/** A go.mod or a go.work. */
interface ModuleFile {
  folder: string;
  module: string | null;
  uses: string[];
  /** Only by folders of the project. */
  replaced: GoModule[];
}

const OPERAND = /"([^"]*)"|`([^`]*)`|=>|[^\s()"`=]+/g;

/** Each line of a block takes the block's verb. */
function directivesOf(text: string): string[][] {
  let block: string[] = [];
  return text.split('\n').map((line) => {
    const code = line.split('//')[0] ?? '';
    const words = [...block, ...[...code.matchAll(OPERAND)].map(([word, quoted, raw]) => quoted ?? raw ?? word)];
    if (code.includes('(')) block = words.slice(0, 1);
    if (code.includes(')')) block = [];
    return words;
  });
}

async function readModuleFile(lookup: Lookup, path: string): Promise<ModuleFile> {
  const folder = folderOf(path);
  const file: ModuleFile = { folder, module: null, uses: [], replaced: [] };
  const text = await lookup.text(path);
  if (text === null) return file;
  for (const [verb, first, ...rest] of directivesOf(text)) {
    if (first === undefined) continue;
    const local = verb === 'use' ? first : rest.find((word) => word.startsWith('.'));
    const target = local === undefined ? null : folderAt(folder, local);
    if (verb === 'module') file.module = first;
    if (verb === 'use' && target !== null) file.uses.push(target);
    if (verb === 'replace' && target !== null) file.replaced.push({ path: first, folder: target });
  }
  // These files have no block comments, so a "/*" is part of a path.
  const { fault } = tokenize(text, { ...GO, blockComments: 'none' });
  if (fault) lookup.fault(path, positionAt(text, fault.at).line, fault.cause);
  // An empty go.mod is the usual way to cut a folder out of a module.
  else if (path.endsWith('.mod') && file.module === null && /^[^\s/]/m.test(text))
    lookup.fault(path, 1, 'names no module');
  return file;
}

/** For a folder: its own module's folder, and the modules in reach, the longest path first. */
export function goModules(lookup: Lookup): (folder: string) => Promise<{ home: string; modules: GoModule[] } | null> {
  const read = memoized((path) => readModuleFile(lookup, path));
  const nearest = (folder: string, name: string): Promise<string | null> =>
    lookup.firstFile(foldersAbove(folder).map((above) => above + name));

  const inReach = memoized(async (home) => {
    const workPath = await nearest(home, 'go.work');
    const [own, work] = await Promise.all([read(`${home}go.mod`), workPath === null ? null : read(workPath)]);
    const files = work?.uses.includes(home)
      ? [own, work, ...(await Promise.all(work.uses.map((used) => read(`${used}go.mod`))))]
      : [own];
    const named = files.flatMap(({ module, folder }) => (module === null ? [] : [{ path: module, folder }]));
    const modules = [...named, ...files.flatMap(({ replaced }) => replaced)];
    return { home, modules: modules.sort((a, b) => b.path.length - a.path.length) };
  });

  return memoized(async (folder) => {
    const manifest = await nearest(folder, 'go.mod');
    return manifest === null ? null : inReach(folderOf(manifest));
  });
}
