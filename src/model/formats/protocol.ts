// The Protocol's files. Only fields that a set is computed from are checked; other keys are ignored.

import * as z from 'zod/mini';
import { type JsonObject, omit } from '../json-value.js';
import { LIMITS } from '../limits.js';
import { INSTALL_PATH, isDirectory, metadataPath, pathFault, REGISTRY_PATH } from '../paths.js';
import { type Block, fileFault, type Inclusion, type Metadata, type Registry, type Relation } from '../spec-files.js';
import { type Parsed, parseJsonFile } from './json-file.js';
import { METADATA, nearMissesIn } from './near-misses.js';
import { checking, compiled, listedOnce, listOrEmpty, objectOrEmpty, parseProtocolFile } from './protocol-file.js';

export function entryFault(value: unknown): string | null {
  if (typeof value !== 'string') return textFault(value);
  const fault = pathFault(value);
  return fault && `is not a canonical path: ${JSON.stringify(value.slice(0, 200))} ${fault}`;
}

const textFault = (value: unknown): string | null =>
  typeof value === 'string' ? null : value === undefined ? 'is missing' : 'must be a string';

const filePathFault = (value: unknown): string | null =>
  entryFault(value) ?? (isDirectory(String(value)) ? 'must name a file, not a directory' : null);

const entryPath = z.string().check(checking((path, complain) => complain(entryFault(path))));
const filePath = z.string().check(checking((path, complain) => complain(filePathFault(path))));

const registrySchema = compiled(
  z.object({
    schema_version: z.literal(3),
    modules: z.array(z.object({ id: z.string(), entry: filePath })).check(listedOnce('Module')),
  }),
);

/** The numbers are not in order: 3 was used once before, with `targets` in place of `modules`. */
const olderRegistrySchema = z.union([
  z.object({ schema_version: z.literal([1, 4, 5]) }),
  z.object({ schema_version: z.literal(3), targets: z.array(z.unknown()), modules: z.optional(z.never()) }),
]);

const installSchema = z.object({ files: z.array(entryPath), amended: z.optional(z.array(entryPath)) });

export const taskBindingSchema = z.object({
  root: z.string(),
  branch: z.nullable(z.string()),
  modules: z.array(z.string()),
});

// Concorde keeps adding kinds and types, so a field is held to a shape only for those that are known.
const anything = z.optional(z.unknown());

const inclusion = z.object({ kind: z.string(), target: anything }).check(
  checking(({ kind, target }, complain) => {
    if (kind === 'module' || kind === 'document') complain(textFault(target), 'target');
    if (kind === 'external' || kind === 'bound') complain(entryFault(target), 'target');
  }),
);

const definition = z
  .object({ id: z.string(), type: z.string(), entries: anything, meaning: anything, pending: anything })
  .check(
    checking(({ type, entries }, complain) => {
      if (type !== 'realization') return;
      if (!Array.isArray(entries)) complain(entries === undefined ? 'is missing' : 'must be a list', 'entries');
      else for (const [index, entry] of entries.entries()) complain(entryFault(entry), 'entries', index);
    }),
  );

const documentRelation = z
  .object({ type: z.string(), target: anything })
  .check(checking(({ type, target }, complain) => complain(type === 'relates' ? textFault(target) : null, 'target')));

const relation = z.object({ target: z.string(), relies_on: z.optional(z.array(z.string())), meaning: anything });

const blockSchema = z.object({
  owns: z.array(filePath),
  contains: z.array(relation),
  uses: z.array(relation),
  includes: z.array(inclusion),
  participates: z.array(
    z.object({ contract: z.string(), version: z.number(), role: z.string(), peer: z.string(), meaning: anything }),
  ),
  glossary: z.optional(filePath),
});

const documentFields = {
  schema_version: z.literal(3),
  document: z.object({ id: z.string(), owner: z.string() }),
  defines: z.optional(z.array(definition)),
  relations: z.optional(z.array(documentRelation)),
};

const documentSchema = compiled(z.object(documentFields));

const entryDocumentSchema = compiled(z.object({ ...documentFields, module: blockSchema }));

