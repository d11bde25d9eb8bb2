import type { Command } from 'commander';
import { judge } from '../../judge/judge.js';
import { openCheckout } from '../../load/checkout.js';
import { notSetUp } from '../../load/compare.js';
import { loadSpan } from '../../load/local.js';
import { localStatement } from '../../load/local-declaration.js';
import { answerOwner } from '../../load/owner.js';
import { plainSetting } from '../../load/setting.js';
import { chooseSpan } from '../../load/span.js';
import { renderOwners } from '../../render/owner.js';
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
  const span = await chooseSpan(checkout, { kind: 'worktree' }, options.base);
  const [loaded, given] = await Promise.all([
    loadSpan(checkout, span, 'specs'),
    localStatement(checkout, span, declaredFields(options)),
  ]);
  if (loaded.comparison.situation.kind === 'removal') throw notSetUp(checkout.root);
  return ifReadable(checkout, loaded, options, async () => {
    // Judging first fails here whatever would fail `check`, such as an unreadable base.
    const { statement } = judge(loaded.comparison, given);
    const setting = plainSetting(checkout, { cwd, root: options.root });
    const results = await answerOwner({ checkout, loaded, statement, setting, cwd }, queries);
    if (options.format === 'json') printJson({ version: 1, status: 'ok', results });
    else print(renderOwners(results, span.baseCommit));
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
