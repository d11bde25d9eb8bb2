// The glossary, and the links to its concepts.
import { groupBy } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { membersOf } from '../../model/paths.js';
import { names } from '../../model/words.js';
import { focusOf, specsOf } from '../comparison.js';
import type { FindingDetails, Place } from '../finding.js';
import { edit } from '../finding.js';
import { blockPlace, conceptPlace } from '../places.js';
import type { ChangeRule, StructureRule } from '../rule.js';
import { mustJoin } from './joining.js';

export const conceptRetired: ChangeRule = {
  id: 'concept.retired',
  kind: 'structure',
  severity: 'error',
  when: 'The change retires a concept, and leaves a document that links it untouched.',
  why: 'The document would go on teaching a term that the project has given up.',
  fix: 'Update each such document in the same change, and declare its Module.',
  check({ comparison, specDifference }) {
    const retired = new Set(
      specDifference.concepts.filter(({ before, after }) => after?.retired && !before?.retired).map(({ id }) => id),
    );
    if (retired.size === 0 || comparison.situation.kind !== 'change') return [];
    const changed = new Set(comparison.changes.map(({ path }) => path));
    const untouched = specsOf(comparison.head)
      .readings.mentioning([...retired])
      .filter(({ path }) => !membersOf(path).some((member) => changed.has(member)));
    return untouched.flatMap(({ path, links }) => {
      const modules = comparison.head.project.ownersAt(path);
      return links
        .filter(({ concept }) => retired.has(concept))
        .map(({ concept, line }) => ({
          place: { path, at: line },
          subject: concept,
          modules,
          message: `${concept} is retired, and ${path} still links it: ${names(modules)} must join the change`,
          remedies: [edit('remove or replace the link in this change')],
        }));
    });
  },
};

export const glossaryDeclared: StructureRule = {
  id: 'CHK.glossary.declared',
  kind: 'structure',
  severity: 'error',
  when: 'More than one Module declares a glossary, or the one that does has a parent.',
  why: "A project has one glossary, and it is the root's.",
  fix: 'Keep the `glossary` field in the root Module alone.',
  reads: [],
  inspect(snapshot) {
    const modules = focusOf(snapshot).modules;
    const declaring = modules.filter(({ block }) => block.glossary !== null);
    const children = new Set(modules.flatMap(({ block }) => block.contains.map(({ target }) => target)));
    const roots = declaring.filter(({ id }) => !children.has(id));
    return declaring
      .filter(({ id }) => children.has(id) || roots.length > 1)
      .map((module) => ({
        place: blockPlace(module, 'glossary'),
        subject: module.id,
        modules: [module.id],
        message: children.has(module.id)
          ? `${shortName(module.id)} declares a glossary, and has a parent`
          : `${names(roots.map(({ id }) => id))} each declare a glossary`,
        remedies: [edit('keep the "glossary" field in the root Module alone')],
      }));
  },
};

export const glossarySchema: StructureRule = {
  id: 'CHK.glossary.schema',
  kind: 'structure',
  severity: 'error',
  when: 'A glossary entry is out of order, lacks a required field, has one of the wrong shape, or names an owner that is not registered.',
  why: 'Sorted entries merge with few conflicts, and an entry with no real owner has nobody to review it.',
  fix: 'Sort the entries by `id`, and give each `id`, `title`, `owner`, `definition` and `explanation`.',
  reads: ['glossary'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const findings: FindingDetails[] = [];
    for (const { id, owner, malformed, index } of focusOf(snapshot).concepts) {
      const fault = (field: string, cause: string, remedy: string): void => {
        findings.push({
          faults: [`${field} ${field === 'owner' ? owner : remedy}`],
          place: conceptPlace(specs, index, field),
          subject: id,
          modules: [owner],
          message: `${id} ${cause}`,
          remedies: [edit(remedy)],
        });
      };
      const previous = specs.concepts.keys()[index - 1] ?? '';
      if (id < previous) fault('id', `is out of order: it follows ${previous}`, 'sort the entries by "id"');
      if (!id.startsWith('concept.')) fault('id', 'does not start with "concept."', 'rename it');
      if (!specs.modules.has(owner))
        fault('owner', `is owned by ${owner}, which is not registered`, 'set "owner" to the identity of a Module');
      for (const field of malformed) fault(field, `has no valid "${field}"`, `add or correct "${field}"`);
    }
    return findings;
  },
};

export const termLink: StructureRule = {
  id: 'CHK.term.link',
  kind: 'structure',
  severity: 'error',
  when: 'A term link, in a reading or a definition, names a concept that does not exist.',
  why: 'A concept cannot vanish while documents use it: their Modules must join the change.',
  fix: 'Correct or remove the link, or keep the concept.',
  reads: ['readings', 'glossary'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const broken: { concept: string; from: string; module: string; place: Place }[] = [];
    for (const { path, links } of focusOf(snapshot).readings) {
      for (const { concept, line } of links) {
        if (specs.concepts.has(concept)) continue;
        const [owner] = snapshot.project.documentAt(path)?.owners ?? [];
        if (owner) broken.push({ concept, from: path, module: owner.id, place: { path, at: line } });
      }
    }
    for (const { id, owner, links, index } of focusOf(snapshot).concepts) {
      for (const concept of links) {
        if (!specs.concepts.has(concept))
          broken.push({
            concept,
            from: `the definition of ${id}`,
            module: owner,
            place: conceptPlace(specs, index, 'definition'),
          });
      }
    }
    return [...groupBy(broken, ({ concept }) => concept).values()].flatMap((group) => {
      const joining = mustJoin(group);
      return group.map(({ concept, from, place }) => ({
        place,
        subject: concept,
        faults: [from],
        ...joining,
        message: `${from} links ${concept}, which is not in the glossary`,
        remedies: [edit('correct or remove the link, or put the concept in the glossary')],
      }));
    });
  },
};
