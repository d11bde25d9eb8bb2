// Whom each changed path requires. A change can add to that, and never remove from it.

import type { WriteKind } from '../../declaration/declaration.js';
import type { Change } from '../../git/tree.js';
import { isSubmodule } from '../../git/tree.js';
import { addTo, sortedUnique, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import type { Binding } from '../../model/outline.js';
import { metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import type { Holding, Project } from '../../model/project.js';
import type { Comparison, Side } from '../comparison.js';
import type { RelatedPlace } from '../finding.js';
import { bindingPlace, conceptPlace, ownerPlace } from '../places.js';
import type { ConceptChange } from '../spec-change.js';

export interface Claim {
  module: string;
  kind: WriteKind;
  /** The line that gives it. */
  source: RelatedPlace;
  /** Set when the claim comes from an entry that the change adds or removes, which overlaps one of this Module's. */
  overlappedBy?: string;
  /** Whether that entry is removed, which hands its files to this Module. */
  isHandedBack?: boolean;
  /** Set when the claim is on this other spelling of a new path. */
  twin?: string;
}

/** A changed path, and the Modules that must be declared for it. */
export interface ClaimedChange {
  change: Change;
  role: 'registry' | 'glossary' | 'open' | 'document' | 'file';
  inBase: Claim[];
  inHead: Claim[];
  /** Both of those, and the claims that keep a binding from being a way round. */
  claims: Claim[];
  /** Their Modules, sorted. */
  modules: string[];
  /** For a new path, the other spellings that the base gives it. */
  twins: string[];
  /** For a metadata file, the entries that it adds. */
  addedEntries: readonly Binding[];
}

const bindingClaim = (binding: Holding, tree: Side, kind: WriteKind = 'code'): Claim => ({
  module: binding.module,
  kind,
  source: {
    ...bindingPlace(binding),
    tree,
    message: binding.at ? `binds ${binding.entry}` : `gives the loose files to ${shortName(binding.module)}`,
  },
});

/** A file that turns into a submodule, or back, is judged as both: an entry for the one carves nothing out of the other. */
function bindingsOf(project: Project, path: string, { before, after }: Change): Holding[] {
  const [was, is] = [isSubmodule(before ?? after), isSubmodule(after ?? before)];
  const bindings = project.bindingsOf(path, was);
  return was === is ? bindings : unique([...bindings, ...project.bindingsOf(path, is)]);
}

/** In one tree: a document member's owner, or else every Module that binds the path. */
function claimsOn(project: Project, tree: Side, path: string, change: Change): Claim[] {
  const document = project.documentAt(path);
  if (!document) return bindingsOf(project, path, change).map((binding) => bindingClaim(binding, tree));
  return document.owners.map(({ id }) => ({
    module: id,
    kind: 'spec',
    source: { ...ownerPlace(document.reading), tree, message: `is a document of ${shortName(id)}` },
  }));
}

export const involvesSubmodule = ({ before, after }: Change): boolean => isSubmodule(before) || isSubmodule(after);

function twinClaims(base: Project, twin: string, change: Change): Claim[] {
  const isOpen = base.matchesOpen(twin, involvesSubmodule(change)) && !base.documentAt(twin);
  return isOpen ? [] : claimsOn(base, 'base', twin, change).map((claim) => ({ ...claim, twin }));
}

/** The entries that one tree has and the other lacks, by the changed file that answers for them. */
function entriesOnlyIn(project: Project, other: Project, changes: readonly Change[]): Map<string, Binding[]> {
  const only = new Map<string, Binding[]>();
  if (project === other) return only;
  const changed = new Set(changes.map(({ path }) => path));
  for (const binding of project.outline.bindings) {
    if (other.bindings.exactly(binding.entry).some(({ module }) => module === binding.module)) continue;
    // An unchanged file's entries come and go too, when `owns` or the registry takes in or drops its document.
    const mainDocument = project.modules.get(binding.module)?.mainDocument;
    const main = mainDocument === undefined ? binding.file : metadataPath(mainDocument);
    const listing = other.modules.get(binding.module)?.mainDocument === mainDocument ? [] : [REGISTRY_PATH];
    const answering = [binding.file, main, ...listing].find((path) => changed.has(path));
    addTo(only, answering ?? main, binding);
  }
  return only;
}

/** The other Modules that an entry takes files from, shares them with, or hands them back to. */
function entryClaims(base: Project, head: Project, added: readonly Binding[], removed: readonly Binding[]): Claim[] {
  const claimsOf = ({ entry, module }: Binding, others: readonly Holding[]): Claim[] =>
    others
      .filter((other) => other.module !== module)
      .map((other) => ({ ...bindingClaim(other, 'base', 'spec'), overlappedBy: entry }));
  return [
    ...added.flatMap((binding) =>
      claimsOf(binding, [...base.overlappedBy(binding.entry), ...base.looseHolding(binding.entry)]),
    ),
    ...removed
      .flatMap((binding) =>
        claimsOf(binding, [
          ...base.entriesAround(binding.entry),
          ...(base.canBeLoose(binding.entry) ? head.looseHolding(binding.entry) : []),
        ]),
      )
      .map((claim) => ({ ...claim, isHandedBack: true })),
  ];
}

function conceptClaims({ base, head }: Comparison, concepts: readonly ConceptChange[]): Claim[] {
  return concepts.flatMap(({ id, before, after }) =>
    (
      [
        ['base', base.specs, before],
        ['head', head.specs, after],
      ] as const
    ).flatMap(([tree, specs, concept]): Claim[] => {
      if (!specs || !concept) return [];
      const message = `gives ${id} to ${shortName(concept.owner)}`;
      return [
        {
          module: concept.owner,
          kind: 'spec',
          source: { ...conceptPlace(specs, concept.index, 'owner'), tree, message },
        },
      ];
    }),
  );
}

function roleOf(change: Change, base: Project, head: Project): ClaimedChange['role'] {
  const { path } = change;
  if (path === REGISTRY_PATH) return 'registry';
  if (path === base.glossary) return 'glossary';
  if (base.documentAt(path) || head.documentAt(path)) return 'document';
  return base.matchesOpen(path, involvesSubmodule(change)) ? 'open' : 'file';
}

/** `changes` are the comparison's own, or ones that are only supposed. */
export function withClaims(
  comparison: Comparison,
  changes: readonly Change[],
  concepts: readonly ConceptChange[],
): ClaimedChange[] {
  const [base, head] = [comparison.base.project, comparison.head.project];
  const all = [...comparison.changes, ...changes];
  const [added, removed] = [entriesOnlyIn(head, base, all), entriesOnlyIn(base, head, all)];
  // Very many files may lie under one entry. They share their claims, and so what is later made of those.
  const alike = new Map<Holding, ClaimedChange>();
  const claim = (change: Change, role: ClaimedChange['role'], twins: string[]): ClaimedChange => {
    const { path } = change;
    const submodule = involvesSubmodule(change);
    const claimed = role === 'document' || role === 'file';
    const inBase = claimed ? claimsOn(base, 'base', path, change) : [];
    const inHead = claimed && base !== head ? claimsOn(head, 'head', path, change) : inBase;
    const entries = added.get(path) ?? [];
    const onlyHeadClaims = change.before === null && inBase.length === 0 && inHead.length > 0;
    const claims = [
      ...inBase,
      ...(inHead === inBase ? [] : inHead),
      ...twins.flatMap((twin) => twinClaims(base, twin, change)),
      ...(role === 'glossary' || path === head.glossary ? conceptClaims(comparison, concepts) : []),
      ...(onlyHeadClaims ? base.entriesCovering(path, submodule).map((binding) => bindingClaim(binding, 'base')) : []),
      ...entryClaims(base, head, entries, removed.get(path) ?? []),
    ];
    return {
      change,
      role,
      inBase,
      inHead,
      claims,
      modules: sortedUnique(claims.map(({ module }) => module)),
      twins,
      addedEntries: entries,
    };
  };
  return changes.map((change) => {
    const role = roleOf(change, base, head);
    const twins = change.before === null ? base.twinsOf(change.path) : [];
    const [only, other] =
      base === head && role === 'file' && twins.length === 0 ? bindingsOf(base, change.path, change) : [];
    if (!only || other) return claim(change, role, twins);
    const like = alike.get(only) ?? claim(change, role, twins);
    alike.set(only, like);
    return { ...like, change };
  });
}

/** The lines that give some Modules their claims: each once, and the base's where both trees have one. */
export function sourcesOf(claims: readonly Claim[], modules: readonly string[]): RelatedPlace[] {
  const wanted = new Set(modules);
  const sources = new Map<string, RelatedPlace>();
  for (const { module, source } of claims) {
    const key = `${source.path}\0${source.message}`;
    if (wanted.has(module) && !sources.has(key)) sources.set(key, source);
  }
  return [...sources.values()];
}
