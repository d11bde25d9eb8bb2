// Whether Git's hooks reach writeset in each worktree. It runs them, and sets off none of the user's own commands.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isExecutable } from '../../edit/file-edit.js';
import type { Git } from '../../git/git.js';
import { OUTSIDE_A_HOOK, runInShell } from '../../git/git.js';
import { hooksFolderOf, worktreeTops } from '../../git/worktree/worktree.js';
import { groupBy } from '../../model/collections.js';
import { listed } from '../../model/words.js';
import { shellLine, shellWord } from '../../report/fixes/shell.js';
import type { Checkout } from '../../sources/local/clone.js';
import { hasLegacyLine, legacyFile } from '../hook-files.js';
import { describeFolder, type HookFolder, huskyCommand, huskyFolderFor } from '../hook-folders.js';
import { callsWriteset, isUnreachable, signerOf } from '../hook-text.js';
import { managedHook } from '../managers.js';
import { HOOK_NAMES, type HookName, isMarked } from '../package.js';
import { PROBE_VARIABLE, probeAnswer } from '../probe-answer.js';
import { dropsWriteset } from '../simple-git-hooks/join.js';
import { MANAGER } from '../simple-git-hooks/sources.js';
import { scriptAt, type Threat, threatTo } from '../threats.js';
import { type Diagnosis, diagnosesOf } from './diagnosis.js';
import { hookEnvironment, LEAVING_NO_TRACE } from './hook-environment.js';

const { ok, warning, error } = diagnosesOf('hooks');

const INSTALL = 'run `writeset install` there';

const asLine = (path: string): string => shellWord(path.replaceAll('\\', '/'));

async function probe(git: Git, line: string, name: HookName, isHuskys: boolean): Promise<Diagnosis> {
  const { code, stdout, stderr } = await runInShell(git, line, { ...LEAVING_NO_TRACE, [PROBE_VARIABLE]: '1' });
  const said = `${stderr}${stdout}`.trim();
  if (said.includes(probeAnswer(name))) {
    return code === 0
      ? error('ran writeset and ignored its exit status', "let the hook fail when writeset's line does")
      : ok('ran and reached writeset');
  }
  if (said !== '') return error(`did not reach writeset (${said.split('\n')[0]})`, `fix that, or ${INSTALL}`);
  const switchedOff = isHuskys ? 'unset HUSKY=0, here and in ~/.config/husky/init.sh; or ' : '';
  return error('ended without reaching writeset', `${switchedOff}put writeset's line first in the hook; or ${INSTALL}`);
}

/** A real run of lefthook would hide unstaged edits and start every job, so its hook and writeset's job are tried apart. */
async function probeLefthook(git: Git, hookFile: string, line: string, name: HookName): Promise<Diagnosis> {
  // With this flag lefthook runs nothing. Where it is missing, its hook says so and passes.
  const { stdout } = await runInShell(git, `${asLine(hookFile)} --help`, {});
  if (stdout.includes("Can't find lefthook"))
    return error('cannot find lefthook', 'install lefthook, and run `lefthook install`');
  const probed = await probe(git, line, name, false);
  return probed.status === 'ok'
    ? ok('found lefthook, whose job reached writeset')
    : error(`lefthook's job ${probed.message}`, 'install the package there, or correct the job');
}

/** The message follows the hook's name. */
async function diagnoseHook(git: Git, folder: string, name: HookName): Promise<Diagnosis> {
  const husky = huskyFolderFor(folder);
  const hookFile = join(folder, name);
  const script = join(husky ?? folder, name);
  const text = scriptAt(script);
  if (husky !== null && !existsSync(hookFile)) {
    const also = isMarked(script, text) || callsWriteset(text, name) ? '' : ', and then `writeset install`';
    return error(
      'cannot run, since husky has not been set up in this worktree',
      `run \`${huskyCommand(git.cwd)}\` there${also}`,
    );
  }
  if (text === '') return error('not installed', INSTALL);
  if (!isExecutable(statSync(hookFile)))
    return error('not executable', `run \`${shellLine(['chmod', '+x', hookFile])}\``);

  const managed = await managedHook(git.cwd, script, name);
  if (isUnreachable(text)) return error("never reaches writeset, since husky 4's script ends the hook", INSTALL);
  if (isMarked(script, text)) return probe(git, asLine(hookFile), name, husky !== null);
  if (managed?.manager === 'pre-commit' && !managed.callsWriteset && hasLegacyLine(folder, name))
    return probe(git, asLine(join(folder, legacyFile(name))), name, false);
  if (managed && !managed.callsWriteset)
    return error(`run by ${managed.manager}, which does not call writeset`, managed.recipe);
  if (managed?.gap) return error(`run by ${managed.manager}, and ${managed.gap}`, managed.recipe);
  if (!managed && !callsWriteset(text, name))
    return error('installed by something else, with no call to writeset', INSTALL);
  const off = managed?.manager === 'lefthook' ? 'LEFTHOOK' : husky === null ? null : 'HUSKY';
  if (off !== null && ['0', 'false'].includes(process.env[off] ?? ''))
    return error(`switched off by ${off}`, `unset ${off}`);
  if (managed?.line) return probeLefthook(git, hookFile, managed.line, name);
  return ok(`set to call writeset ${managed ? `through ${managed.manager}` : 'by a line of your own'} (read, not run)`);
}

/** The manager that will write over a hook, whether or not `install` could prevent it. */
async function overwriterOf(checkout: Checkout, folder: HookFolder, name: HookName): Promise<Threat | null> {
  const threat = await threatTo(checkout, folder, name);
  if (threat || folder.kind === 'husky') return threat;
  const path = join(folder.path, name);
  const managed = await managedHook(checkout.top, path, name);
  const isExposed = managed && !managed.callsWriteset && !hasLegacyLine(folder.path, name);
  const manager = dropsWriteset(checkout, name) ? MANAGER : isExposed ? managed.manager : signerOf(scriptAt(path));
  return manager === null ? null : { manager, recipe: INSTALL };
}

async function diagnoseWorktree(checkout: Checkout, top: string): Promise<Diagnosis[]> {
  const there = checkout.git.in(top, { ...hookEnvironment(process.env), ...OUTSIDE_A_HOOK });
  const folder = await hooksFolderOf(there);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    return [
      error(
        `${top}: Git takes its hooks from ${folder}, which is not a folder`,
        `unset core.hooksPath, and ${INSTALL}`,
      ),
    ];
  const described = await describeFolder(checkout, folder);
  const diagnose = async (name: HookName): Promise<Diagnosis> => {
    const found = await diagnoseHook(there, folder, name);
    const threat = await overwriterOf({ ...checkout, top }, described, name);
    if (!threat) return found;
    if (found.status === 'ok')
      return warning(`${found.message}, until ${threat.manager} next writes the hook`, threat.recipe);
    return found.fix === INSTALL ? error(`${found.message} (${threat.manager} manages it)`, threat.recipe) : found;
  };
  const results = await Promise.all(HOOK_NAMES.map(async (name) => ({ name, found: await diagnose(name) })));
  return [...groupBy(results, ({ found }) => `${found.message}\0${found.fix}`).values()].flatMap((same) =>
    same.slice(0, 1).map(({ found }) => ({
      ...found,
      message: `${top}: ${listed(same.map(({ name }) => name))}: ${found.message}`,
    })),
  );
}

export async function diagnoseHooks(checkout: Checkout): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  for (const top of await worktreeTops(checkout)) diagnoses.push(...(await diagnoseWorktree(checkout, top)));
  return diagnoses;
}
