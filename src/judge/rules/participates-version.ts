import { groupBy } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import type { ReadingPromise } from '../../model/reading.js';
import { specsOf } from '../comparison.js';
import { mustJoin, participations } from '../joining.js';
import { edit, type StructureRule } from '../rule.js';

export const participatesVersion: StructureRule = {
  id: 'CHK.participates.version',
  severity: 'error',
  when: 'A Module participates in a contract that does not exist, or at another version than the contract has.',
  why: "A contract's version cannot move without its participants.",
  fix: 'Move every participant to the new version in the same change, and declare them.',
  reads: ['readings'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const contractsNamed = (id: string): readonly ReadingPromise[] =>
      specs.definitionsOf(id).filter(({ kind }) => kind === 'contract');
    const broken = participations(specs).filter(
      ({ contract, version }) => !contractsNamed(contract).some((promise) => promise.contract?.version === version),
    );
    return [...groupBy(broken, ({ contract }) => contract)].flatMap(([contract, group]) => {
      const { modules, clause } = mustJoin(group);
      const [defined] = contractsNamed(contract);
      const state = defined ? `is at version ${defined.contract?.version ?? 'none'}` : 'does not exist';
      return group.map(({ module, version, place }) => ({
        place,
        subject: contract,
        modules,
        message: `${shortName(module)} participates in version ${version} of ${contract}, which ${state}: ${clause}`,
        related: defined ? [{ path: defined.reading, at: defined.line, message: 'defines it' }] : [],
        remedies: [edit('update "participates" in the same change, or put the contract back')],
      }));
    });
  },
};
