// Installing runs in process. The hooks that it writes run the built command, under real Git.
import { writeset } from '../authoring/in-process.js';
import { succeeded } from '../support/hooks.js';

export const install = async (repo, ...args) => succeeded(await writeset(repo, 'install', ...args));

export const uninstall = async (repo, ...args) => succeeded(await writeset(repo, 'uninstall', ...args));

/** Commits what `change` and `install` write on main, where a project's own set-up belongs, and merges it in. */
export async function installInBase(repo, change = () => {}, ...args) {
  repo.git('switch', '-q', 'main');
  change();
  await install(repo, ...args);
  repo.save('Install');
  repo.git('switch', '-q', 'f');
  repo.git('merge', '-q', '--no-verify', 'main');
}
