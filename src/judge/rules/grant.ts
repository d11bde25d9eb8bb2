import { shortName } from '../../model/identity.js';
import { profileBinds } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import { listed } from '../../model/words.js';
import type { Snapshot } from '../comparison.js';
import type { Finding, FindingDetails } from '../finding.js';
import { edit } from '../finding.js';
import { isNeverGranted } from '../ownership/protection.js';
import { bindingPlace } from '../places.js';
import { findingOf, type Rule } from '../rule.js';
import { documentPair, ownsUnique } from './documents.js';
import { relationEndpoints } from './references.js';
import { containsAcyclic } from './relations.js';

export const grantRefused: Rule = {
  id: 'grant.refused',
  kind: 'input',
  severity: 'error',
  when: '`grant` would make writable an entry that shares files with an undeclared Module, or a directory that binds an installed file.',
  why: 'A sandbox enforces paths, so it could not keep the task out of the part that is not its own.',
  fix: 'Add the other Module to `--modules`, or narrow the entry.',
};

const OWNERSHIP_RULES = [documentPair, ownsUnique, relationEndpoints, containsAcyclic];

/** Why no boundary can be trusted in a project, whatever the task and the policy's mode. */
export const ownershipFaults = (snapshot: Snapshot): Finding[] =>
  OWNERSHIP_RULES.flatMap((rule) => rule.inspect(snapshot).map((details) => findingOf(rule, details))).filter(
    ({ severity }) => severity === 'error',
  );

/** Whether two overlapping entries both bind a path that a grant could make writable. */
function shareWritable(project: Project, one: string, other: string): boolean {
  const [outer, inner] = one.length < other.length ? [one, other] : [other, one];
  return profileBinds(project.policy.profile, outer, inner) && !isNeverGranted(project, inner);
}

/** Why these Modules' code cannot be made writable. */
export function grantRefusals(project: Project, modules: readonly string[]): Finding[] {
  const writable = modules
    .flatMap((module) => project.entriesOf(module))
    .filter(({ entry }) => !isNeverGranted(project, entry));
  const findings = writable.flatMap((binding): FindingDetails[] => {
    const { entry, module } = binding;
    const about = { place: bindingPlace(binding), subject: entry };
    const installed = project.installedUnder(entry);
    const shared = project
      .sharersOf(entry)
      .filter((other) => !modules.includes(other.module) && shareWritable(project, entry, other.entry))
      .map((other) => ({
        ...about,
        modules: [other.module],
        message: `${entry} of ${shortName(module)} overlaps an entry of ${shortName(other.module)}, which is not declared`,
        related: [{ ...bindingPlace(other), message: `binds ${other.entry}` }],
        remedies: [edit(`if the task needs it, add ${shortName(other.module)} to --modules`)],
      }));
    if (installed.length === 0) return shared;
    const message = `${entry} of ${shortName(module)} binds the installed ${listed(installed, 3)}`;
    return [
      ...shared,
      { ...about, modules: [module], message, remedies: [edit("list the directory's contents in its place")] },
    ];
  });
  return findings.map((details) => findingOf(grantRefused, details));
}
