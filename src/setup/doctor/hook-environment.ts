// A package manager lends the command that it runs a PATH and a loader. Git, started by the user, has neither.
import { delimiter, dirname } from 'node:path';
import type { Environment } from '../../git/git.js';

const LENT_VARIABLE =
  /^(?:npm_(?:command|execpath|node_execpath|config_user_agent|lifecycle_\w+|package_\w+)|INIT_CWD|PROJECT_CWD|BERRY_BIN_FOLDER)$/;
const LENT_FOLDER = /[\\/](?:node_modules[\\/]\.bin|node-gyp-bin|yarn--\d[\d.-]*)[\\/]?$|^node_modules[\\/]\.bin/;
const PLUG_AND_PLAY_OPTION =
  /(?:^|\s+)(?:-r|--require|--(?:experimental-)?loader|--import)[ =](?:"[^"]*\.pnp\.[\w.]+"|\S*\.pnp\.[\w.]+)/g;

/** A hook that is only tried must not store its compiled code. */
export const LEAVING_NO_TRACE = { WRITESET_NO_CACHE: '1' };

/** The variables to change in `given`, as `Git` takes them. */
export function hookEnvironment(given: Environment): Environment {
  const yarns = [given.BERRY_BIN_FOLDER, given.npm_execpath?.includes('xfs-') && dirname(given.npm_execpath)];
  const isLent = (folder: string): boolean => LENT_FOLDER.test(folder) || yarns.includes(folder);
  const without = (list: string, isDropped: (folder: string) => boolean): string =>
    list
      .split(delimiter)
      .filter((folder) => !isDropped(folder))
      .join(delimiter);
  const restored = (name: string, value: string): string | undefined => {
    if (LENT_VARIABLE.test(name)) return undefined;
    // Windows spells it Path.
    if (name.toUpperCase() === 'PATH') return without(value, isLent);
    if (name === 'NODE_PATH') return without(value, (folder) => folder.includes('.pnpm')) || undefined;
    return name === 'NODE_OPTIONS' ? value.replace(PLUG_AND_PLAY_OPTION, '').trim() || undefined : value;
  };
  const changed = Object.entries(given).flatMap(([name, value = '']) =>
    restored(name, value) === value ? [] : [[name, restored(name, value)]],
  );
  return Object.fromEntries(changed);
}
