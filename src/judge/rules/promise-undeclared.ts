import { type ChangeRule, edit } from '../rule.js';

export const promiseUndeclared: ChangeRule = {
  id: 'promise.undeclared',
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
