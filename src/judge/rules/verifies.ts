// Tests that name the scenarios which they verify.
import { groupBy } from '../../model/collections.js';
import type { ReadingFault } from '../../model/dependency.js';
import type { Project } from '../../model/project.js';
import type { FoundVerifications, Verification } from '../../model/verification.js';
import { type Snapshot, specsOf } from '../comparison.js';
import { edit, type Finding, type FindingDetails } from '../finding.js';
import { type ChangeRule, findingOf } from '../rule.js';
import { mustJoin } from './joining.js';

function unresolved(
  project: Project,
  verifications: readonly Verification[],
  wasRemoved: (scenario: string) => boolean,
): FindingDetails[] {
  return [...groupBy(verifications, ({ scenario }) => scenario)].flatMap(([scenario, group]) => {
    const joining = mustJoin(group.flatMap(({ path }) => project.bindingsOf(path)));
    const [why, fix] = wasRemoved(scenario)
      ? ['the change removes', 'keep the scenario, or update the test in the same change']
      : ['no document defines', 'correct the identity, define the scenario, or take it off the test'];
    return group.map(({ path, line }) => ({
      place: { path, at: line },
      subject: scenario,
      ...joining,
      message: `a test verifies ${scenario}, which ${why}`,
      remedies: [edit(fix)],
    }));
  });
}

const unread = (project: Project, { path, line, cause }: ReadingFault): FindingDetails => ({
  place: { path, at: line },
  modules: project.bindingsOf(path).map(({ module }) => module),
  message: `the scenarios that a test names cannot be checked, since its file ${cause}`,
  remedies: [edit('repair the file, so that it can be read')],
});

const asWarning = (details: FindingDetails): FindingDetails => ({ ...details, severity: 'warning' });

export const verifiesResolves: ChangeRule = {
  id: 'CHK.verifies.resolves',
  kind: 'structure',
  severity: 'error',
  when: 'A bound file names a scenario that does not exist, in a line `// verifies: IDS` of TypeScript or JavaScript, or in `@verifies("ID")` of Python. Or it may name one, and cannot be read.',
  why: 'A scenario cannot vanish while a test claims to verify it: the Modules that bind the test must join the change.',
  fix: 'Keep the scenario, or update each test in the same change and declare its Module.',
  readsTests: true,
  check({ comparison: { head, situation }, specDifference, testChange }) {
    const { verifications, scenarios, faults, oldFaults } = testChange;
    const changed = new Set(specDifference.promises.map(({ id }) => id));
    const unknown = verifications.filter(({ scenario }) => !scenarios.has(scenario));
    const found = [
      ...unresolved(head.project, unknown, (scenario) => changed.has(scenario)),
      ...faults.map((fault) => unread(head.project, fault)),
      ...oldFaults.map((fault) => asWarning(unread(head.project, fault))),
    ];
    // An unreadable base cannot show which faults are old.
    return situation.kind === 'repair' ? found.map(asWarning) : found;
  },
};

/** For a whole tree. */
export function unresolvedIn(snapshot: Snapshot, { verifications, faults }: FoundVerifications): Finding[] {
  const { project } = snapshot;
  const unknown = verifications.filter(({ scenario }) => specsOf(snapshot).definitionsOf(scenario).length === 0);
  return [...unresolved(project, unknown, () => false), ...faults.map((fault) => unread(project, fault))].map(
    (details) => findingOf(verifiesResolves, details),
  );
}
