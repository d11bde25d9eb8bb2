// Whom each changed file concerns by itself. The change's impact keeps only a Module's nearest route, so it cannot say.
import { groupBy } from '../../model/collections.js';
import type { Facts } from '../facts.js';
import { NO_SPEC_DIFFERENCE } from '../spec-change.js';
import { isGlobal } from './code-impact.js';
import { concernsOf, reachedBy } from './impact.js';

export interface FileImpact {
  /** From the top of the repository. */
  path: string;
  /** How many more files it stands for. */
  others: number;
  modules: string[];
  /** Besides those, nearest first. */
  concerns: string[];
  /** Whether it concerns every other Module too. */
  isGlobal: boolean;
}

/** At most `most`. With more files than that, one stands for all that require the same Modules. */
export function fileImpacts(facts: Facts, most: number): FileImpact[] {
  if (facts.comparison.situation.kind === 'unreadable') return [];
  const written = facts.changes.filter(
    (claimed) => (claimed.role !== 'open' && claimed.role !== 'registry') || isGlobal(facts, claimed),
  );
  const groups = groupBy(written, (claimed) => (written.length > most ? claimed.modules.join() : claimed));
  return [...groups.values()].slice(0, most).flatMap((changes) => {
    const [first] = changes;
    const concepts = changes.some(({ role }) => role === 'glossary') ? facts.specDifference.concepts : [];
    const impact = reachedBy(concernsOf({ ...facts, changes, specDifference: { ...NO_SPEC_DIFFERENCE, concepts } }));
    if (!first || impact.length === 0) return [];
    const concerns = impact.filter(({ distance, global }) => distance > 0 && !global).map(({ module }) => module);
    const path = facts.comparison.root + first.change.path;
    return [
      {
        path,
        others: changes.length - 1,
        modules: first.modules,
        concerns,
        isGlobal: impact.some(({ global }) => global),
      },
    ];
  });
}
