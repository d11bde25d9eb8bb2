import { addTo, lazy } from './collections.js';
import type { Reading, ReadingPromise } from './reading.js';
import { type Concept, type Metadata, type RegisteredModule, registeredModules, type SpecFiles } from './spec-files.js';

/** The indexes of everything but the glossary, which two trees share when only that differs. */
class DocumentIndex {
  readonly modules = new Map<string, RegisteredModule>();
  readonly metadata = new Map<string, Metadata>();
  readonly readings = new Map<string, Reading>();

  constructor(files: SpecFiles, readings: readonly Reading[]) {
    for (const module of registeredModules(files)) this.modules.set(module.id, module);
    for (const file of files.metadata) this.metadata.set(file.reading, file);
    for (const reading of readings) this.readings.set(reading.path, reading);
  }

  readonly promises = lazy(() => {
    const promises = new Map<string, ReadingPromise[]>();
    for (const reading of this.readings.values())
      for (const promise of reading.promises) addTo(promises, promise.id, promise);
    return promises;
  });

  readonly owners = lazy(() => {
    const owners = new Map<string, string[]>();
    for (const { id, documents } of this.modules.values()) for (const reading of documents) addTo(owners, reading, id);
    return owners;
  });

  readonly realizations = lazy(() => {
    const homes = new Map<string, string>();
    for (const { reading, defines } of this.metadata.values())
      for (const { id, isRealization } of defines) if (isRealization) homes.set(id, reading);
    return homes;
  });

  readonly byIdentity = lazy(() => new Map([...this.metadata.values()].map(({ id, reading }) => [id, reading])));
}

/** A project's whole spec files and its scanned readings, indexed. Only a change to the specs loads them. */
export class Specs {
  readonly files: SpecFiles;
  readonly modules: ReadonlyMap<string, RegisteredModule>;
  /** By reading. */
  readonly metadata: ReadonlyMap<string, Metadata>;
  /** An owned reading that is absent here does not exist as a regular file. */
  readonly readings: ReadonlyMap<string, Reading>;
  readonly concepts: ReadonlyMap<string, Concept>;
  private readonly documents: DocumentIndex;

  /** `documents` are the scanned readings, or the specs of a tree that differs in its glossary alone. */
  constructor(files: SpecFiles, documents: readonly Reading[] | Specs) {
    this.files = files;
    this.documents = documents instanceof Specs ? documents.documents : new DocumentIndex(files, documents);
    this.modules = this.documents.modules;
    this.metadata = this.documents.metadata;
    this.readings = this.documents.readings;
    const concepts = new Map<string, Concept>();
    for (const concept of files.glossary?.concepts ?? []) concepts.set(concept.id, concept);
    this.concepts = concepts;
  }

  /** Every definition of a requirement, scenario or contract: one, unless CHK.node.id is broken. */
  definitionsOf(id: string): readonly ReadingPromise[] {
    return this.documents.promises().get(id) ?? [];
  }

  /** The Modules that own a promise of any kind. */
  ownersOf(promise: string): string[] {
    const concept = this.concepts.get(promise);
    const owners = this.definitionsOf(promise).flatMap(({ reading }) => this.documents.owners().get(reading) ?? []);
    return concept ? [concept.owner, ...owners] : owners;
  }

  /** The reading of the document that defines a realization. */
  homeOfRealization(id: string): string | undefined {
    return this.documents.realizations().get(id);
  }

  /** The reading of the document with this identity. */
  documentNamed(id: string): string | undefined {
    return this.documents.byIdentity().get(id);
  }
}
