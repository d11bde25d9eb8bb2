import { groupBy } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { mustJoin } from '../joining.js';
import { blockPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const reliesOnOwned: StructureRule = {
  id: 'CHK.relies-on.owned',
  severity: 'error',
  when: "A `relies_on` item is not a promise that the relation's target owns.",
  why: 'A promise cannot vanish or move while others rely on it: they must join the change.',
  fix: 'Keep the promise, or update each `relies_on` in the same change and declare those Modules.',
  reads: ['readings', 'concepts'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const broken = [...specs.modules.values()].flatMap((module) =>
      (['uses', 'contains'] as const).flatMap((key) =>
        module.block[key].flatMap(({ target, reliesOn }, index) =>
          (reliesOn ?? []).flatMap((promise, item) =>
            !specs.modules.has(target) || specs.ownersOf(promise).includes(target)
              ? []
              : { module: module.id, target, promise, place: blockPlace(module, key, index, 'relies_on', item) },
          ),
        ),
      ),
    );
    return [...groupBy(broken, ({ promise }) => promise).values()].flatMap((group) => {
      const { modules, clause } = mustJoin(group);
      return group.map(({ module, target, promise, place }) => ({
        place,
        subject: promise,
        modules,
        message: `${shortName(module)} relies on ${promise}, which ${shortName(target)} does not own: ${clause}`,
        remedies: [edit('keep the promise where it was, or update "relies_on" in the same change')],
      }));
    });
  },
};
