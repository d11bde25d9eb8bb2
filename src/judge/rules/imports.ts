// Keeps `uses` true to the code.
import { addTo, uniqueBy } from '../../model/collections.js';
import type { FoundDependencies, ReadingFault } from '../../model/dependency.js';
import { shortName } from '../../model/identity.js';
import type { Project } from '../../model/project.js';
import { type Crossing, crossingsOf, undeclaredCrossings } from '../crossing.js';
import type { Facts } from '../facts.js';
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

const unchecked = (root: string, { path, line, cause }: ReadingFault): FindingDetails => ({
  place: { path, at: line },
  severity: 'note',
  message: `not every dependency was checked: ${root}${path}:${line} ${cause}`,
  remedies: [],
});

/** One for a line, however many names it takes from a Module. */
function dependencyFindings(
  root: string,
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
  return [
    ...firsts.map((crossing) => ({ ...describe(project, crossing), severity })),
    ...unread.map((fault) => unchecked(root, fault)),
  ];
}

/** A file that moves brings its imports along, and one that leads to a moved file follows it. Each excuses one. */
function withoutMoved(added: readonly Crossing[], { comparison, policy, dependencyChange }: Facts): Crossing[] {
  if (added.length === 0) return [];
  const deleted = new Set(comparison.changes.flatMap(({ path, after }) => (after ? [] : [path])));
  const markOf = ({ user, targets }: Crossing, isForTests: boolean, sameIn: string): string =>
    [user, targets, isForTests, sameIn].join('\0');
  const spare = new Map<string, Crossing[]>();
  for (const dependency of dependencyChange.removed)
    for (const gone of crossingsOf(comparison.base.project, policy, dependency))
      for (const sameIn of [dependency.name, deleted.has(dependency.to) ? '' : dependency.to])
        addTo(spare, markOf(gone, gone.isForTests, sameIn), gone);

  const spent = new Set<Crossing>();
  const spend = (mark: string): boolean => {
    const marked = spare.get(mark) ?? [];
    let gone = marked.pop();
    while (gone && spent.has(gone)) gone = marked.pop();
    if (gone) spent.add(gone);
    return gone !== undefined;
  };
  // Code's import may move into a test, but not the other way.
  const marksOf = (crossing: Crossing): string[] =>
    [crossing.dependency.to, crossing.dependency.name, ''].flatMap((sameIn) =>
      [crossing.isForTests, false].map((isForTests) => markOf(crossing, isForTests, sameIn)),
    );
  return added.filter((crossing) => !marksOf(crossing).some(spend));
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
    const { added, faults } = facts.dependencyChange;
    const { project } = comparison.head;
    const undeclared = added.flatMap((dependency) => undeclaredCrossings(project, policy, dependency));
    const crossings = withoutMoved(undeclared, facts);
    return dependencyFindings(
      comparison.root,
      project,
      crossings,
      faults,
      policy.imports === 'error' ? 'error' : 'warning',
    );
  },
};

/** For a whole tree. They are only warnings, whatever the policy says, since a change does not answer for them. */
export function undeclaredIn(root: string, project: Project, { dependencies, faults }: FoundDependencies): Finding[] {
  const crossings = dependencies.flatMap((dependency) => undeclaredCrossings(project, project.policy, dependency));
  return dependencyFindings(root, project, crossings, faults, 'warning').map((details) =>
    findingOf(usesMissing, details),
  );
}
