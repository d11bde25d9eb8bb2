import { shortName } from '../../model/identity.js';
import { type ChangeRule, redraw } from '../rule.js';

export const declarationUnused: ChangeRule = {
  id: 'declaration.unused',
  severity: 'note',
  when: 'A declared Module is not one that the change writes.',
  why: 'A declaration that is wider than the change lets a later stray edit through.',
  fix: 'Drop the Module, unless more work is coming.',
  check({ declaration, changedModules, problems }) {
    const changed = new Set(changedModules);
    return declaration.modules
      .filter((module) => problems.length === 0 && !changed.has(module))
      .map((module) => ({
        subject: module,
        modules: [module],
        message: `${shortName(module)} is declared, and the change writes nothing of it`,
        remedies: [redraw('drop it from the declaration, unless more work is coming')],
      }));
  },
};
