import { shortName } from '../../model/identity.js';
import { botGlobs, modulePolicy } from '../../model/policy.js';
import { type ChangeRule, redraw } from '../rule.js';

export const evidenceMissing: ChangeRule = {
  id: 'evidence.missing',
  severity: 'error',
  when: "A changed Module has risk `mid`, the declaration has no `Evidence`, and the author is not one of the policy's bots. Outside the Action it is a note.",
  why: 'The project asked that changes to this Module say how they were tested.',
  fix: "Add an `Evidence:` line to the pull request's body, or run `writeset declare --add --evidence TEXT`.",
  check({ policy, changedModules, declaration, gate }) {
    if (declaration.evidence !== null || (gate && botGlobs(policy, gate.author))) return [];
    return changedModules
      .filter((module) => modulePolicy(policy, module)?.risk === 'mid')
      .map((module) => ({
        subject: module,
        modules: [module],
        severity: gate ? 'error' : 'note',
        message: `${shortName(module)} has risk mid, so its pull request needs evidence`,
        remedies: [redraw('add a line "Evidence: " to the description, followed by how the change was tested')],
      }));
  },
};
