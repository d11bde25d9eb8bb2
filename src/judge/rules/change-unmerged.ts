import { type ChangeRule, edit } from '../rule.js';

export const changeUnmerged: ChangeRule = {
  id: 'change.unmerged',
  severity: 'note',
  when: 'A commit could not be merged into the base branch, because it conflicts or Git is older than 2.38, so it was compared with its merge base.',
  why: "The pull request is judged on the merge, under the base branch's present ownership, and its verdict may differ.",
  fix: 'Merge the base branch or rebase on it, or upgrade Git.',
  check({ comparison: { unmerged } }) {
    if (unmerged === null) return [];
    const cause =
      unmerged === 'conflict'
        ? 'the commit conflicts with the base branch'
        : 'Git before 2.38 cannot merge without a checkout';
    return [
      {
        message: `${cause}, so it was compared with its merge base`,
        remedies: [edit('merge the base branch or rebase on it, to judge what will land')],
      },
    ];
  },
};
