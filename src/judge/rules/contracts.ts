// Contracts, their versions and their participants.
import { groupBy, sortedUnique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import type { ReadingPromise } from '../../model/reading.js';
import { names } from '../../model/words.js';
import { focusOf, specsOf } from '../comparison.js';
import { edit } from '../finding.js';
import type { ChangeRule, StructureRule } from '../rule.js';
import { mustJoin, participations } from './joining.js';

export const contractUnversioned: ChangeRule = {
  id: 'contract.unversioned',
  kind: 'structure',
  severity: 'warning',
  when: "A contract's `schema` changed and its `version` did not.",
  why: 'Participants pin a version. With the same number, nothing makes them look at the new schema.',
  fix: 'Raise `version`, and move each participant to it in the same change.',
  check: ({ comparison, specDifference }) =>
    specDifference.definitions.flatMap(({ id, before, after }) => {
      const [was, is] = [before?.contract, after?.contract];
      if (!after || !was || !is || was.version !== is.version || was.schemaDigest === is.schemaDigest) return [];
      const modules = sortedUnique(
        participations(focusOf(comparison.head).modules)
          .filter(({ contract }) => contract === id)
          .map(({ module }) => module),
      );
      return {
        place: { path: after.reading, at: after.line },
        subject: id,
        modules,
        message: `the schema of ${id} changed, and its version is still ${is.version}`,
        remedies: [
          edit(
            `raise its version${modules.length > 0 ? `, here and in the "participates" of ${names(modules, Number.POSITIVE_INFINITY)}` : ''}`,
          ),
        ],
      };
    }),
};

export const participatesVersion: StructureRule = {
  id: 'CHK.participates.version',
  kind: 'structure',
  severity: 'error',
  when: 'A Module participates in a contract that does not exist, or at another version than the contract has.',
  why: "A contract's version cannot move without its participants.",
  fix: 'Move every participant to the new version in the same change, and declare them.',
  reads: ['readings'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const contractsNamed = (id: string): readonly ReadingPromise[] =>
      specs.definitionsOf(id).filter(({ kind }) => kind === 'contract');
    const broken = participations(focusOf(snapshot).modules).filter(
      ({ contract, version }) => !contractsNamed(contract).some((promise) => promise.contract?.version === version),
    );
    return [...groupBy(broken, ({ contract }) => contract)].flatMap(([contract, group]) => {
      const joining = mustJoin(group);
      const [defined] = contractsNamed(contract);
      const state = defined ? `is at version ${defined.contract?.version ?? 'none'}` : 'does not exist';
      return group.map(({ module, version, place }) => ({
        place,
        subject: contract,
        faults: [String(version)],
        ...joining,
        message: `${shortName(module)} participates in version ${version} of ${contract}, which ${state}`,
        related: defined ? [{ path: defined.reading, at: defined.line, message: 'defines it' }] : [],
        remedies: [edit('update "participates" in the same change, or put the contract back')],
      }));
    });
  },
};

const OPPOSITES = new Map([
  ['provided', 'required'],
  ['required', 'provided'],
]);

export const participatesComplementary: StructureRule = {
  id: 'CHK.participates.complementary',
  kind: 'structure',
  severity: 'error',
  when: "A Module's peer in a contract does not declare the opposite role and name it back.",
  why: 'A contract has two sides, and a change to it must reach both.',
  fix: "Add the matching item to the peer's `participates`, or correct `role` or `peer`.",
  reads: [],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const all = participations(focusOf(snapshot).modules);
    const sides = new Set(all.map(({ module, contract, role, peer }) => [module, contract, role, peer].join('\0')));
    return all.flatMap(({ module, contract, role, peer, place }) => {
      const opposite = OPPOSITES.get(role) ?? 'the opposite role';
      const isInternal = specs.modules.has(peer) || peer.startsWith('module.');
      if (!isInternal || sides.has([peer, contract, opposite, module].join('\0'))) return [];
      return {
        place,
        subject: contract,
        faults: [`${role} ${peer}`],
        modules: [module, peer],
        message: `${shortName(module)} has ${contract} as ${role}, and its peer ${shortName(peer)} does not have it as ${opposite}: both must be in the change`,
        remedies: [
          edit(
            OPPOSITES.has(role)
              ? `add the matching item to the "participates" of ${shortName(peer)}, or correct this one`
              : 'set "role" to "provided" or "required"',
          ),
        ],
      };
    });
  },
};

export const contractFence: StructureRule = {
  id: 'CHK.contract.fence',
  kind: 'structure',
  severity: 'error',
  when: 'A `concorde-contract` fence has its language misspelled, is not closed, is not JSON, lacks one of its five fields, has a `version` that is not a positive integer, or has an example that does not satisfy its schema. `pattern` and `format` are not evaluated, and a `$ref` must stay inside the schema.',
  why: 'A contract that cannot be read cannot be compared, so its changes would go unseen.',
  fix: 'Give it `id`, `version`, `schema`, `semantics` and `example`, and close the fence. Make the example one that the schema accepts.',
  reads: ['readings'],
  inspect: (snapshot) =>
    focusOf(snapshot).readings.flatMap(({ path, fenceFaults }) =>
      fenceFaults.map(({ id, line, cause, faults, remedy }) => ({
        faults,
        place: { path, at: line },
        subject: id ?? undefined,
        message: `${id === null ? 'a contract fence' : `the fence of ${id}`} ${cause}`,
        remedies: [
          edit(remedy ?? 'make it a closed fence of JSON with "id", "version", "schema", "semantics" and "example"'),
        ],
      })),
    ),
};
