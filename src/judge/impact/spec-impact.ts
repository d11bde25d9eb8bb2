// Whom a change to documents and promises concerns, in one tree.
import { addTo, groupBy, unique } from '../../model/collections.js';
import { reliedOn, type Selection, specOf } from '../../model/context.js';
import { shortName } from '../../model/identity.js';
import { sameJson } from '../../model/json-value.js';
import type { Project } from '../../model/project.js';
import type { Concept, RegisteredModule, Relation } from '../../model/spec-files.js';
import type { Specs } from '../../model/specs.js';
import { listed } from '../../model/words.js';
import type { Snapshot } from '../comparison.js';
import type { Facts } from '../facts.js';
import { NO_SPEC_DIFFERENCE } from '../spec-change.js';

/** A concept keeps track of this many of the changed ones that it leads to: enough to explain, and linear. */
const MOST_LEADS = 8;

interface Lead {
  changed: string;
  owner: string;
}

/** For each concept whose closure holds a changed one, which it holds. This is Terms(M), walked backwards. */
function conceptsLeadingTo(specs: Specs, changed: readonly string[]): Map<string, Lead[]> {
  const leads = new Map<string, Lead[]>();
  const referrersOf = specs.concepts.index(({ id, links, relatives }) =>
    [...links, ...relatives].map((to) => [to, id]),
  );
  const queue = changed.flatMap((id): [string, Lead][] => {
    const owner = specs.concepts.get(id)?.owner;
    return owner === undefined ? [] : [[id, { changed: id, owner }]];
  });
  for (const [id, lead] of queue) {
    const known = leads.get(id) ?? [];
    if (known.length >= MOST_LEADS || known.includes(lead)) continue;
    addTo(leads, id, lead);
    for (const referrer of referrersOf(id)) queue.push([referrer, lead]);
  }
  return leads;
}

function documentConcerns(
  module: RegisteredModule,
  selections: readonly Selection[],
  written: ReadonlyMap<string, readonly string[]>,
  root: string,
): Concern[] {
  const read = selections.filter(({ reading, how }) => how !== 'owns' && written.has(reading));
  return [...groupBy(read, ({ how, target }) => `${how} ${shortName(target)}`)].map(([relation, group]) => ({
    module: module.id,
    distance: 1,
    via: group.flatMap(({ reading }) => written.get(reading) ?? []),
    reason: () =>
      `${shortName(module.id)} reads ${listed(unique(group.map(({ reading }) => root + reading)), 3)}, since it ${relation}`,
  }));
}

function promiseConcerns(specs: Specs, module: RegisteredModule, changed: ReadonlySet<string>): Concern[] {
  const concerns = (verb: string, ids: readonly string[]): Concern[] =>
    ids
      .filter((id) => changed.has(id))
      .map((id) => ({
        module: module.id,
        distance: 1,
        via: specs.ownersOf(id),
        promises: [id],
        reason: () => `${shortName(module.id)} ${verb} ${id}`,
      }));
  return [
    ...concerns('relies on', reliedOn(module)),
    ...concerns(
      'participates in',
      module.block.participates.map(({ contract }) => contract),
    ),
  ];
}

/** `starts` are the concepts that the Module's Terms start from, each with how it reads that one directly. */
function termConcerns(
  module: string,
  starts: readonly [id: string, how: string][],
  leads: ReadonlyMap<string, Lead[]>,
): Concern[] {
  const concerns = new Map<string, Concern>();
  for (const [start, how] of starts) {
    for (const { changed, owner } of leads.get(start) ?? []) {
      const direct = start === changed;
      if (owner === module || (!direct && concerns.has(changed))) continue;
      const reason = (): string => `${shortName(module)} ${direct ? how : `reads ${changed} through ${start}`}`;
      concerns.set(changed, { module, distance: 1, via: [owner], promises: [changed], reason });
    }
  }
  return [...concerns.values()];
}

/**
 * Every Module that reads one of these documents or promises, and a few others. Each comes with only the relations that
 * may select one, since a root contains a thousand Modules.
 */
