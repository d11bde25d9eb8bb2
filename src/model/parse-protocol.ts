import type * as z from 'zod/mini';
import { parseConcept } from './concept.js';
import type { Block, Glossary, Inclusion, Metadata, Registry, Relation } from './declarations.js';
import { checkJson, fileFault, type Parsed, parseJsonBytes, parseJsonFile } from './json-file.js';
import { isJsonObject, type JsonObject, omit } from './json-value.js';
import { figure, LIMITS } from './limits.js';
import { INSTALL_PATH, metadataPath, REGISTRY_PATH } from './paths.js';
import {
  type blockSchema,
  documentSchema,
  entryDocumentSchema,
  glossarySchema,
  installSchema,
  registrySchema,
} from './protocol-schema.js';

const objectOrEmpty = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});
const listOrEmpty = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

interface ListLimit {
  key: string;
  most: number;
  noun: string;
}

/** Parses a file, and hands `build` its checked fields and the whole value, unknown keys included. */
function parse<Checked, T>(
  path: string,
  bytes: Buffer,
  schema: z.core.$ZodType<Checked>,
  build: (checked: Checked, json: JsonObject) => T,
  limit?: ListLimit,
): Parsed<T> {
  const source = parseJsonBytes(path, bytes);
  if ('faults' in source) return source;
  const json = objectOrEmpty(source.value.json);
  if (limit && listOrEmpty(json[limit.key]).length > limit.most) {
    return { faults: [fileFault(path, `lists more than the limit of ${figure(limit.most)} ${limit.noun}`, true)] };
  }
  const checked = checkJson(path, source.value, schema);
  return 'faults' in checked ? checked : { value: build(checked.value, json) };
}

export const parseRegistry = (bytes: Buffer): Parsed<Registry> =>
  parse(
    REGISTRY_PATH,
    bytes,
    registrySchema,
    ({ modules }, json) => ({
      records: modules.map(({ id, entry }, index) => {
        const { id: _id, entry: _entry, ...mirror } = objectOrEmpty(listOrEmpty(json.modules)[index]);
        return { id, entry, mirror };
      }),
      rest: omit(json, 'modules'),
    }),
    { key: 'modules', most: LIMITS.modules, noun: 'Modules' },
  );

export const parseGlossary = (path: string, bytes: Buffer): Parsed<Glossary> =>
  parse(
    path,
    bytes,
    glossarySchema,
    ({ concepts }, json) => ({
      path,
      concepts: concepts.map(({ id, owner }, index) =>
        parseConcept(id, owner, index, objectOrEmpty(listOrEmpty(json.concepts)[index])),
      ),
      rest: omit(json, 'concepts'),
    }),
    { key: 'concepts', most: LIMITS.concepts, noun: 'concepts' },
  );

/** The installed files: those of the install record that the project has not amended. */
export function parseInstalled(bytes: Buffer): Parsed<string[]> {
  const parsed = parseJsonFile(INSTALL_PATH, bytes, installSchema);
  if ('faults' in parsed) return parsed;
  const amended = new Set(parsed.value.amended);
  return { value: parsed.value.files.filter((path) => !amended.has(path)) };
}

const isKnownKind = (kind: string): kind is Inclusion['kind'] =>
  ['module', 'document', 'external', 'bound'].includes(kind);

const toRelation = ({ target, relies_on }: { target: string; relies_on?: string[] }): Relation => ({
  target,
  reliesOn: relies_on ?? null,
});

const toBlock = (block: z.infer<typeof blockSchema>, json: unknown): Block => ({
  owns: block.owns,
  contains: block.contains.map(toRelation),
  uses: block.uses.map(toRelation),
  includes: block.includes.flatMap(({ kind, target }, index) =>
    isKnownKind(kind) ? [{ kind, target: String(target), index }] : [],
  ),
  participates: block.participates,
  glossary: block.glossary ?? null,
  json: objectOrEmpty(json),
});

export function parseMetadata(reading: string, bytes: Buffer, isEntry: boolean): Parsed<Metadata> {
  const build = (file: z.infer<typeof documentSchema>, json: JsonObject, block: Block | null): Metadata => ({
    reading,
    id: file.document.id,
    owner: file.document.owner,
    block,
    hasBlock: json.module !== undefined && json.module !== null,
    defines: (file.defines ?? []).map(({ id, type, entries }) => ({
      id,
      entries: type === 'realization' ? listOrEmpty(entries).map(String) : [],
    })),
    relates: (file.relations ?? []).filter(({ type }) => type === 'relates').map(({ target }) => String(target)),
  });
  const path = metadataPath(reading);
  return isEntry
    ? parse(path, bytes, entryDocumentSchema, (file, json) => build(file, json, toBlock(file.module, json.module)))
    : parse(path, bytes, documentSchema, (file, json) => build(file, json, null));
}
