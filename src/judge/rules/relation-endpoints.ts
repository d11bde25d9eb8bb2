import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { blockPlace } from '../places.js';
import { type Draft, edit, type StructureRule } from '../rule.js';

export const relationEndpoints: StructureRule = {
  id: 'CHK.relation.endpoints',
  severity: 'error',
  when: 'A `uses`, a `contains`, or a `module` or `document` inclusion has a target that does not exist.',
  why: 'Impact and context follow these relations, and a broken one drops a Module from both.',
  fix: 'Correct the target, or remove the relation.',
  reads: [],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const drafts: Draft[] = [];
    for (const module of specs.modules.values()) {
      const dangling = (key: string, index: number, target: string): void => {
        drafts.push({
          place: blockPlace(module, key, index, 'target'),
          subject: target,
          modules: [module.id],
          message: `${shortName(module.id)} ${key} ${target}, which does not exist`,
          remedies: [
            edit(`correct the target or remove the relation; ${shortName(module.id)} must be in the change for that`),
          ],
        });
      };
      for (const key of ['uses', 'contains'] as const) {
        for (const [index, { target }] of module.block[key].entries())
          if (!specs.modules.has(target)) dangling(key, index, target);
      }
      for (const { kind, target, index } of module.block.includes) {
        const absent =
          kind === 'module'
            ? !specs.modules.has(target)
            : kind === 'document' && specs.documentNamed(target) === undefined;
        if (absent) dangling('includes', index, target);
      }
    }
    return drafts;
  },
};
