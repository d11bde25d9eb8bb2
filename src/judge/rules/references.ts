// What one Module's specs name of another's: it must exist, and be among what the Module reads.
import { groupBy, unique } from '../../model/collections.js';
import { specOf } from '../../model/context.js';
import { shortName } from '../../model/identity.js';
import { metadataPath } from '../../model/paths.js';
import type { Concept, ConceptReference, RegisteredModule } from '../../model/spec-files.js';
import type { Specs } from '../../model/specs.js';
import { listed } from '../../model/words.js';
import { focusOf, specsOf } from '../comparison.js';
import { edit, type FindingDetails, type Place } from '../finding.js';
import { blockPlace, conceptPlace } from '../places.js';
import type { StructureRule } from '../rule.js';
import { mustJoin } from './joining.js';

type NodeKind = 'Module' | 'document' | 'concept' | 'realization';

interface Reference {
  /** The Module that must be in a change to correct it. */
  module: string;
  /** What makes it, and how. */
  source: string;
  verb: string;
  target: string;
  kinds: readonly NodeKind[];
  place(): Place;
}

const CONCEPT_TARGETS: Record<ConceptReference['field'], readonly NodeKind[]> = {
  narrows: ['concept'],
  supersedes: ['concept'],
  contrasts: ['concept', 'Module'],
  relates: ['concept', 'realization', 'Module'],
};

const VERBS = { narrows: 'narrows', supersedes: 'supersedes', contrasts: 'contrasts with', relates: 'relates to' };

const EXISTS: Record<NodeKind, (specs: Specs, id: string) => boolean> = {
  Module: (specs, id) => specs.modules.has(id),
  document: (specs, id) => specs.documentNamed(id) !== undefined,
  concept: (specs, id) => specs.concepts.has(id),
  realization: (specs, id) => specs.homeOfRealization(id) !== undefined,
};

/** The `relates` of a Module's documents. */
const relatesOf = (specs: Specs, { id, documents }: RegisteredModule): Reference[] =>
  documents.flatMap((reading) =>
    (specs.metadata.get(reading)?.relates ?? []).map(({ target, index }) => ({
      module: id,
      source: shortName(id),
      verb: VERBS.relates,
      target,
      kinds: CONCEPT_TARGETS.relates,
      place: () => ({ path: metadataPath(reading), at: ['relations', index, 'target'] }),
    })),
  );

function referencesOf(specs: Specs, module: RegisteredModule): Reference[] {
  const { id, block } = module;
  const inBlock = (verb: string, index: number, target: string, kind: NodeKind): Reference => ({
    module: id,
    source: shortName(id),
    verb,
    target,
    kinds: [kind],
    place: () => blockPlace(module, verb, index, 'target'),
  });
  return [
    ...block.uses.map(({ target }, index) => inBlock('uses', index, target, 'Module')),
    ...block.contains.map(({ target }, index) => inBlock('contains', index, target, 'Module')),
    ...block.includes.flatMap(({ kind, target, index }) =>
      kind === 'module' || kind === 'document'
        ? inBlock('includes', index, target, kind === 'module' ? 'Module' : kind)
        : [],
    ),
    ...relatesOf(specs, module),
  ];
}

const conceptReferences = (specs: Specs, concepts: readonly Concept[]): Reference[] =>
  concepts.flatMap(({ id, owner, index, references }) =>
    references.map(({ field, target }) => ({
      module: owner,
      source: id,
      verb: VERBS[field],
      target,
      kinds: CONCEPT_TARGETS[field],
      place: () => conceptPlace(specs, index, field),
    })),
  );

