// Documents, their owners and the identities that they define.
import { isIdentity, shortName } from '../../model/identity.js';
import { metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import { names } from '../../model/words.js';
import { focusOf, type Snapshot, specsOf } from '../comparison.js';
import type { FindingDetails, Place } from '../finding.js';
import { edit } from '../finding.js';
import { blockPlace, conceptPlace, ownerPlace, ownsPlace } from '../places.js';
import type { StructureRule } from '../rule.js';

export const documentPair: StructureRule = {
  id: 'CHK.document.pair',
  kind: 'structure',
  severity: 'error',
  when: 'An owned reading is missing or is not a regular file, or its metadata names another owner.',
  why: 'A document is a reading and its metadata, under one owner.',
  fix: 'Restore the reading or take it out of `owns`, or correct `document.owner`.',
  reads: ['readings'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const findings: FindingDetails[] = [];
    for (const module of focusOf(snapshot).modules) {
      const name = shortName(module.id);
      for (const reading of module.documents) {
        const about = { subject: reading, modules: [module.id] };
        const owner = specs.metadata.get(reading)?.owner;
        if (!specs.readings.has(reading)) {
          const message = `${name} owns ${reading}, which does not exist as a regular file`;
          findings.push({
            ...about,
            place: ownsPlace(module, reading),
            message,
            remedies: [edit('restore the reading, or take it out of "owns"')],
          });
        }
        if (owner !== module.id) {
          const message = `${name} owns ${reading}, but its metadata names ${owner}`;
          findings.push({
            ...about,
            subject: module.id,
            place: ownerPlace(reading),
            message,
            remedies: [edit(`set "owner" to ${module.id}, or take the document out of its "owns"`)],
          });
        }
      }
    }
    return findings;
  },
};

export const documentEntry: StructureRule = {
  id: 'CHK.document.entry',
  kind: 'structure',
  severity: 'error',
  when: "A Module does not own its main document, that document's path does not end in `module.md`, or another document has a `module` block.",
  why: "A Module's relations must have one home.",
  fix: 'List the main document in `owns`, and keep the `module` block in its metadata alone.',
  reads: [],
  inspect(snapshot) {
    const entries = focusOf(snapshot)
      .modules.filter(
        ({ mainDocument, block }) => !block.owns.includes(mainDocument) || !mainDocument.endsWith('module.md'),
      )
      .map((module) => ({
        place: blockPlace(module, 'owns'),
        subject: module.id,
        modules: [module.id],
        message: module.mainDocument.endsWith('module.md')
          ? `${shortName(module.id)} does not own its main document, ${module.mainDocument}`
          : `the main document of ${shortName(module.id)}, ${module.mainDocument}, is not named module.md`,
        remedies: [edit('give the Module a main document named module.md, and list it in "owns"')],
      }));
    const others = focusOf(snapshot)
      .metadata.filter(({ hasBlock, block }) => hasBlock && block === null)
      .map(({ reading, id }) => ({
        place: { path: metadataPath(reading), at: ['module'] },
        subject: id,
        message: `${reading} is not a Module's main document, and its metadata has a "module" block`,
        remedies: [edit('remove the block')],
      }));
    return [...entries, ...others];
  },
};

export const ownsUnique: StructureRule = {
  id: 'CHK.owns.unique',
  kind: 'structure',
  severity: 'error',
  when: 'A document has two owners.',
  why: 'Whoever owns a document may rewrite its promises, so there must be one.',
  fix: "Keep it in one Module's `owns`. The other can read it through `includes`.",
  reads: [],
  inspect: (snapshot) =>
    focusOf(snapshot).modules.flatMap((module) =>
      module.documents.flatMap((reading) => {
        const owners = snapshot.project.ownersAt(reading);
        if (owners.length < 2) return [];
        const message = `${reading} is owned by ${names(owners)}`;
        return {
          place: ownsPlace(module, reading),
          subject: reading,
          modules: owners,
          message,
          remedies: [edit('keep it in the "owns" of one Module')],
        };
      }),
    ),
};

const RENAME = edit('use lower-case letters, digits, dots and hyphens, and start with a letter');

/** Visits every definition of an identity. Its place is built only for the few that are reported. */
function eachNode(snapshot: Snapshot, visit: (id: string, place: () => Place) => void): void {
  const { modules, metadata, readings, concepts } = focusOf(snapshot);
  for (const { id, index } of modules) visit(id, () => ({ path: REGISTRY_PATH, at: ['modules', index, 'id'] }));
  for (const { id, reading, defines } of metadata) {
    visit(id, () => ({ path: metadataPath(reading), at: ['document', 'id'] }));
    for (const [index, defined] of defines.entries())
      visit(defined.id, () => ({ path: metadataPath(reading), at: ['defines', index, 'id'] }));
  }
  for (const { path, promises } of readings) for (const { id, line } of promises) visit(id, () => ({ path, at: line }));
  for (const { id, index } of concepts) visit(id, () => conceptPlace(specsOf(snapshot), index));
}

export const nodeId: StructureRule = {
  id: 'CHK.node.id',
  kind: 'structure',
  severity: 'error',
  when: 'An identity is malformed, or is defined twice.',
  why: 'Relations and links find their targets by identity.',
  fix: 'Rename it. An identity has lower-case letters, digits, dots and hyphens, and starts with a letter.',
  reads: ['readings', 'concepts'],
  inspect(snapshot) {
    const counts = new Map<string, number>();
    let isSound = true;
    eachNode(snapshot, (id) => {
      const count = (counts.get(id) ?? 0) + 1;
      counts.set(id, count);
      isSound &&= count === 1 && isIdentity(id);
    });
    if (isSound) return [];
    const findings: FindingDetails[] = [];
    eachNode(snapshot, (id, place) => {
      const count = counts.get(id) ?? 0;
      if (count > 1)
        findings.push({
          place: place(),
          subject: id,
          faults: isIdentity(id) ? ['repeated'] : ['repeated', 'malformed'],
          message: `${id} is defined ${count} times`,
          remedies: [edit('give each definition its own identity')],
        });
      else if (!isIdentity(id))
        findings.push({
          place: place(),
          subject: id,
          faults: ['malformed'],
          message: `"${id}" is not a well-formed identity`,
          remedies: [RENAME],
        });
    });
    return findings;
  },
};
