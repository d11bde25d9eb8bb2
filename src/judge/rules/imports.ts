// Keeps `uses` true to the code.
import { groupBy, uniqueBy } from '../../model/collections.js';
import type { Dependency, FoundDependencies, ReadingFault } from '../../model/dependency.js';
import { shortName } from '../../model/identity.js';
import type { Policy } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import { type Crossing, crossingsOf, undeclaredCrossings } from '../crossing.js';
import { edit, type Finding, type FindingDetails, type Severity } from '../finding.js';
import { type ChangeRule, findingOf } from '../rule.js';

function describe(project: Project, { dependency, user, targets, isForTests }: Crossing): FindingDetails {
  const { from, line, name, kind } = dependency;
  const testUses = project.modules.get(user)?.testUses ?? [];
  const forTestsAlone = targets.find((module) => testUses.includes(module));
  const target = forTestsAlone ?? targets[0] ?? '';
  const [who, what] = [shortName(user), shortName(target)];
  const verb = kind === 'import' ? 'imports' : 'depends on';
  const place = { path: from, at: line };
  return {
    place,
    subject: target,
    modules: [user, target],
    message: `${verb} ${what}, which ${who} ${forTestsAlone ? 'uses only for tests' : 'does not use'}`,
    isCause: true,
    related: [{ ...place, message: `${verb} ${name}` }],
    remedies: [
      edit(
        `if ${who} is meant to depend on ${what}, record that, so that a change to ${what} concerns it`,
        ...['uses', who, what, ...(isForTests ? ['--for-tests'] : [])],
      ),
    ],
  };
}

const unchecked = ({ path, line, cause }: ReadingFault): FindingDetails => ({
  place: { path, at: line },
  severity: 'note',
  message: `not every dependency was checked: ${path}:${line} ${cause}`,
  remedies: [],
});

/** One for a line, however many names it takes from a Module. */
function dependencyFindings(
  project: Project,
  crossings: readonly Crossing[],
  faults: readonly ReadingFault[],
  severity: Severity,
): FindingDetails[] {
  const firsts = uniqueBy(crossings, ({ dependency: { from, line }, user, targets }) =>
    [from, line, user, targets].join(),
  );
  // Several readers may stumble on one manifest.
  const unread = uniqueBy(faults, ({ path }) => path);
  return [...firsts.map((crossing) => ({ ...describe(project, crossing), severity })), ...unread.map(unchecked)];
}

const edgeOf = ({ user, targets, isForTests }: Crossing): string => [user, targets, isForTests].join();

/** A file that moves brings its imports along. So each dependency that is gone excuses one between the same Modules. */
function withoutMoved(
  added: readonly Crossing[],
  base: Project,
  policy: Policy,
  gone: readonly Dependency[],
): Crossing[] {
  const spare = groupBy(
    gone.flatMap((dependency) => crossingsOf(base, policy, dependency)),
    edgeOf,
  );
  return added.filter((crossing) => spare.get(edgeOf(crossing))?.pop() === undefined);
}

export const usesMissing: ChangeRule = {
  id: 'uses.missing',
  kind: 'structure',
  severity: 'warning',
  when: 'The policy\'s `imports` is on, and the change adds an import or a manifest\'s dependency that leads into a Module which its own does not use, or uses only for tests while this is no test. The root Module is exempt as a target. With `"imports": "error"` it is an error. A file that could not be read gets a note.',
  why: 'Impact follows `uses`. Without the edge, a change to the other Module would reach neither the reviewers nor the tests of this one.',
  fix: 'Remove the dependency, or record it with `writeset uses MODULE OTHER`.',
  readsDependencies: ({ policy, comparison: { changes, base, head } }) =>
    policy.imports === 'off'
      ? []
      : changes.filter(({ path, after }) => (after ? head : base).project.bindingsOf(path).length > 0),
  check(facts) {
    const { policy, comparison } = facts;
    const { added, removed, faults } = facts.dependencyChange;
    const { project } = comparison.head;
    const undeclared = added.flatMap((dependency) => undeclaredCrossings(project, policy, dependency));
    const crossings = withoutMoved(undeclared, comparison.base.project, policy, removed);
    return dependencyFindings(project, crossings, faults, policy.imports === 'error' ? 'error' : 'warning');
  },
};

/** For a whole tree. They are only warnings, whatever the policy says, since a change does not answer for them. */
export function undeclaredIn(project: Project, { dependencies, faults }: FoundDependencies): Finding[] {
  const crossings = dependencies.flatMap((dependency) => undeclaredCrossings(project, project.policy, dependency));
  return dependencyFindings(project, crossings, faults, 'warning').map((details) => findingOf(usesMissing, details));
}
