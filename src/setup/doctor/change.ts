// What a commit here would be judged against: the project, the base and the declaration.

import { viewBranch } from '../../check/branch.js';
import { describeFaults } from '../../judge/judge.js';
import { boundaryOf } from '../../judge/ownership/boundary.js';
import { counted, shortCommit } from '../../model/words.js';
import { notSetUp } from '../../read/comparison.js';
import { declaredBy } from '../../report/render/summary.js';
import { shortRefName } from '../../sources/local/base-branch.js';
import type { Checkout } from '../../sources/local/clone.js';
import { localDeclaration } from '../../sources/local/declaration.js';
import { chooseRevisions } from '../../sources/local/revisions.js';
import { type Diagnosis, diagnosesOf } from './diagnosis.js';

export async function diagnoseBase(checkout: Checkout): Promise<Diagnosis[]> {
  const { ok } = diagnosesOf('base');
  const { baseBranch, baseCommit } = await chooseRevisions(checkout, { kind: 'worktree' });
  if (baseCommit === null) return [ok('there is no commit yet, so the first is judged against the empty tree')];
  if (baseBranch === null) return [ok(`HEAD (${shortCommit(baseCommit)}): here each commit is its own change`)];
  return [ok(`${shortRefName(baseBranch.name)}, which this branch left at ${shortCommit(baseCommit)}`)];
}

export async function diagnoseProject(checkout: Checkout): Promise<Diagnosis[]> {
  const [project, declared] = [diagnosesOf('project'), diagnosesOf('declaration')];
  const { root, branch } = checkout;
  const { revisions, loaded } = await viewBranch(checkout);
  const { situation, base, head } = loaded.comparison;
  if (situation.kind === 'removal' || revisions.head.kind === 'commit') throw notSetUp(root);
  if (situation.kind === 'unreadable')
    return [project.error(describeFaults(situation.faults, root), 'correct that file')];

  const modules = `${counted(head.project.modules.size, 'Module')}${root === '' ? '' : ` in ${root}`}`;
  const state =
    situation.kind === 'repair'
      ? project.error(
          `in the base, ${describeFaults(situation.faults, root)}`,
          'land the repair with `writeset declare --task-type project`',
        )
      : base.project.policy.mode === 'warn'
        ? project.warning(
            `${modules}, in warn mode, which blocks nothing`,
            'set the policy\'s "mode" to "enforce" after the trial',
          )
        : project.ok(modules);
  const { declaration, problems } = boundaryOf(loaded.comparison, await localDeclaration(checkout, revisions));
  const declare = 'run `writeset declare MODULE…`';
  if (!declaration) return [state, declared.warning(`${branch ?? 'this detached HEAD'} has no declaration`, declare)];
  const correct = declaration.source === 'environment' ? 'correct WRITESET_MODULES or WRITESET_TASK_TYPE' : declare;
  if (problems.length > 0) return [state, ...problems.map((problem) => declared.error(problem, correct))];
  return [state, declared.ok(declaredBy(declaration, branch))];
}
