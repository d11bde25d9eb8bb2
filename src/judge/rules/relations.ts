// The relations between Modules.
import { groupBy, repeats, unique } from '../../model/collections.js';
import { stronglyConnected } from '../../model/graph.js';
import { shortName } from '../../model/identity.js';
import { names } from '../../model/words.js';
import { focusOf } from '../comparison.js';
import { edit } from '../finding.js';
import { blockPlace } from '../places.js';
import type { StructureRule } from '../rule.js';

export const containsAcyclic: StructureRule = {
  id: 'CHK.contains.acyclic',
  kind: 'structure',
  severity: 'error',
  when: 'A Module contains itself, directly or through others.',
  why: 'Composition is a forest. Only `uses` may form cycles.',
  fix: 'Remove one `contains` of the cycle, or make it a `uses`.',
  reads: [],
  inspect(snapshot) {
    const { modules } = focusOf(snapshot);
    const componentOf = stronglyConnected(
      new Map(modules.map(({ id, block }) => [id, block.contains.map(({ target }) => target)])),
    );
    return modules.flatMap((module) =>
      module.block.contains.flatMap(({ target }, index) => {
        if (componentOf.get(target) !== componentOf.get(module.id)) return [];
        const name = shortName(module.id);
        return {
          place: blockPlace(module, 'contains', index, 'target'),
          subject: target,
          modules: [module.id],
          message:
            target === module.id
              ? `${name} contains itself`
              : `${name} contains ${shortName(target)}, which in turn contains ${name}`,
          remedies: [edit('remove one "contains" of the cycle')],
        };
      }),
    );
  },
};

export const containsSingleParent: StructureRule = {
  id: 'CHK.contains.single-parent',
  kind: 'structure',
  severity: 'error',
  when: 'Two Modules contain the same one.',
  why: 'Composition is a forest: a Module has one parent at most.',
  fix: 'Keep one `contains`, and make the other a `uses`.',
  reads: [],
  inspect(snapshot) {
    const edges = focusOf(snapshot).modules.flatMap((parent) =>
      parent.block.contains.map(({ target }, index) => ({ parent, target, index })),
    );
    return [...groupBy(edges, ({ target }) => target).values()].flatMap((group) => {
      const parents = unique(group.map(({ parent }) => parent.id));
      if (parents.length < 2) return [];
      return group.map(({ parent, target, index }) => ({
        place: blockPlace(parent, 'contains', index, 'target'),
        subject: target,
        modules: parents,
        message: `${shortName(target)} is contained by ${names(parents)}`,
        remedies: [edit('keep one "contains", and make the other a "uses"')],
      }));
    });
  },
};

export const usesNoSelf: StructureRule = {
  id: 'CHK.uses.no-self',
  kind: 'structure',
  severity: 'error',
  when: 'A Module uses itself.',
  why: 'A Module already reads its own documents, so the relation is a mistake for another target.',
  fix: 'Remove the relation, or correct its target.',
  reads: [],
  inspect: (snapshot) =>
    focusOf(snapshot).modules.flatMap((module) => {
      const index = module.block.uses.findIndex(({ target }) => target === module.id);
      if (index === -1) return [];
      const message = `${shortName(module.id)} uses itself`;
      return {
        place: blockPlace(module, 'uses', index, 'target'),
        subject: module.id,
        modules: [module.id],
        message,
        remedies: [edit('remove the relation')],
      };
    }),
};

export const usesUnique: StructureRule = {
  id: 'CHK.uses.unique',
  kind: 'structure',
  severity: 'error',
  when: 'A Module uses the same one twice.',
  why: 'Two relations could disagree on what is relied on.',
  fix: 'Merge them into one, with the `relies_on` of both.',
  reads: [],
  inspect: (snapshot) =>
    focusOf(snapshot).modules.flatMap((module) =>
      repeats(module.block.uses.entries(), ([, { target }]) => target).map(([index, { target }]) => ({
        place: blockPlace(module, 'uses', index, 'target'),
        subject: target,
        modules: [module.id],
        message: `${shortName(module.id)} uses ${shortName(target)} twice`,
        remedies: [edit('merge the two relations into one')],
      })),
    ),
};
