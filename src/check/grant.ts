// What a task may see and change, in the working tree as it stands.

import type { Fields } from '../declaration/declaration.js';
import { isTaskType, needsOperator, TASK_TYPES } from '../declaration/declaration.js';
import { resolveDeclaration } from '../declaration/resolve.js';
import { Failure } from '../failure.js';
import type { Tree } from '../git/tree.js';
import { SUBMODULE_MODE } from '../git/tree.js';
import { hashWorkingFiles } from '../git/worktree/files.js';
import { listIgnored } from '../git/worktree/ignored.js';
import { edit } from '../judge/finding.js';
import { pathsDeciding } from '../judge/needs.js';
import { nestedEntriesOf } from '../judge/ownership/carved.js';
import type { GrantType } from '../judge/ownership/grant.js';
import { contextPaths, grantOf, grantWritesCode } from '../judge/ownership/grant.js';
import type { CodeFiles } from '../judge/ownership/writable-code.js';
import { findingOf } from '../judge/rule.js';
import { declarationInvalid } from '../judge/rules/declaration.js';
import { grantRefusals, ownershipFaults } from '../judge/rules/grant.js';
import { unreadableFindings } from '../judge/rules/project.js';
import { isDirectory, withoutSlash } from '../model/paths.js';
import { Project } from '../model/project.js';
import { projectTrees } from '../read/comparison.js';
import type { FixContext } from '../report/fixes/context.js';
import type { BlockedReport, GrantReport } from '../report/report.js';
import { outputsOnDisk } from '../sources/local/build-outputs.js';
import type { Checkout } from '../sources/local/clone.js';
import { localDeclaration } from '../sources/local/declaration.js';
import { lenientRevisions } from '../sources/local/revisions.js';
import { blockedReport } from './reports.js';
import { readWorkingProject } from './validate.js';

/** The object id of each working file at or below some paths. A submodule stands for whatever lies inside it. */
async function contentIds(
  { git, root }: Checkout,
  tree: Tree,
  paths: readonly string[],
): Promise<Map<string, string | null>> {
  const above = [...(await tree.find(paths.flatMap(pathsDeciding)))].filter(([, { mode }]) => mode === SUBMODULE_MODE);
  const files = [...(await tree.list(paths)), ...above];
  const unstored = files.filter(([, { oid }]) => oid === null);
  const hashed = await hashWorkingFiles(git, new Map(unstored.map(([path, entry]) => [root + path, entry])));
  return new Map(files.map(([path, { oid }]) => [path, oid ?? hashed.get(root + path) ?? null]));
}

/** What lies in the Modules' directories. It matters only where their code is writable. */
async function codeFiles(
  { git, root }: Checkout,
  tree: Tree,
  project: Project,
  modules: readonly string[],
): Promise<CodeFiles> {
  const directories = modules
    .flatMap((module) => project.entriesOf(module).map(({ entry }) => entry))
    .filter(isDirectory);
  const mayBeGenerated = project.policy.generated.length > 0 && directories.length > 0;
  return {
    files: [...(await tree.list(directories.map(withoutSlash))).keys()],
    ignored: mayBeGenerated ? await listIgnored(git, root) : [],
  };
}

export const GRANT_TYPES = TASK_TYPES.filter((type) => !needsOperator(type)).join(', ');

function onlyType([type, ...others]: readonly string[] = []): GrantType {
  if (type !== undefined && others.length === 0 && isTaskType(type) && !needsOperator(type)) return type;
  throw new Failure('usage', `A grant is for exactly one task type. Pass --task-type with one of ${GRANT_TYPES}.`);
}

export async function answerGrant(
  checkout: Checkout,
  flags: Fields,
  fixContext: FixContext,
): Promise<GrantReport | BlockedReport> {
  const type = onlyType(flags.taskTypes);
  const { trees, head: tracked, unreadable } = await readWorkingProject(checkout, 'specs');
  if (unreadable.length > 0) return blockedReport(trees, unreadable, fixContext);
  const outputs = outputsOnDisk(checkout, tracked.project);
  if ('faults' in outputs) return blockedReport(trees, unreadableFindings(outputs.faults), fixContext);
  const head = { ...tracked, project: new Project({ ...tracked.project.outline, outputs: outputs.value }) };
  const faults = ownershipFaults(head);
  if (faults.length > 0) return blockedReport(trees, faults, fixContext);
  const modules =
    flags.modules ??
    (await localDeclaration(checkout, await lenientRevisions(checkout, { kind: 'worktree' })))?.fields.modules;
  if (!modules)
    throw new Failure('usage', 'This branch declares no Modules. Pass --modules, or run `writeset declare MODULE…`.');
  const { declaration, problems } = resolveDeclaration(
    { source: 'flags', fields: { modules }, origins: {} },
    new Set(head.project.modules.keys()),
  );
  const refusals = [
    ...problems.map(({ value, message }) =>
      findingOf(declarationInvalid, { subject: value, message, remedies: [edit('correct the name')] }),
    ),
    ...(grantWritesCode(type) ? grantRefusals(head.project, declaration.modules) : []),
  ];
  if (refusals.length > 0) return blockedReport(trees, refusals, fixContext);
  const tree = (await projectTrees(trees)).head;
  const content = await contentIds(checkout, tree, contextPaths(head, declaration.modules, type));
  const nested = await tree.list(nestedEntriesOf(head.project, declaration.modules).map(withoutSlash));
  const loose = head.project.looseAmong(await tree.listLevel(['']));
  const code = await codeFiles(checkout, tree, head.project, grantWritesCode(type) ? declaration.modules : []);
  return {
    version: 1,
    status: 'ok',
    ...grantOf(head, declaration.modules, type, content, { nested, loose, ...code }),
    root: checkout.root,
  };
}
