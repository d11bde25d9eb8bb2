import { type Command, Option } from 'commander';
import { type BranchView, boundaryIn, viewBranch } from '../../check/branch.js';
import { resolveFor } from '../../check/check-change.js';
import {
  type BranchDeclaration,
  branchSetting,
  formatBranchDeclaration,
  parseBranchDeclaration,
} from '../../declaration/branch.js';
import { declares, type Fields, KEYS, type RawDeclaration, settlesModules } from '../../declaration/declaration.js';
import { toFields } from '../../declaration/format.js';
import { walkSources, widen } from '../../declaration/precedence.js';
import { namedModules } from '../../declaration/resolve.js';
import { Failure } from '../../failure.js';
import { knownModules } from '../../judge/comparison.js';
import { sameJson } from '../../model/json-value.js';
import { listed } from '../../model/words.js';
import { projectTrees } from '../../read/comparison.js';
import { renderBoundary } from '../../report/render/boundary.js';
import { printable } from '../../report/render/escape.js';
import { parentNamed } from '../../sources/local/base-branch.js';
import { shortRefName } from '../../sources/local/branches.js';
import { type Checkout, openCheckout } from '../../sources/local/clone.js';
import { localDeclaration } from '../../sources/local/declaration.js';
import { storedDeclaration } from '../../sources/local/stored-declaration.js';
import {
  type DeclarationOptions,
  declaredFields,
  formatOption,
  newCommand,
  type ReportOptions,
  type Run,
  withDeclarationOptions,
} from '../command.js';
import { EXIT, type ExitCode, print, printError, printJson } from '../output.js';

interface DeclareOptions extends ReportOptions, DeclarationOptions {
  add?: true;
  clear?: true;
  base?: string;
  branch?: string;
}

const MOST_PROBLEMS = 10;

const invalid = (cause: string): Failure => new Failure('declaration.invalid', `Nothing was declared: ${cause}`);

/** The fields in their stored spelling. Anything that the project does not know is refused. */
async function checked(fields: Fields, { source, comparison }: BranchView): Promise<Fields> {
  const rawDeclaration = walkSources([{ name: 'branch', fields }]);
  if (!rawDeclaration) return {};
  if (!declares(fields))
    throw new Failure(
      'usage',
      'Name a Module, as in `writeset declare cart`, or pass `--task-type compose` or `project`.',
    );
  const { declaration, problems } = await resolveFor(source, comparison, rawDeclaration);
  const messages = problems.slice(0, MOST_PROBLEMS).map(({ message }) => message);
  if (messages.length > 0) throw invalid(messages.join('; '));
  const stored = toFields(declaration);
  if (
    !sameJson(
      parseBranchDeclaration(formatBranchDeclaration({ fields: stored, base: null })).fields.onlyPaths,
      stored.onlyPaths,
    )
  ) {
    throw new Failure(
      'usage',
      'A path in --only-paths would be misread as a trailer, because of its punctuation. Name its directory instead.',
    );
  }
  return stored;
}

/** Plain names cost no look at the packages. */
async function modulesIn(checkout: Checkout, view: BranchView, typed: readonly string[]): Promise<string[]> {
  const { source, comparison } = view;
  const known = knownModules(comparison);
  const named = (argument: string): string[] | null => namedModules(argument, known);
  if (!typed.every(named)) for (const id of (await source.laterModules?.()) ?? []) known.add(id);
  if (typed.every(named)) return [...typed];
  const { project } = comparison.situation.kind === 'unreadable' ? comparison.base : comparison.head;
  const { head: tree } = await projectTrees(view.trees);
  const { modulesMeant } = await import('../../check/module-arguments.js');
  return modulesMeant(checkout, process.cwd(), { project, tree, named, refusal: invalid }, typed);
}

/** A Module that was renamed or removed since it was declared must not stand in the way of the next command. */
async function withoutFormerModules(inForce: RawDeclaration, { source, comparison }: BranchView): Promise<Fields> {
  const { modules = [], ...rest } = inForce.fields;
  const { problems } = await resolveFor(source, comparison, inForce);
  const former = problems.flatMap(({ key, value }) => (key === 'modules' ? value : []));
  if (former.length > 0) printError(`writeset: left out what is no longer a Module: ${printable(listed(former))}\n`);
  const current = modules.filter((name) => !former.includes(name));
  return { ...(current.length > 0 && { modules: current }), ...rest };
}

