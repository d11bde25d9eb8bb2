// The part of a project's spec files that judging code needs. It is small, so that a hook reads it quickly.

import { sameJson } from './json-value.js';
import { metadataPath } from './paths.js';
import type { Policy } from './policy.js';
import { type RegisteredModule, registeredModules, rootAmong, type SpecFiles } from './spec-files.js';

/** One entry of one Module, and where it is written. */
export interface Binding {
  module: string;
  entry: string;
  file: string;
  at: [definition: number, entry: number];
  /** Set if it need not exist yet. */
  isPending?: true;
}

/** An `external` or `bound` inclusion, and where it is written. */
export interface Material {
  module: string;
  kind: 'external' | 'bound';
  target: string;
  file: string;
  index: number;
}

export interface ModuleOutline {
  id: string;
  mainDocument: string;
  documents: string[];
  uses: string[];
  /** Those of `uses` that only its tests need. */
  testUses: string[];
}

export interface Outline {
  policy: Policy;
  installed: string[];
  outputs: string[];
  glossary: string | null;
  rootModule: string | null;
  modules: ModuleOutline[];
  bindings: Binding[];
  material: Material[];
  /** The Modules whose registry record differs from their block, with the record's place. */
  stale: { module: string; index: number }[];
}

type ModuleParts = Pick<Outline, 'modules' | 'bindings' | 'material' | 'stale'>;

function partsOf(modules: readonly RegisteredModule[], metadata: SpecFiles['metadata']): ModuleParts {
  const bindings: Binding[] = [];
  const material: Material[] = [];
  for (const { id: module, mainDocument, documents, block } of modules) {
    for (const reading of documents) {
      metadata.get(reading)?.defines.forEach(({ entries, pending }, definition) => {
        entries.forEach((entry, index) => {
          const binding: Binding = { module, entry, file: metadataPath(reading), at: [definition, index] };
          bindings.push(pending.includes(entry) ? { ...binding, isPending: true } : binding);
        });
      });
    }
    for (const { kind, target, index } of block.includes) {
      if (kind === 'external' || kind === 'bound')
        material.push({ module, kind, target, file: metadataPath(mainDocument), index });
    }
  }
  return {
    modules: modules.map(({ id, mainDocument, documents, block }) => ({
      id,
      mainDocument,
      documents,
      uses: block.uses.map(({ target }) => target),
      testUses: block.testUses,
    })),
    bindings,
    material,
    stale: modules
      .filter(({ mirror, block }) => !sameJson(mirror, block.json))
      .map(({ id, index }) => ({ module: id, index })),
  };
}

export function outlineOf(files: SpecFiles): Outline {
  const modules = registeredModules(files).values();
  return {
    policy: files.policy,
    installed: files.installed,
    outputs: files.outputs,
    glossary: files.glossary?.path ?? null,
    rootModule: rootAmong(modules)?.id ?? null,
    ...partsOf(modules, files.metadata),
  };
}

/** An earlier outline, with the parts of some of its Modules made afresh. */
export function revisedOutline(
  earlier: Outline,
  edited: readonly RegisteredModule[],
  metadata: SpecFiles['metadata'],
): Outline {
  const fresh = partsOf(edited, metadata);
  const editedAt = new Map(edited.map(({ id }, index) => [id, index]));
  const places = new Map(earlier.modules.map(({ id }, place) => [id, place]));
  const placeOf = ({ module }: { module: string }): number => places.get(module) ?? 0;
  const merged = <Part extends { module: string }>(old: readonly Part[], added: readonly Part[]): Part[] =>
    [...old.filter(({ module }) => !editedAt.has(module)), ...added].sort((a, b) => placeOf(a) - placeOf(b));
  return {
    ...earlier,
    modules: earlier.modules.map((module) => fresh.modules[editedAt.get(module.id) ?? -1] ?? module),
    bindings: merged(earlier.bindings, fresh.bindings),
    material: merged(earlier.material, fresh.material),
    stale: merged(earlier.stale, fresh.stale),
  };
}
