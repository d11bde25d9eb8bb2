import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { participations } from '../joining.js';
import { edit, type StructureRule } from '../rule.js';

const OPPOSITES = new Map([
  ['provided', 'required'],
  ['required', 'provided'],
]);

export const participatesComplementary: StructureRule = {
  id: 'CHK.participates.complementary',
  severity: 'error',
  when: "A Module's peer in a contract does not declare the opposite role and name it back.",
  why: 'A contract has two sides, and a change to it must reach both.',
  fix: "Add the matching item to the peer's `participates`, or correct `role` or `peer`.",
  reads: [],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const all = participations(specs);
    const sides = new Set(all.map(({ module, contract, role, peer }) => [module, contract, role, peer].join('\0')));
    return all.flatMap(({ module, contract, role, peer, place }) => {
      const opposite = OPPOSITES.get(role) ?? 'the opposite role';
      const isInternal = specs.modules.has(peer) || peer.startsWith('module.');
      if (!isInternal || sides.has([peer, contract, opposite, module].join('\0'))) return [];
      return {
        place,
        subject: contract,
        modules: [module, peer],
        message: `${shortName(module)} has ${contract} as ${role}, and its peer ${shortName(peer)} does not have it as ${opposite}: both must be in the change`,
        remedies: [edit(`add the matching item to the "participates" of ${shortName(peer)}, or correct this one`)],
      };
    });
  },
};
