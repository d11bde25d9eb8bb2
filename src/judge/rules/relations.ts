// The relations between Modules.
import { groupBy, repeats, unique } from '../../model/collections.js';
import { stronglyConnected } from '../../model/graph.js';
import { shortName } from '../../model/identity.js';
import { names } from '../../model/words.js';
import { specsOf } from '../comparison.js';
import type { FindingDetails } from '../finding.js';
import { edit } from '../finding.js';
import { blockPlace } from '../places.js';
import type { StructureRule } from '../rule.js';

export const relationEndpoints: StructureRule = {
  id: 'CHK.relation.endpoints',
  kind: 'structure',
  severity: 'error',
  when: 'A `uses`, a `contains`, or a `module` or `document` inclusion has a target that does not exist.',
  why: 'Impact and context follow these relations, and a broken one drops a Module from both.',
  fix: 'Correct the target, or remove the relation.',
  reads: [],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const findings: FindingDetails[] = [];
    for (const module of specs.modules.values()) {
      const dangling = (key: string, index: number, target: string): void => {
        findings.push({
          place: blockPlace(module, key, index, 'target'),
          subject: target,
          faults: [key],
          modules: [module.id],
          message: `${shortName(module.id)} ${key} ${target}, which does not exist`,
          remedies: [
            edit(`correct the target or remove the relation; ${shortName(module.id)} must be in the change for that`),
          ],
        });
      };
      for (const key of ['uses', 'contains'] as const) {
        for (const [index, { target }] of module.block[key].entries())
          if (!specs.modules.has(target)) dangling(key, index, target);
      }
      for (const { kind, target, index } of module.block.includes) {
        const absent =
          kind === 'module'
            ? !specs.modules.has(target)
            : kind === 'document' && specs.documentNamed(target) === undefined;
        if (absent) dangling('includes', index, target);
      }
    }
    return findings;
  },
};

export const containsAcyclic: StructureRule = {
  id: 'CHK.contains.acyclic',
  kind: 'structure',
  severity: 'error',
  when: 'A Module contains itself, directly or through others.',
  why: 'Composition is a forest. Only `uses` may form cycles.',
  fix: 'Remove one `contains` of the cycle, or make it a `uses`.',
  reads: [],
  inspect(snapshot) {
    const { modules } = specsOf(snapshot);
    const componentOf = stronglyConnected(
      new Map([...modules].map(([id, { block }]) => [id, block.contains.map(({ target }) => target)])),
    );
    return [...modules.values()].flatMap((module) =>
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
    const edges = [...specsOf(snapshot).modules.values()].flatMap((parent) =>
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
    [...specsOf(snapshot).modules.values()].flatMap((module) => {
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
    [...specsOf(snapshot).modules.values()].flatMap((module) =>
      repeats(module.block.uses.entries(), ([, { target }]) => target).map(([index, { target }]) => ({
        place: blockPlace(module, 'uses', index, 'target'),
        subject: target,
        modules: [module.id],
        message: `${shortName(module.id)} uses ${shortName(target)} twice`,
        remedies: [edit('merge the two relations into one')],
      })),
    ),
};
