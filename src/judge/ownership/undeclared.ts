// What the rules about Modules that the declaration lacks have in common.
import { writesAnything } from '../../declaration/declaration.js';
import { sortedUnique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { names } from '../../model/words.js';
import type { Facts } from '../facts.js';
import type { Remedy } from '../finding.js';
import type { ConceptChange } from '../spec-change.js';

export const declareModules = (modules: readonly string[]): Remedy => ({
  kind: 'declare',
  text: `if the task needs ${names(modules)}, declare ${modules.length > 1 ? 'them (their' : 'it (its'} reviewers will be asked)`,
  fields: { modules: modules.map(shortName) },
});

export interface StrayConcept {
  concept: ConceptChange;
  missing: string[];
}

/** Whether the glossary is judged by entry: it changed, and no earlier row has ruled on it. */
function judgesEntries({ comparison, changes, isProject, problems, declaration }: Facts): boolean {
  const changed = changes.some(({ role }) => role === 'glossary');
  return (
    changed &&
    writesAnything(declaration.taskTypes) &&
    !isProject &&
    problems.length === 0 &&
    comparison.situation.kind === 'change'
  );
}

/** The changed glossary entries with an owner, in either tree, that is not declared. */
export function strayConcepts(facts: Facts): StrayConcept[] {
  if (!judgesEntries(facts)) return [];
  return facts.specDifference.concepts.flatMap((concept) => {
    const owners = [concept.before, concept.after].flatMap((version) => version?.owner ?? []);
    const missing = sortedUnique(owners).filter((owner) => !facts.declared.has(owner));
    return missing.length > 0 ? [{ concept, missing }] : [];
  });
}
