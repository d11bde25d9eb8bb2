import { addTo, lazy } from './collections.js';
import type { Reading, ReadingPromise } from './reading.js';
import { type Concept, type Metadata, type RegisteredModule, registeredModules, type SpecFiles } from './spec-files.js';

// Two trees share an index where they have the same files.

class ReadingIndex {
  readonly byPath = new Map<string, Reading>();

  constructor(readings: readonly Reading[]) {
    for (const reading of readings) this.byPath.set(reading.path, reading);
  }

  readonly promises = lazy(() => {
    const promises = new Map<string, ReadingPromise[]>();
    for (const reading of this.byPath.values())
      for (const promise of reading.promises) addTo(promises, promise.id, promise);
    return promises;
  });

  holdsOnly(readings: readonly Reading[]): boolean {
    const own = this.byPath.values();
    return readings.length === this.byPath.size && readings.every((reading) => reading === own.next().value);
  }
}

class DocumentIndex {
  readonly modules = new Map<string, RegisteredModule>();
  readonly metadata = new Map<string, Metadata>();

  constructor(files: SpecFiles) {
    for (const module of registeredModules(files)) this.modules.set(module.id, module);
    for (const file of files.metadata) this.metadata.set(file.reading, file);
  }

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
  private readonly scanned: ReadingIndex;

  /** `like` are the specs of a tree that has much the same. */
  constructor(files: SpecFiles, readings: readonly Reading[], like?: Specs) {
    this.files = files;
    const hasSameDocuments = like?.files.metadata === files.metadata && like.files.registry === files.registry;
    this.documents = hasSameDocuments ? like.documents : new DocumentIndex(files);
    this.scanned = like?.scanned.holdsOnly(readings) ? like.scanned : new ReadingIndex(readings);
    this.modules = this.documents.modules;
    this.metadata = this.documents.metadata;
    this.readings = this.scanned.byPath;
    this.concepts =
      like?.files.glossary === files.glossary
        ? like.concepts
        : new Map(files.glossary?.concepts.map((concept) => [concept.id, concept]));
  }

  /** Every definition of a requirement, scenario or contract: one, unless CHK.node.id is broken. */
  definitionsOf(id: string): readonly ReadingPromise[] {
    return this.scanned.promises().get(id) ?? [];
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
