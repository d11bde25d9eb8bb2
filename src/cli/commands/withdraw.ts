import { posix, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { Failure } from '../../failure.js';
import { openWorktree } from '../../git/worktree/worktree.js';
import { withoutSlash } from '../../model/paths.js';
import { counted, listed, shortCommit } from '../../model/words.js';
import { printable } from '../../report/render/escape.js';
import { newCommand, type RootOptions, type Run } from '../command.js';
import { EXIT, type ExitCode, print } from '../output.js';

interface WithdrawOptions extends RootOptions {
  source: string;
  staged?: true;
  commit?: true;
  branch?: string;
}

function nameOf(typed: string): string {
  const name = withoutSlash(posix.normalize(typed.replaceAll(sep, '/')));
  if (/^(?:\.{0,2}$|\.\.\/|\/)/.test(name))
    throw new Failure(
      'usage',
      `"${typed}" is not below the top of the repository. Name a file or a folder from there.`,
    );
  return name;
}

async function withdrawPaths(paths: readonly string[], options: WithdrawOptions): Promise<ExitCode> {
  const { root = '.', source, staged = false, commit: commits = false, branch = null } = options;
  if (branch !== null && !commits) throw new Failure('usage', '--branch needs --commit.');
  const names = paths.map(nameOf);
  const { withdraw } = await import('../../git/withdraw/withdraw.js');
  const done = await withdraw(await openWorktree(resolve(root)), {
    names,
    source,
    keepsWorkingFiles: staged,
    commits,
    branch,
    stashMessage: printable(`writeset withdrew ${listed(names, 4)}`),
  });
  const kept = staged ? 'what your working files lack is in stash@{0}' : '`git stash pop` brings your edits back';
  const said = [
    done.paths.length > 0
      ? `put ${counted(done.paths.length, 'file')} back as at ${source}`
      : `nothing differs from ${source} in ${listed(names, 4)} (paths start at the top of the repository)`,
    ...(done.commit === null ? [] : [`committed as ${shortCommit(done.commit)}`]),
    ...(done.isStashed ? [kept] : []),
  ];
  print(`${printable(said.join('; '))}\n`);
  return EXIT.ok;
}

export const withdrawCommand = (run: Run): Command =>
  newCommand('withdraw', 'take files out of the change, and keep their edits in a stash', [
    'withdraw --source=2918b39 packages/billing/index.js',
    'withdraw --source=2918b39 --staged --commit packages/billing',
  ])
    .argument('<paths...>', 'files or folders, from the top of the repository')
    .requiredOption('--source <rev>', 'the commit that they go back to')
    .option('--staged', 'leave the working files as they are')
    .option('--commit', "undo the branch's committed changes to them in a new commit")
    .option('--branch <name>', 'with --commit, a branch that is not checked out here')
    .action((paths: string[], options: WithdrawOptions) => run(() => withdrawPaths(paths, options)));
