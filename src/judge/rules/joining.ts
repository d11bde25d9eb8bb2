// A promise cannot change without those who depend on it. These helpers name them.
import { sortedUnique } from '../../model/collections.js';
import type { Participation, RegisteredModule } from '../../model/spec-files.js';
import { names } from '../../model/words.js';
import type { Finding, Place } from '../finding.js';
import { blockPlace } from '../places.js';

const MOST_NAMED = 200;

export const participations = (
  modules: readonly RegisteredModule[],
): (Participation & { module: string; place: Place })[] =>
  modules.flatMap((module) =>
    module.block.participates.map((item, index) => ({
      ...item,
      module: module.id,
      place: blockPlace(module, 'participates', index),
    })),
  );

/** Every Module with a broken reference to one thing, as the fields of a finding. */
export const mustJoin = (references: readonly { module: string }[]): { modules: string[]; mustJoin: true } => ({
  modules: sortedUnique(references.map(({ module }) => module)),
  mustJoin: true,
});

/** Only a change can be joined, and only by the Modules that it does not declare. */
export function withJoiners(finding: Finding, declared: ReadonlySet<string>): Finding {
  const joiners = finding.mustJoin ? (finding.modules ?? []).filter((module) => !declared.has(module)) : [];
  return joiners.length === 0
    ? finding
    : { ...finding, message: `${finding.message}: ${names(joiners, MOST_NAMED)} must join the change` };
}
