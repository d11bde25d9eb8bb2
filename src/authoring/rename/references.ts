// Rewrites what names a Module, in prose and in spec files. Nothing here reads the project.
import { posix } from 'node:path';
import { renameKey } from '../../edit/json.js';
import { updateJson } from '../../edit/json-update.js';
import { closesFence, type Fence, openingFence } from '../../model/formats/markdown.js';
import { objectOrEmpty } from '../../model/formats/protocol-file.js';
import { fullName, shortName } from '../../model/identity.js';
import { baseNameOf, folderOf } from '../../model/naming.js';
import { mapStrings } from '../json-transforms.js';

/** A folder of documents that takes another name where it is. Paths are from the top of the repository. */
export interface FolderMove {
  from: string;
  to: string;
  files: ReadonlySet<string>;
  /** The project root. */
  root: string;
}

export interface Renaming {
  /** The Module's identity, before and after. */
  from: string;
  to: string;
  /** That pair, and those of the documents and realizations that were named after it. */
  identities: ReadonlyMap<string, string>;
  folder: FolderMove | null;
}

const PATH = /[^\s"'`<>()[\]#?*,;=|]+/g;
/** An identity with a dot. One without is a plain word, and after a slash or `](` it is a file's name. */
const IDENTITY = /(?<![\w./-]|\]\()[a-z][a-z0-9-]*(?:\.[a-z0-9-]+)+(?![\w/-]|\.\w)/g;

/** Which of a path's segments is the folder, if it leads there from `start`. */
function segmentOf({ from, files }: FolderMove, start: string, segments: readonly string[]): number {
  const upTo = (end: number): string => posix.join(start, ...segments.slice(0, end), './');
  const index = segments.findIndex((segment, at) => segment === baseNameOf(from) && upTo(at + 1) === from);
  // "stock/price" may be no path at all.
  const whole = upTo(segments.length);
  return index > 0 || whole === from || files.has(whole.replace(/\.?\/$/, '')) ? index : -1;
}

/** Follows the folder in each path of a text, be that relative to the file, the project or the repository. */
export function withMovedPaths(text: string, file: string, folder: FolderMove): string {
  const name = baseNameOf(folder.from);
  if (!text.includes(name)) return text;
  return text.replace(PATH, (word: string, offset: number) => {
    const [path = '', fullStop = ''] = word.split(/(?<=\w)([.:])$/);
    const segments = path.split('/');
    const isLink = text.endsWith('](', offset);
    if (!segments.includes(name) || (segments.length === 1 && !isLink)) return word;
    const starts = [...(path.startsWith('/') ? [] : [folderOf(file)]), folder.root, ''];
    const index = starts.map((start) => segmentOf(folder, start, segments)).find((found) => found !== -1);
    return index === undefined ? word : segments.with(index, baseNameOf(folder.to)).join('/') + fullStop;
  });
}

export const namesIdentity = (text: string, identity: string): boolean =>
  text.match(IDENTITY)?.includes(identity) ?? false;

/** `file` is from the top of the repository. */
function renamedProse(text: string, file: string, { identities, folder }: Renaming): string {
  const named = text.replace(IDENTITY, (identity) => identities.get(identity) ?? identity);
  return folder ? withMovedPaths(named, file, folder) : named;
}

/** Leaves contracts alone: to change one is to publish another version of it. */
export function renamedReading(text: string, file: string, renaming: Renaming): string {
  let fence: Fence | null = null;
  return text.replace(/[^\r\n]+/g, (line) => {
    const isInContract = fence?.info.split(/\s/, 1)[0] === 'concorde-contract';
    fence = fence ? (closesFence(line, fence) ? null : fence) : openingFence(line);
    return isInContract ? line : renamedProse(line, file, renaming);
  });
}

/** A path from the project root, after the move. */
export function movedPath(path: string, folder: FolderMove | null): string {
  const isInside = folder && (folder.root + path).startsWith(folder.from);
  return isInside ? (folder.to + (folder.root + path).slice(folder.from.length)).slice(folder.root.length) : path;
}

const PATH_KEYS = ['entry', 'owns', 'glossary', 'entries', 'pending', 'package', 'directory', 'modules', 'split'];
const IDENTITY_KEYS = ['id', 'owner', 'source', 'target', 'peer', 'uses', 'testUses', 'narrows', 'supersedes'];

/** For the registry, the glossary and metadata. */
export const renamedSpecFile = (text: string, file: string, renaming: Renaming): string =>
  updateJson(text, (json) =>
    mapStrings(json, (value, key) => {
      if (PATH_KEYS.includes(key)) return movedPath(value, renaming.folder);
      if (!IDENTITY_KEYS.includes(key)) return renamedProse(value, file, renaming);
      return renaming.identities.get(value) ?? movedPath(value, renaming.folder);
    }),
  );

/** The policy may spell a Module in any letter case, and without its prefix. */
export const spellsModule = (spelling: unknown, id: string): spelling is string =>
  typeof spelling === 'string' && fullName(spelling.toLowerCase()) === fullName(id);

export function renamedPolicy(text: string, { from, to }: Pick<Renaming, 'from' | 'to'>): string {
  const respelled = (spelling: string): string =>
    shortName(spelling.toLowerCase()) === spelling.toLowerCase() ? shortName(to) : to;
  const { modules, loose } = objectOrEmpty(JSON.parse(text));
  const [key, taken] = [from, to].map((id) =>
    Object.keys(objectOrEmpty(modules)).find((name) => spellsModule(name, id)),
  );
  const keyed = key === undefined || taken !== undefined ? text : renameKey(text, ['modules', key], respelled(key));
  if (!spellsModule(loose, from)) return keyed;
  return updateJson(keyed, (policy) => ({ ...objectOrEmpty(policy), loose: respelled(loose) }));
}
