import { type ChangeRule, edit } from '../rule.js';

export const promiseUnchanged: ChangeRule = {
  id: 'promise.unchanged',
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