export const relationEndpoints: StructureRule = {
  id: 'CHK.relation.endpoints',
  kind: 'structure',
  severity: 'error',
  when: "A relation's target does not exist, or is of the wrong kind. `uses` and `contains` name a Module, and an inclusion a Module or a document. `narrows` and `supersedes` name a concept, and `contrasts` a concept or a Module. `relates`, in the glossary or in metadata, names a concept, a realization or a Module.",
  why: 'Impact and context follow these relations, and a broken one drops a Module from both.',
  fix: 'Keep the target, or correct or remove each relation in the same change and declare those Modules.',
  reads: ['concepts'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const isBroken = ({ target, kinds }: Reference): boolean => !kinds.some((kind) => EXISTS[kind](specs, target));
    const broken = [
      ...focusOf(snapshot).modules.flatMap((module) => referencesOf(specs, module).filter(isBroken)),
      ...conceptReferences(specs, focusOf(snapshot).concepts).filter(isBroken),
    ];
    return [...groupBy(broken, ({ target }) => target)].flatMap(([target, group]) => {
      const joining = mustJoin(group);
      const isOtherKind =
        Object.values(EXISTS).some((exists) => exists(specs, target)) || specs.definitionsOf(target).length > 0;
      return group.map(({ source, verb, kinds, place }) => ({
        place: place(),
        subject: target,
        faults: [specs.concepts.has(source) ? `${source} ${verb}` : verb],
        ...joining,
        message: `${source} ${verb} ${target}, which ${isOtherKind ? `is not a ${listed(kinds).replace(' and ', ' or ')}` : 'does not exist'}`,
        remedies: [edit('keep the target, or correct or remove the relation in the same change')],
      }));
    });
  },
};

interface Need {
  target: string;
  verb: string;
  /** Any one of these documents will do. None if the target does not exist, which another rule reports. */
  homes: readonly string[];
  place: Place;
}

/** What a Module's relations need it to read. */
function needsOf(specs: Specs, module: RegisteredModule): Need[] {
  const contracts = module.block.participates.map(({ contract }, index) => ({
    target: contract,
    verb: 'participates in',
    homes: specs.definitionsOf(contract).map(({ reading }) => reading),
    place: blockPlace(module, 'participates', index, 'contract'),
  }));
  const related = relatesOf(specs, module).map(({ target, verb, place }) => ({
    target,
    verb,
    homes: specs.modules.get(target)?.documents ?? [specs.homeOfRealization(target) ?? []].flat(),
    place: place(),
  }));
  return [...contracts, ...related].filter(({ homes }) => homes.length > 0);
}

/** The Modules whose documents a Module must go on reading. */
export const modulesNeededBy = (specs: Specs, module: RegisteredModule): string[] =>
  unique(needsOf(specs, module).flatMap(({ homes }) => homes.flatMap((home) => specs.metadata.get(home)?.owner ?? [])));

function howToRead(specs: Specs, { id, block }: RegisteredModule, { target, homes: [home = ''] }: Need): string {
  const { id: document = '', owner = '' } = specs.metadata.get(home) ?? {};
  const include = `add ${document} to its "includes"`;
  if (![...block.uses, ...block.contains].some((relation) => relation.target === owner))
    return `run \`writeset uses ${shortName(id)} ${shortName(owner)}\`, or ${include}`;
  return specs.definitionsOf(target).length > 0
    ? `add ${target} to the "relies_on" of ${shortName(id)}, or ${include}`
    : `for ${shortName(id)}, ${include}`;
}

export const contextReconciled: StructureRule = {
  id: 'CHK.context.reconciled',
  kind: 'structure',
  severity: 'error',
  when: "A Module's Spec lacks the document that defines a contract that it participates in or a realization that it relates to, or has no document of a Module that it relates to.",
  why: 'Whoever works on the Module would not be given that document, and a change to it would not concern them.',
  fix: 'Keep the definition where it was, or select its document in the same change, with `uses`, `relies_on` or `includes`, and declare that Module.',
  reads: ['readings', 'concepts'],
  inspect(snapshot) {
    const specs = specsOf(snapshot);
    const unmet = focusOf(snapshot).modules.flatMap((reader) => {
      const needs = needsOf(specs, reader);
      const read = new Set(needs.length > 0 ? specOf(specs, reader).map(({ reading }) => reading) : []);
      return needs
        .filter(({ homes }) => !homes.some((home) => read.has(home)))
        .map((need) => ({ need, reader, module: reader.id }));
    });
    return [...groupBy(unmet, ({ need }) => need.target)].flatMap(([target, group]): FindingDetails[] => {
      const joining = mustJoin(group);
      return group.map(({ need, reader }) => ({
        place: need.place,
        subject: target,
        ...joining,
        message: `${shortName(reader.id)} ${need.verb} ${target}, and its Spec ${specs.modules.has(target) ? 'has no document of that Module' : `lacks ${need.homes[0]}, which defines it`}`,
        remedies: [edit(howToRead(specs, reader, need))],
      }));
    });
  },
};
