import { addTo, lazy } from './collections.js';
import {
  type Concept,
  type Declarations,
  type DeclaredModule,
  declaredModules,
  type Metadata,
} from './declarations.js';
import type { Reading, ReadingPromise } from './reading.js';

/** A requirement, scenario or contract, with the document that defines it. */
export interface PlacedPromise extends ReadingPromise {
  reading: string;
  owner: string;
}

export interface PlacedConcept extends Concept {
  index: number;
}

/** A project's whole declarations and its scanned readings, indexed. Only a change to the specs loads them. */
export class Specs {
  readonly declarations: Declarations;
  readonly modules: ReadonlyMap<string, DeclaredModule>;
  /** By reading. */
  readonly metadata: ReadonlyMap<string, Metadata>;
  /** An owned reading that is absent here does not exist as a regular file. */
  readonly readings: ReadonlyMap<string, Reading>;
  readonly concepts: ReadonlyMap<string, PlacedConcept>;

  constructor(declarations: Declarations, readings: readonly Reading[]) {
    this.declarations = declarations;
    this.modules = new Map(declaredModules(declarations).map((module) => [module.id, module]));
    this.metadata = new Map(declarations.metadata.map((file) => [file.reading, file]));
    this.readings = new Map(readings.map((reading) => [reading.path, reading]));
    this.concepts = new Map(
      declarations.glossary?.concepts.map((concept, index) => [concept.id, { ...concept, index }]),
    );
  }

  private readonly promiseIndex = lazy(() => {
    const promises = new Map<string, PlacedPromise[]>();
    for (const { id: owner, documents } of this.modules.values()) {
      for (const reading of documents) {
        for (const promise of this.readings.get(reading)?.promises ?? [])
          addTo(promises, promise.id, { ...promise, reading, owner });
      }
    }
    return promises;
  });

  private readonly documentIndex = lazy(
    () => new Map(this.declarations.metadata.map(({ id, reading }) => [id, reading])),
  );

  /** Every definition of a requirement, scenario or contract: one, unless CHK.node.id is broken. */
  definitionsOf(id: string): readonly PlacedPromise[] {
    return this.promiseIndex().get(id) ?? [];
  }

  /** The Modules that own a promise of any kind. */
  ownersOf(promise: string): string[] {
    const concept = this.concepts.get(promise);
    return [...(concept ? [concept.owner] : []), ...this.definitionsOf(promise).map(({ owner }) => owner)];
  }

  /** The reading of the document with this identity. */
  documentNamed(id: string): string | undefined {
    return this.documentIndex().get(id);
  }
}
