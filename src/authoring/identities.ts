import { firstFree } from '../model/naming.js';
import type { Specs } from '../model/specs.js';

/** Hands out identities that nothing in the project has, and none twice. */
export function identitySource(specs: Specs): (wanted: string) => string {
  const taken = new Set([
    ...specs.modules.keys(),
    ...specs.concepts.keys(),
    ...specs.files.metadata.flatMap(({ id, defines }) => [id, ...defines.map((defined) => defined.id)]),
  ]);
  return (wanted) => {
    const id = firstFree([wanted], (candidate) => taken.has(candidate));
    taken.add(id);
    return id;
  };
}
