export const CONTROL_FOLDER = '.concorde/';
export const REGISTRY_PATH = '.concorde/specs.json';
export const POLICY_PATH = '.concorde/writeset.json';
export const INSTALL_PATH = '.concorde/install.json';
export const CONFIG_PATH = '.concorde/config.json';
export const BUILD_MANIFEST_PATH = 'generated/build-manifest.json';
export const TASK_BINDING_PATH = '.concorde/workspace.json';

export const metadataPath = (reading: string): string => `${reading}.json`;

/** A document's two files. */
export const membersOf = (reading: string): string[] => [reading, metadataPath(reading)];

export const isDirectory = (entry: string): boolean => entry.endsWith('/');

export const withoutSlash = (entry: string): string => (isDirectory(entry) ? entry.slice(0, -1) : entry);

/** Most paths, in one test. */
const PLAIN_PATH = /^(?![/.]|.*\/[/.])[\w./-]+$/;

/** Why a path is not canonical, or null when it is. A directory may end in a slash. */
export function pathFault(path: string): string | null {
  if (PLAIN_PATH.test(path)) return null;
  if (path === '') return 'is empty';
  if (path.startsWith('/')) return 'starts with a slash';
  if (path.includes('\\')) return 'holds a backslash (use forward slashes)';
  if (path.includes(':')) return 'holds a colon';
  if (/\p{Cc}/u.test(path)) return 'holds a control character';
  if (path.includes('//')) return 'has an empty segment';
  return /(?:^|\/)\.\.?(?:\/|$)/.test(path) ? 'has a "." or ".." segment' : null;
}

/** The directories above a path, outermost first, each with its slash. A directory is among its own. */
export function directoriesOf(path: string): string[] {
  const directories: string[] = [];
  for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1)) {
    directories.push(path.slice(0, end + 1));
  }
  return directories;
}

/** How many directories lie above a path. `x` and `x/` are equally deep. */
export const depthOf = (path: string): number => directoriesOf(withoutSlash(path)).length;

export const covers = (entry: string, path: string): boolean =>
  isDirectory(entry) ? path.startsWith(entry) : path === entry;

/** The spellings that a file answers to: a submodule has a second one, with a slash. */
export const spellings = (path: string, isSubmodule: boolean): string[] => (isSubmodule ? [path, `${path}/`] : [path]);

/** The spelling under which a case-insensitive file system would see a path. */
export const foldPath = (path: string): string => path.normalize('NFC').toLowerCase();
