import { folderOf } from '../../../model/naming.js';
import { foldersAbove, nearestTo } from '../folders.js';
import type { Resolver } from '../import.js';
import { type Lookup, memoized } from '../lookup.js';
import { PythonRoots } from './roots.js';
import { STANDARD_LIBRARY } from './standard-library.js';

const MODULE_ENDINGS = ['/__init__.py', '/__init__.pyi', '.py', '.pyi', '.pyx'];

interface Match {
  file: string;
  /** Whether the file accounts for the whole name, but for an attribute at its end. */
  isWhole: boolean;
}

export function pythonResolver(lookup: Lookup): Resolver {
  const roots = new PythonRoots(lookup);
  const moduleAt = memoized((path) => lookup.firstFile(MODULE_ENDINGS.map((ending) => path + ending)));
  const namespaceAt = memoized(
    async (path) => (await lookup.filesUnder(`${path}/`)).find((file) => file.endsWith('.py')) ?? null,
  );

  /** The module of the longest start of a name. What follows is an attribute, or is generated. */
  async function matchIn(root: string, parts: readonly string[], isRelative = false): Promise<Match | null> {
    const paths = parts.map((_, index) => root + parts.slice(0, index + 1).join('/'));
    const files = await Promise.all(paths.map(moduleAt));
    const depth = files.findLastIndex((file) => file !== null) + 1;
    const file = files[depth - 1] ?? null;
    // A folder with no __init__.py counts only inside a package: at a root, it may as well be called docker/.
    const mayBeNamespace =
      depth < parts.length && (file ? file.includes('/__init__.') : isRelative || parts.length > 1);
    const inNamespace = mayBeNamespace ? await namespaceAt(root + parts.join('/')) : null;
    if (inNamespace !== null) return { file: inNamespace, isWhole: true };
    return file === null ? null : { file, isWhole: depth >= parts.length - 1 };
  }

  const matchesIn = async (folders: readonly string[], parts: readonly string[]): Promise<Match[]> =>
    (await Promise.all(folders.map((root) => matchIn(root, parts)))).filter((match) => match !== null);

  async function absolute(folder: string, parts: readonly string[]): Promise<string | null> {
    const [top = ''] = parts;
    if (STANDARD_LIBRARY.has(top)) return null;
    const near = await matchesIn(await roots.usual(folder, top), parts);
    if (!near.some(({ isWhole }) => isWhole)) near.push(...(await matchesIn(await roots.declared(folder), parts)));
    const whole = near.find(({ isWhole }) => isWhole);
    if (whole) return whole.file;
    const far = (await matchesIn(await roots.elsewhere(folder, top), parts)).filter(({ isWhole }) => isWhole);
    const [nearest, rival] = nearestTo(folder, far, ({ file }) => file);
    return ((rival ? undefined : nearest) ?? near[0])?.file ?? null;
  }

  async function relative(folder: string, dots: number, parts: readonly string[]): Promise<string | null> {
    const base = foldersAbove(folder)[dots - 1];
    if (base === undefined) return null;
    const match = await matchIn(base, parts, true);
    return match?.file ?? (parts.length > 1 ? null : moduleAt(`${base}__init__`));
  }

  return ({ from, name }) => {
    const dots = name.search(/[^.]/);
    const parts = name.split('.').filter((part) => part !== '' && part !== '*');
    return dots > 0 ? relative(folderOf(from), dots, parts) : absolute(folderOf(from), parts);
  };
}
