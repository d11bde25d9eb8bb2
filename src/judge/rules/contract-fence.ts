import { specsOf } from '../comparison.js';
import { edit, type StructureRule } from '../rule.js';

export const contractFence: StructureRule = {
  id: 'CHK.contract.fence',
  severity: 'error',
  when: 'A `concorde-contract` fence is not closed, is not JSON, lacks one of its five fields, or has a `version` that is not a positive integer.',
  why: 'A contract that cannot be read cannot be compared, so its changes would go unseen.',
  fix: 'Give it `id`, `version`, `schema`, `semantics` and `example`, and close the fence.',
  reads: ['readings'],
  inspect: (snapshot) =>
    [...specsOf(snapshot).readings.values()].flatMap(({ path, fenceFaults }) =>
      fenceFaults.map(({ id, line, cause }) => ({
        place: { path, at: line },
        subject: id ?? undefined,
        message: `${id === null ? 'a contract fence' : `the fence of ${id}`} ${cause}`,
        remedies: [edit('make it a closed fence of JSON with "id", "version", "schema", "semantics" and "example"')],
      })),
    ),
};