function likelyReaders(
  project: Project,
  specs: Specs,
  readings: readonly string[],
  promises: readonly string[],
): RegisteredModule[] {
  const owners = unique(readings.flatMap((reading) => project.ownersAt(reading)));
  const isRead = new Set<string | null>(readings);
  const relevant = unique([
    ...promises,
    ...specs.concepts.mentioning(readings).flatMap(({ id, explainedIn }) => (isRead.has(explainedIn) ? id : [])),
    ...readings.flatMap((reading) => specs.readings.get(reading)?.promises.map(({ id }) => id) ?? []),
  ]);
  const [isOwner, isRelevant] = [new Set(owners), new Set(relevant)];
  const reaching = (relations: readonly Relation[]): Relation[] =>
    relations
      .filter(({ target, reliesOn }) => isOwner.has(target) || reliesOn?.some((id) => isRelevant.has(id)))
      .map((relation) => ({ ...relation, reliesOn: relation.reliesOn?.filter((id) => isRelevant.has(id)) ?? null }));
  const documents = readings.flatMap((reading) => specs.metadata.get(reading)?.id ?? []);
  const own = [...owners, ...promises.flatMap((id) => specs.concepts.get(id)?.owner ?? [])];
  return unique([
    ...own.flatMap((id) => specs.modules.get(id) ?? []),
    ...specs.modulesMentioning([...owners, ...relevant, ...documents]),
  ])
    .sort((a, b) => a.index - b.index)
    .map(({ block, ...module }) => ({
      ...module,
      block: { ...block, uses: reaching(block.uses), contains: reaching(block.contains) },
    }));
}

/** The concepts that each document links or relates to, of those given. */
function mentionsOf(specs: Specs, concepts: ReadonlySet<string>): Map<string, string[]> {
  const mentions = new Map<string, string[]>();
  for (const { path, links } of specs.readings.mentioning([...concepts]))
    for (const { concept } of links)
      if (concepts.has(concept) && specs.metadata.has(path)) addTo(mentions, path, concept);
  for (const { reading, relates } of specs.metadata.mentioning([...concepts]))
    for (const { target } of relates) if (concepts.has(target)) addTo(mentions, reading, target);
  return mentions;
}

/** Whether the trees differ in nothing that decides who reads what, as when a definition is only reworded. */
export function hasSameReaders({ comparison: { base, head }, specDifference }: Facts): boolean {
  const references = (concept: Concept | undefined): unknown =>
    concept && [concept.owner, concept.explainedIn, concept.links, concept.relatives];
  return (
    base.specs?.readings === head.specs?.readings &&
    base.specs?.modules === head.specs?.modules &&
    specDifference.concepts.every(({ before, after }) => sameJson(references(before), references(after)))
  );
}

export function specConcerns(snapshot: Snapshot, { changes, specDifference, comparison }: Facts): Concern[] {
  const { specs } = snapshot;
  if (specs === null) return [];
  const written = new Map<string, readonly string[]>();
  for (const { change } of changes) {
    for (const { project } of [comparison.base, comparison.head]) {
      const document = project.documentAt(change.path);
      if (document)
        written.set(
          document.reading,
          document.owners.map(({ id }) => id),
        );
    }
  }
  // Without a registry every promise is gone, but the registry concerns nobody.
  const { definitions, concepts } = comparison.situation.kind === 'removal' ? NO_SPEC_DIFFERENCE : specDifference;
  const promises = new Set(definitions.map(({ id }) => id));
  const leads = conceptsLeadingTo(
    specs,
    concepts.map(({ id }) => id),
  );
  if (written.size + promises.size + leads.size === 0) return [];

  const owned = groupBy(leads.keys(), (id) => specs.concepts.get(id)?.owner);
  const mentions = mentionsOf(specs, new Set(leads.keys()));
  const readings = unique([...written.keys(), ...mentions.keys()]);
  return likelyReaders(snapshot.project, specs, readings, [...promises, ...leads.keys()]).flatMap((module) => {
    const selections = specOf(specs, module);
    const starts: [string, string][] = [
      ...(owned.get(module.id) ?? []).map((id): [string, string] => [id, `owns ${id}`]),
      ...selections.flatMap(
        ({ reading }) =>
          mentions.get(reading)?.map((id): [string, string] => [id, `reads ${id} in ${comparison.root}${reading}`]) ??
          [],
      ),
      ...reliedOn(module).map((id): [string, string] => [id, `relies on ${id}`]),
    ];
    return [
      ...documentConcerns(module, selections, written, comparison.root),
      ...promiseConcerns(specs, module, promises),
      ...termConcerns(module.id, starts, leads),
    ];
  });
}

/** One reason why a change concerns a Module. */
export interface Concern {
  module: string;
  distance: number;
  /** A hook that passes names a thousand Modules and explains none. */
  reason(): string;
  /** The Modules through which it is reached. */
  via: readonly string[];
  /** The changed promises that the reason is about. */
  promises?: readonly string[];
}
