import { shortName } from '../../model/identity.js';
import { specsOf } from '../comparison.js';
import { blockPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';
import { names } from '../words.js';

export const glossaryDeclared: StructureRule = {
  id: 'CHK.glossary.declared',
  severity: 'error',
  when: 'More than one Module declares a glossary, or the one that does has a parent.',
  why: "A project has one glossary, and it is the root's.",
  fix: 'Keep the `glossary` field in the root Module alone.',
  reads: [],
  inspect(snapshot) {
    const modules = [...specsOf(snapshot).modules.values()];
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
