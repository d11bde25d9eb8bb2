// Requirements, scenarios, contracts and concepts that change, and those who rely on them.
import { groupBy } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { focusOf, specsOf } from '../comparison.js';
import { edit } from '../finding.js';
import { blockPlace } from '../places.js';
import type { ChangeRule, StructureRule } from '../rule.js';
import { mustJoin } from './joining.js';

export const promiseUndeclared: ChangeRule = {
  id: 'promise.undeclared',
  kind: 'promise',
  severity: 'error',
  when: '`Changed-Promises` is given and omits a requirement, scenario, contract or concept that was added, changed or removed.',
  why: 'Reviewers rely on the list. `Changed-Promises: none` vouches that no promise changes.',
  fix: 'Undo the edit to the promise, or add it to `Changed-Promises`.',
  check({ declaration: { changedPromises }, specDifference }) {
    const announced = new Set(changedPromises);
    return specDifference.promises
      .filter(({ id }) => changedPromises !== null && !announced.has(id.toLowerCase()))
      .map(({ id, change, place }) => ({
        place,
        subject: id,
        message: `${id} was ${change}, and Changed-Promises does not list it`,
        remedies: [
          edit('undo the edit to that promise'),
          { kind: 'declare', text: 'if the task means to change it, say so', fields: { changedPromises: [id] } },
        ],
      }));
  },
};

export const promiseUnchanged: ChangeRule = {
  id: 'promise.unchanged',
  kind: 'promise',
  severity: 'warning',
  when: '`Changed-Promises` lists a promise that did not change.',
  why: 'The work may be unfinished, or the identity mistyped.',
  fix: 'Make the change, or take the promise off the list.',
  check({ declaration, specDifference }) {
    const changed = new Set(specDifference.promises.map(({ id }) => id.toLowerCase()));
    return (declaration.changedPromises ?? [])
      .filter((id) => !changed.has(id))
      .map((id) => ({
        subject: id,
        message: `Changed-Promises lists ${id}, which did not change`,
        remedies: [edit('change it, or take it off the list')],
      }));
  },
};

export const reliesOnOwned: StructureRule = {
  id: 'CHK.relies-on.owned',
  kind: 'structure',
  severity: 'error',
  when: "A `relies_on` item is not a promise that the relation's target owns.",
  why: 'A promise cannot vanish or move while others rely on it: they must join the change.',
  fix: 'Keep the promise, or update each `relies_on` in the same change and declare those Modules.',
  reads: ['readings', 'concepts'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const broken = focusOf(snapshot).modules.flatMap((module) =>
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
      const joining = mustJoin(group);
      return group.map(({ module, target, promise, place }) => ({
        place,
        subject: promise,
        faults: [target],
        ...joining,
        message: `${shortName(module)} relies on ${promise}, which ${shortName(target)} does not own`,
        remedies: [edit('keep the promise where it was, or update "relies_on" in the same change')],
      }));
    });
  },
};
