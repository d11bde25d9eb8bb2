import { shortName } from '../../model/identity.js';
import { type ChangeRule, type Remedy, redraw } from '../rule.js';

export const declarationTooWide: ChangeRule = {
  id: 'declaration.too-wide',
  severity: 'error',
  when: "The change declares more Modules than the policy's `maxModules`.",
  why: 'A declaration of everything bounds nothing, and a wide change is hard to review.',
  fix: 'Drop the Modules that the change does not write, or split it.',
  check({ declaration: { modules }, policy: { maxModules }, changedModules, stated }) {
    if (maxModules === null || modules.length <= maxModules) return [];
    const used = modules.filter((module) => changedModules.includes(module)).map(shortName);
    const remedy: Remedy =
      used.length > 0 && used.length <= maxModules
        ? {
            kind: 'declare',
            text: 'declare only the Modules that the change writes',
            fields: { ...stated, modules: used },
            replace: true,
          }
        : redraw('declare fewer Modules, and split the change if it needs them all');
    return [
      {
        modules,
        message: `this change declares ${modules.length} Modules, and the policy's maxModules is ${maxModules}`,
        remedies: [remedy],
      },
    ];
  },
};
