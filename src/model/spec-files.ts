// A project's spec files once parsed. Each value is plain data, so that it can be cached.
import { unique } from './collections.js';
import { fullName } from './identity.js';
import type { JsonObject, Pointer } from './json-value.js';
import { type DerivedMap, LazyMap, noValues } from './lazy-map.js';
import { DEFAULT_POLICY, type Policy } from './policy.js';

/** One reason why a tree's spec files are unreadable. `cause` follows the file's name in a sentence. */
export interface Fault {
  path: string;
  line: number;
  column: number;
  cause: string;
  overLimit: boolean;
}

export interface RegistryRecord {
  id: string;
  entry: string;
  /** Its place in the registry. */
  index: number;
  /** The record less `id` and `entry`: what must equal the Module's block. */
  mirror: JsonObject;
}

export interface Registry {
  records: RegistryRecord[];
  /** The keys beside `modules`. */
  rest: JsonObject;
}

export interface Relation {
  target: string;
  reliesOn: string[] | null;
  meaning: string | null;
}

export interface Inclusion {
  kind: 'module' | 'document' | 'external' | 'bound';
  target: string;
  /** Its place in the file's list, which may also hold kinds that are ignored. */
  index: number;
}

export interface Participation {
  contract: string;
  version: number;
  role: string;
  peer: string;
  meaning: string | null;
}

export interface Block {
  owns: string[];
  contains: Relation[];
  uses: Relation[];
  /** The targets of `uses` that only the Module's tests need, from `extensions.writeset`. */
  testUses: string[];
  includes: Inclusion[];
  participates: Participation[];
  glossary: string | null;
  json: JsonObject;
}

/** A key or a word that is not known, and is nearly one that is. */
export interface NearMiss {
  at: Pointer;
  what: 'key' | 'value';
  found: string;
  meant: string;
}

export interface Definition {
  id: string;
  isRealization: boolean;
  meaning: string | null;
  entries: string[];
  /** Those of `entries` that need not exist yet. */
  pending: string[];
}

export interface Metadata {
  /** The document's reading, which names it. */
  reading: string;
  id: string;
  owner: string;
  /** Read from an entry document alone. */
  block: Block | null;
  hasBlock: boolean;
  defines: Definition[];
  /** Its `relates` relations, each with its place among all its relations. */
  relates: { target: string; index: number }[];
  nearMisses: NearMiss[];
}

export interface ConceptReference {
  field: 'narrows' | 'supersedes' | 'contrasts' | 'relates';
  target: string;
}

export interface Concept {
  id: string;
  owner: string;
  /** Its place in the glossary. */
  index: number;
  retired: boolean;
  explanation: string | null;
  /** The reading of its `explanation`. */
  explainedIn: string | null;
  /** The concepts that its definition links. */
  links: string[];
  /** What it narrows, supersedes or relates to. */
  relatives: string[];
  /** Those, and what it contrasts with. */
  references: ConceptReference[];
  nearMisses: NearMiss[];
  /** Fields that are missing or of the wrong shape. */
  malformed: string[];
  json: JsonObject;
}

/** A concept as it is written. */
export type GlossaryEntry = JsonObject & { id: string; owner: string };

export interface Glossary {
  path: string;
  entries: LazyMap<GlossaryEntry>;
  /** The keys beside `concepts`. */
  rest: JsonObject;
}

export interface SpecFiles {
  registry: Registry;
  policy: Policy;
  installed: string[];
  /** What the build manifest lists. */
  outputs: string[];
  glossary: Glossary | null;
  /** By reading. */
  metadata: LazyMap<Metadata>;
}

export const NO_SPEC_FILES: SpecFiles = {
  registry: { records: [], rest: {} },
  policy: DEFAULT_POLICY,
  installed: [],
  outputs: [],
  glossary: null,
  metadata: noValues(),
};

export interface RegisteredModule {
  id: string;
  mainDocument: string;
  /** Its place in the registry. */
  index: number;
  mirror: JsonObject;
  block: Block;
  /** Its readings, the main document first. */
  documents: string[];
}

/** The main document counts even where `owns` forgets it. */
export const documentsOf = (mainDocument: string, { owns }: Block): string[] => unique([mainDocument].concat(owns));

/** Each registered Module whose main document could be read. */
export function registeredModules({
  registry,
  metadata,
}: Pick<SpecFiles, 'registry' | 'metadata'>): DerivedMap<RegisteredModule> {
  const readable = registry.records.filter(({ entry }) => metadata.has(entry));
  return LazyMap.of(readable, ({ id }) => id).map(({ id, entry, index, mirror }) => {
    const block = metadata.get(entry)?.block;
    if (!block) throw new Error(`${entry} was not read as a main document`);
    return { id, mainDocument: entry, index, mirror, block, documents: documentsOf(entry, block) };
  });
}

/** Whether two registries list the same Modules with the same main documents, in the same order. */
export const sameModules = ({ records: these }: Registry, { records: those }: Registry): boolean =>
  these.length === those.length &&
  these.every(({ id, entry }, at) => id === those[at]?.id && entry === those[at]?.entry);

function parentless(modules: readonly RegisteredModule[]): RegisteredModule[] {
  const children = new Set(modules.flatMap(({ block }) => block.contains.map(({ target }) => target)));
  return modules.filter(({ id }) => !children.has(id));
}

/** The project's glossary. Should several Modules declare one, a Module with no parent wins. */
export function glossaryPathOf(modules: readonly RegisteredModule[]): string | null {
  const declaring = modules.filter(({ block }) => block.glossary !== null);
  if (declaring.length < 2) return declaring[0]?.block.glossary ?? null;
  return (parentless(modules).find((module) => declaring.includes(module)) ?? declaring[0])?.block.glossary ?? null;
}

/** The Module that stands for the whole project, if one does. */
export function rootAmong(modules: readonly RegisteredModule[]): RegisteredModule | undefined {
  const roots = parentless(modules);
  return (
    roots.find(({ block }) => block.glossary !== null) ??
    roots.find(({ block }) => block.contains.length > 0) ??
    roots.find(({ id }) => id === fullName('root'))
  );
}

export const describeFaults = (faults: readonly Fault[], root: string): string =>
  faults
    .slice(0, 20)
    .map(({ path, line, column, cause }) => `${root}${path}:${line}:${column} ${cause}`)
    .join('; ');

export const fileFault = (path: string, cause: string, overLimit = false): Fault => ({
  path,
  line: 1,
  column: 1,
  cause,
  overLimit,
});
