// A promise cannot change without those who depend on it. These helpers name them.
import { sortedUnique } from '../../model/collections.js';
import type { Participation } from '../../model/spec-files.js';
import type { Specs } from '../../model/specs.js';
import { names } from '../../model/words.js';
import type { Place } from '../finding.js';
import { blockPlace } from '../places.js';

const MOST_NAMED = 200;

export const participations = (specs: Specs): (Participation & { module: string; place: Place })[] =>
  [...specs.modules.values()].flatMap((module) =>
    module.block.participates.map((item, index) => ({
      ...item,
      module: module.id,
      place: blockPlace(module, 'participates', index),
    })),
  );

/** Every Module with a broken reference to one promise, and the words that say so. */
export function mustJoin(references: readonly { module: string }[]): { modules: string[]; clause: string } {
  const modules = sortedUnique(references.map(({ module }) => module));
  return { modules, clause: `${names(modules, MOST_NAMED)} must join the change` };
}
