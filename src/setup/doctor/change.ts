// What a commit here would be judged against: the project, the base and the declaration.
import { boundaryIn, viewBranch } from '../../check/branch.js';
import { describeFaults } from '../../model/spec-files.js';
import { counted, shortCommit } from '../../model/words.js';
import { notSetUp } from '../../read/comparison.js';
import { declaredBy } from '../../report/render/summary.js';
import { shortRefName } from '../../sources/local/branches.js';
import type { Checkout } from '../../sources/local/clone.js';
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
  const view = await viewBranch(checkout);
  const { revisions, comparison } = view;
  const { situation, base, head } = comparison;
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
  const { declaration, problems } = await boundaryIn(checkout, view);
  const declare = 'run `writeset declare MODULE…`';
  const { implicit } = base.project.policy;
  const none = `${branch ?? 'this detached HEAD'} has no declaration`;
  if (!declaration && implicit > 0)
    return [state, declared.ok(`${none}, and needs none for up to ${counted(implicit, 'Module')}`)];
  if (!declaration) return [state, declared.warning(none, declare)];
  const correct = declaration.source === 'environment' ? 'correct WRITESET_MODULES or WRITESET_TASK_TYPE' : declare;
  if (problems.length > 0) return [state, ...problems.map((problem) => declared.error(problem, correct))];
  return [state, declared.ok(declaredBy(declaration, branch))];
}