async function nextDeclaration(
  checkout: Checkout,
  view: BranchView,
  given: Fields,
  options: DeclareOptions,
): Promise<BranchDeclaration> {
  const current = await storedDeclaration(checkout, view.revisions.branch);
  const base =
    options.base === undefined ? current.base : await parentNamed(checkout, view.revisions.branch, options.base);
  if (KEYS.every((key) => given[key] === undefined)) return { fields: current.fields, base };
  if (!options.add && settlesModules(given)) return { fields: await checked(given, view), base };
  // The environment is left out: it bounds one process, and must not become the branch's.
  const inForce = await localDeclaration(checkout, view.revisions, {}, ['branch', 'workspace', 'trailers']);
  const kept = inForce && (await withoutFormerModules(inForce, view));
  const fields = kept && options.add ? widen(kept, given) : { ...kept, ...given };
  return { fields: await checked(fields, view), base };
}

async function store(checkout: Checkout, branch: string | null, value: string): Promise<Checkout> {
  if (branch === null)
    throw new Failure(
      'usage',
      'HEAD is detached, and a declaration belongs to a branch. Create one with `git switch -c NAME`, or set WRITESET_MODULES.',
    );
  const { writeConfig } = await import('../../git/write-config.js');
  await writeConfig(checkout.top, branchSetting(branch), value === '' ? null : value);
  return { ...checkout, config: new Map([...checkout.config, [branchSetting(branch), value]]) };
}

async function show(checkout: Checkout, view: BranchView, { format }: DeclareOptions): Promise<ExitCode> {
  const boundary = await boundaryIn(checkout, view);
  const { branch, baseBranch } = view.revisions;
  const { base, takenFrom } = await storedDeclaration(checkout, branch);
  if (format === 'json')
    printJson({ version: 1, status: 'ok', branch, baseBranch: baseBranch?.name ?? null, ...boundary });
  else {
    const parent = base !== null && base === baseBranch?.name ? shortRefName(base) : null;
    print(renderBoundary(boundary, branch, parent, takenFrom));
  }
  return EXIT.ok;
}

async function declare(modules: readonly string[], options: DeclareOptions): Promise<ExitCode> {
  let checkout = await openCheckout(process.cwd(), options.root);
  const typed = [...modules, ...(options.modules ?? [])].filter((argument) => /[^\s,;]/.test(argument));
  const flags = declaredFields({ ...options, modules: [] });
  const isGiven = typed.length > 0 || KEYS.some((key) => flags[key] !== undefined) || options.base !== undefined;
  if (options.clear && isGiven)
    throw new Failure('usage', '--clear takes no declaration. To replace one, just declare the new one.');
  if (options.add && !isGiven) throw new Failure('usage', 'Say what to add, as in `writeset declare --add stock`.');
  if (options.clear) checkout = await store(checkout, options.branch ?? checkout.branch, '');

  let view = await viewBranch(checkout, options.branch);
  if (isGiven) {
    const given = declaredFields({ ...options, modules: await modulesIn(checkout, view, typed) });
    checkout = await store(
      checkout,
      view.revisions.branch,
      formatBranchDeclaration(await nextDeclaration(checkout, view, given, options)),
    );
    if (options.base !== undefined) view = await viewBranch(checkout, options.branch);
  }
  const inForce = isGiven ? await localDeclaration(checkout, view.revisions) : null;
  if (Object.values(inForce?.origins ?? {}).includes('environment')) {
    printError(
      'writeset: stored, but WRITESET_MODULES or WRITESET_TASK_TYPE outranks the branch in this environment\n',
    );
  }
  return show(checkout, view, options);
}

export const declareCommand = (run: Run): Command =>
  withDeclarationOptions(
    newCommand('declare', "store the branch's declaration, or show the one in force", [
      'declare cart stock',
      'declare --add billing',
      "declare . @shop/toolkit 'plugin-*'",
      'declare cart --task-type implement --only-paths src/cart/total.ts',
    ])
      .argument('[modules...]', 'the Modules that this branch writes: names, packages, directories or globs of names')
      .option('--add', 'add to the declaration in force')
      .addOption(new Option('--clear', "remove the branch's declaration").conflicts('add'))
      .option('--base <rev>', 'the branch that this one is stacked on')
      .option('--branch <name>', 'declare for a branch that is not checked out'),
  )
    .addOption(formatOption())
    .action((modules: string[], options: DeclareOptions) => run(() => declare(modules, options)));
