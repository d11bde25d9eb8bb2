import { groupBy, lazy } from './collections.js';
import { parseConcept } from './formats/concept.js';
import { type DerivedMap, type LazyMap, noValues } from './lazy-map.js';
import type { Reading, ReadingPromise } from './reading.js';
import {
  type Concept,
  documentsOf,
  type GlossaryEntry,
  type Metadata,
  type RegisteredModule,
  registeredModules,
  type SpecFiles,
} from './spec-files.js';

class DocumentIndex {
  readonly modules: DerivedMap<RegisteredModule>;
  /** The Modules that have a main document. */
  readonly modulesAt: (mainDocument: string) => RegisteredModule[];
  /** These three give readings. */
  readonly mainDocumentsOwning: (reading: string) => readonly string[];
  readonly homesOfRealization: (id: string) => readonly string[];
  readonly named: (id: string) => readonly string[];

  constructor(files: SpecFiles) {
    const { registry, metadata } = files;
    const records = lazy(() => groupBy(registry.records, ({ entry }) => entry));
    this.modules = registeredModules(files);
    this.modulesAt = (mainDocument) =>
      (records().get(mainDocument) ?? []).flatMap(({ id }) => this.modules.get(id) ?? []);
    this.mainDocumentsOwning = metadata.index(({ reading, block }) =>
      block ? documentsOf(reading, block).map((owned) => [owned, reading]) : [],
    );
    this.homesOfRealization = metadata.index(({ reading, defines }) =>
      defines.filter(({ isRealization }) => isRealization).map(({ id }) => [id, reading]),
    );
    this.named = metadata.index(({ id, reading }) => [[id, reading]]);
  }
}

/** A project's whole spec files and its scanned readings, indexed. Only a change to the specs loads them. */
export class Specs {
  readonly files: SpecFiles;
  readonly modules: DerivedMap<RegisteredModule>;
  /** By reading. */
  readonly metadata: LazyMap<Metadata>;
  /** An owned reading that is absent here does not exist as a regular file. */
  readonly readings: LazyMap<Reading>;
  readonly glossaryEntries: LazyMap<GlossaryEntry>;
  readonly concepts: DerivedMap<Concept>;
  /** Every definition of a requirement, scenario or contract: one, unless CHK.node.id is broken. */
  readonly definitionsOf: (id: string) => readonly ReadingPromise[];
  private readonly documents: DocumentIndex;

  /** `like` are the specs of another tree. The two share an index where they have the same files. */
  constructor(files: SpecFiles, readings: LazyMap<Reading>, like?: Specs) {
    this.files = files;
    const hasSameDocuments = like?.metadata === files.metadata && like.files.registry === files.registry;
    this.documents = hasSameDocuments ? like.documents : new DocumentIndex(files);
    this.modules = this.documents.modules;
    this.metadata = files.metadata;
    this.readings = readings;
    this.glossaryEntries = files.glossary?.entries ?? noValues();
    this.concepts =
      like?.glossaryEntries === this.glossaryEntries ? like.concepts : this.glossaryEntries.map(parseConcept);
    this.definitionsOf =
      like?.readings === readings
        ? like.definitionsOf
        : readings.index(({ promises }) => promises.map((promise) => [promise.id, promise]));
  }

  /** At least the Modules whose block holds one of the texts. */
  modulesMentioning(texts: readonly string[]): RegisteredModule[] {
    return this.metadata.mentioning(texts).flatMap(({ reading }) => this.documents.modulesAt(reading));
  }

  /** The Modules that own a promise of any kind. */
  ownersOf(promise: string): string[] {
    const concept = this.concepts.get(promise);
    const owners = this.definitionsOf(promise)
      .flatMap(({ reading }) => this.documents.mainDocumentsOwning(reading))
      .flatMap(this.documents.modulesAt)
      .map(({ id }) => id);
    return concept ? [concept.owner, ...owners] : owners;
  }

  /** The reading of the document that defines a realization. */
  homeOfRealization(id: string): string | undefined {
    return this.documents.homesOfRealization(id).at(-1);
  }

  /** The reading of the document with this identity. */
  documentNamed(id: string): string | undefined {
    return this.documents.named(id).at(-1);
  }
}
