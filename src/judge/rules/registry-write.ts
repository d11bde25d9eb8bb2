import { type ChangeRule, DECLARE_PROJECT } from '../rule.js';
import { draftsFor } from '../write-table.js';

export const registryWrite: ChangeRule = {
  id: 'registry.write',
  severity: 'error',
  when: 'The registry is deleted, a Module is added, removed or moved, or a key beside `modules` changes, in a change that is not `project`.',
  why: 'The set of Modules belongs to no Module. Any change may still refresh the mirror.',
  fix: "Declare `Task-Type: project`, or leave the registry's list as it was.",
  check: (judged) =>
    draftsFor(judged, 'registry.write', ({ cause }) => ({
      message: `${cause}, which only a project-level change may do`,
      remedies: [
        {
          ...DECLARE_PROJECT,
          text: 'if that is meant, declare a project-level change, which may also write the other files (an operator must approve it)',
        },
      ],
    })),
};