const parseCurrentRegistry = (bytes: Buffer): Parsed<Registry> =>
  parseProtocolFile(
    REGISTRY_PATH,
    bytes,
    registrySchema,
    ({ modules }, json) => ({
      records: modules.map(({ id, entry }, index) => {
        const { id: _id, entry: _entry, ...mirror } = objectOrEmpty(listOrEmpty(json.modules)[index]);
        return { id, entry, index, mirror };
      }),
      rest: omit(json, 'modules'),
    }),
    { key: 'modules', most: LIMITS.modules, noun: 'Modules' },
  );

export function parseRegistry(bytes: Buffer): Parsed<Registry> {
  const current = parseCurrentRegistry(bytes);
  if ('value' in current) return current;
  const older = parseJsonFile(REGISTRY_PATH, bytes, olderRegistrySchema);
  if ('faults' in older) return current;
  const cause = `is from an older Protocol (schema_version ${older.value.schema_version}), and writeset reads Protocols 15 and 16. Migrate the specs as Concorde's protocol/migration.md says: changing the number is not enough`;
  return { faults: [fileFault(REGISTRY_PATH, cause)] };
}

/** The installed files: those of the install record that the project has not amended. */
export function parseInstalled(bytes: Buffer): Parsed<string[]> {
  const parsed = parseJsonFile(INSTALL_PATH, bytes, installSchema);
  if ('faults' in parsed) return parsed;
  const amended = new Set(parsed.value.amended);
  return { value: parsed.value.files.filter((path) => !amended.has(path)) };
}

const isKnownKind = (kind: string): kind is Inclusion['kind'] =>
  ['module', 'document', 'external', 'bound'].includes(kind);

const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);

const toRelation = ({ target, relies_on, meaning }: z.infer<typeof relation>): Relation => ({
  target,
  reliesOn: relies_on ?? null,
  meaning: textOrNull(meaning),
});

/** Anything but a list marks no edge, which can only widen the impact. */
const testUsesIn = ({ extensions }: JsonObject): unknown[] =>
  listOrEmpty(objectOrEmpty(objectOrEmpty(extensions).writeset).testUses);

const toBlock = (block: z.infer<typeof blockSchema>, json: JsonObject): Block => ({
  owns: block.owns,
  contains: block.contains.map(toRelation),
  uses: block.uses.map(toRelation),
  testUses: block.uses.map(({ target }) => target).filter((target) => testUsesIn(json).includes(target)),
  includes: block.includes.flatMap(({ kind, target }, index) =>
    isKnownKind(kind) ? [{ kind, target: String(target), index }] : [],
  ),
  participates: block.participates.map(({ contract, version, role, peer, meaning }) => ({
    contract,
    version,
    role,
    peer,
    meaning: textOrNull(meaning),
  })),
  glossary: block.glossary ?? null,
  json: objectOrEmpty(json.module),
});

export function parseMetadata(reading: string, bytes: Buffer, isEntry: boolean): Parsed<Metadata> {
  const build = (
    file: z.infer<ReturnType<typeof documentSchema>>,
    json: JsonObject,
    block: Block | null,
  ): Metadata => ({
    reading,
    id: file.document.id,
    owner: file.document.owner,
    block,
    hasBlock: json.module !== undefined && json.module !== null,
    defines: (file.defines ?? []).map(({ id, type, entries, meaning, pending }) => ({
      id,
      isRealization: type === 'realization',
      meaning: textOrNull(meaning),
      entries: type === 'realization' ? listOrEmpty(entries).map(String) : [],
      pending: listOrEmpty(pending).map(String),
    })),
    relates: (file.relations ?? []).flatMap(({ type, target }, index) =>
      type === 'relates' ? { target: String(target), index } : [],
    ),
    nearMisses: nearMissesIn(json, METADATA),
  });
  const path = metadataPath(reading);
  return isEntry
    ? parseProtocolFile(path, bytes, entryDocumentSchema, (file, json) => build(file, json, toBlock(file.module, json)))
    : parseProtocolFile(path, bytes, documentSchema, (file, json) => build(file, json, null));
}
