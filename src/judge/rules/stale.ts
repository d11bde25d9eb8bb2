// Work that was written against promises which have changed since.
import { addTo, sortedUnique } from '../../model/collections.js';
import { reliedOn, termsOf } from '../../model/context.js';
import type { Specs } from '../../model/specs.js';
import { names } from '../../model/words.js';
import { edit } from '../finding.js';
import type { ChangeRule } from '../rule.js';

function promisesHeldBy(specs: Specs, id: string, withTerms: boolean): string[] {
  const module = specs.modules.get(id);
  if (!module) return [];
  const contracts = module.block.participates.map(({ contract }) => contract);
  return [...reliedOn(module), ...contracts, ...(withTerms ? termsOf(specs, module) : [])];
}

export const contextStale: ChangeRule = {
  id: 'context.stale',
  kind: 'input',
  severity: 'warning',
  when: 'Since the branch left the base branch, that changed or removed a promise which a changed Module relies on or participates in, or one of its Terms. Only a commit, a push and a pull request get it.',
  why: 'The work was written against the old promise. It may merge without a conflict, and still be wrong.',
  fix: 'Merge the base branch or rebase on it, and check the work against the promise as it is now.',
  readsBaseProgress: true,
  check({ baseProgress, changedModules, comparison }) {
    if (baseProgress === null) return [];
    const promises = baseProgress.promises.filter(({ change }) => change !== 'added');
    const withTerms = promises.some(({ kind }) => kind === 'concept');
    // Whoever removed a promise removed the references to it too, so those that the branch knew count as well.
    const versions = [baseProgress.seen, baseProgress.latest, comparison.head.specs ?? []].flat();
    const holders = new Map<string, string[]>();
    for (const module of changedModules)
      for (const specs of versions)
        for (const id of promisesHeldBy(specs, module, withTerms)) addTo(holders, id, module);
    return promises.flatMap(({ id, change, place }) => {
      const modules = sortedUnique(holders.get(id) ?? []);
      if (modules.length === 0) return [];
      const isInHead = change === 'changed' && comparison.unmerged === null;
      return {
        ...(isInHead && { place }),
        subject: id,
        modules,
        message: `since this branch left it, the base branch ${change} ${id}, on which ${names(modules)} ${modules.length === 1 ? 'depends' : 'depend'}`,
        remedies: [edit('merge the base branch or rebase on it, and check the work against what it says now')],
      };
    });
  },
};
