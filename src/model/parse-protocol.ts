import type * as z from 'zod/mini';
import type { Block, Inclusion, Metadata, Registry, Relation } from './declarations.js';
import { type Parsed, parseJsonFile } from './json-file.js';
import { type JsonObject, omit } from './json-value.js';
import { LIMITS } from './limits.js';
import { INSTALL_PATH, metadataPath, REGISTRY_PATH } from './paths.js';
import { listOrEmpty, objectOrEmpty, parseProtocolFile } from './protocol-file.js';
import {
  type blockSchema,
  documentSchema,
  entryDocumentSchema,
  installSchema,
  registrySchema,
} from './protocol-schema.js';

export const parseRegistry = (bytes: Buffer): Parsed<Registry> =>
  parseProtocolFile(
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
  participates: block.participates.map(({ contract, version, role, peer }) => ({ contract, version, role, peer })),
  glossary: block.glossary ?? null,
  json: objectOrEmpty(json),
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
    defines: (file.defines ?? []).map(({ id, type, entries }) => ({
      id,
      entries: type === 'realization' ? listOrEmpty(entries).map(String) : [],
    })),
    relates: (file.relations ?? []).filter(({ type }) => type === 'relates').map(({ target }) => String(target)),
  });
  const path = metadataPath(reading);
  return isEntry
    ? parseProtocolFile(path, bytes, entryDocumentSchema, (file, json) =>
        build(file, json, toBlock(file.module, json.module)),
      )
    : parseProtocolFile(path, bytes, documentSchema, (file, json) => build(file, json, null));
}
