import type { Command } from 'commander';
import { answerOwner } from '../../check/owner.js';
import { judge } from '../../judge/judge.js';
import { notSetUp } from '../../read/comparison.js';
import { renderOwners } from '../../report/render/owner.js';
import { openCheckout } from '../../sources/local/clone.js';
import { localDeclaration } from '../../sources/local/declaration.js';
import { plainFixContext } from '../../sources/local/fix-context.js';
import { chooseRevisions } from '../../sources/local/revisions.js';
import { loadSpan } from '../../sources/local/source.js';
import {
  type DeclarationOptions,
  declaredFields,
  formatOption,
  newCommand,
  type ReportOptions,
  type Run,
  withDeclarationOptions,
} from '../command.js';
import { EXIT, type ExitCode, print, printJson } from '../output.js';
import { ifReadable } from '../working-project.js';

interface OwnerOptions extends ReportOptions, DeclarationOptions {
  base?: string;
}

async function owner(queries: readonly string[], options: OwnerOptions): Promise<ExitCode> {
  const cwd = process.cwd();
  const checkout = await openCheckout(cwd, options.root);
  const revisions = await chooseRevisions(checkout, { kind: 'worktree' }, options.base);
  const [loaded, given] = await Promise.all([
    loadSpan(checkout, revisions, 'specs'),
    localDeclaration(checkout, revisions, declaredFields(options)),
  ]);
  if (loaded.comparison.situation.kind === 'removal') throw notSetUp(checkout.root);
  return ifReadable(checkout, loaded, options, async () => {
    // Judging first fails here whatever would fail `check`, such as an unreadable base.
    const { rawDeclaration } = judge(loaded.comparison, given);
    const fixContext = plainFixContext(checkout, { cwd, root: options.root });
    const results = await answerOwner({ checkout, loaded, rawDeclaration, fixContext, cwd }, queries);
    if (options.format === 'json') printJson({ version: 1, status: 'ok', results });
    else print(renderOwners(results, revisions.baseCommit));
    return EXIT.ok;
  });
}

export const ownerCommand = (run: Run): Command =>
  withDeclarationOptions(
    newCommand('owner', 'say who owns something, whether this branch may write it, and whom that would concern', [
      'owner src/cart/total.ts concept.basket',
    ])
      .argument(
        '<path-or-identity...>',
        'a path, which need not exist, or the identity of a Module, document or promise',
      )
      .option('--base <rev>', 'the branch that the change lands on'),
  )
    .addOption(formatOption())
    .action((queries: string[], options: OwnerOptions) => run(() => owner(queries, options)));
