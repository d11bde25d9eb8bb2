import { shortName } from '../../model/identity.js';
import { metadataPath } from '../../model/paths.js';
import { specsOf } from '../comparison.js';
import { blockPlace } from '../places.js';
import { edit, type StructureRule } from '../rule.js';

export const documentEntry: StructureRule = {
  id: 'CHK.document.entry',
  severity: 'error',
  when: "A Module does not own its entry, the entry's path does not end in `module.md`, or another document has a `module` block.",
  why: "A Module's relations must have one home.",
  fix: "List the entry in `owns`, and keep the `module` block in the entry's metadata alone.",
  reads: [],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const entries = [...specs.modules.values()]
      .filter(({ entry, block }) => !block.owns.includes(entry) || !entry.endsWith('module.md'))
      .map((module) => ({
        place: blockPlace(module, 'owns'),
        subject: module.id,
        modules: [module.id],
        message: module.entry.endsWith('module.md')
          ? `${shortName(module.id)} does not own its entry, ${module.entry}`
          : `the entry of ${shortName(module.id)}, ${module.entry}, is not named module.md`,
        remedies: [edit('give the Module an entry named module.md, and list it in "owns"')],
      }));
    const others = specs.declarations.metadata
      .filter(({ hasBlock, block }) => hasBlock && block === null)
      .map(({ reading, id }) => ({
        place: { path: metadataPath(reading), at: ['module'] },
        subject: id,
        message: `${reading} is not a Module's entry, and its metadata has a "module" block`,
        remedies: [edit('remove the block')],
      }));
    return [...entries, ...others];
  },
};
