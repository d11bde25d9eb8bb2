// Most edits to metadata leave each document with its Module. Only the edited Modules are then read and outlined again.
import type { Tree } from '../git/tree.js';
import { changesSettings } from '../judge/needs.js';
import { parseMetadata, parseRegistry } from '../model/formats/protocol.js';
import { sameJson } from '../model/json-value.js';
import { LazyMap } from '../model/lazy-map.js';
import { type Outline, revisedOutline } from '../model/outline.js';
import { metadataPath, REGISTRY_PATH } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { type Fault, type Metadata, registeredModules, type SpecFiles, sameModules } from '../model/spec-files.js';
import { readBatch } from './batch.js';

/** What decides which files are read, and which Module is the root. */
const frameOf = (file: Metadata | undefined): unknown =>
  file?.block && [file.block.owns, file.block.glossary, file.block.contains.map(({ target }) => target)];

/** Null if the change does more, or has a fault. The glossary stays the base's. */
export async function readRevisedDocuments(
  tree: Tree,
  changed: ReadonlySet<string>,
  project: Project,
  before: SpecFiles,
): Promise<{ files: SpecFiles; outline: Outline } | null> {
  if (changesSettings([...changed])) return null;
  const readings = project.readings.filter((reading) => changed.has(metadataPath(reading)));
  const faults: Fault[] = [];
  const isRegistryEdited = changed.has(REGISTRY_PATH);
  const paths = [...readings.map(metadataPath), ...(isRegistryEdited ? [REGISTRY_PATH] : [])];
  const batch = await readBatch(tree, paths, faults);
  const registry = isRegistryEdited ? batch.parse(REGISTRY_PATH, parseRegistry) : before.registry;
  if (!registry || !sameModules(before.registry, registry)) return null;

  const parsed = readings.flatMap((reading) => {
    const isEntry = before.metadata.get(reading)?.block !== null;
    return batch.parse(metadataPath(reading), (bytes) => parseMetadata(reading, bytes, isEntry)) ?? [];
  });
  const keepsFrame = (file: Metadata): boolean => sameJson(frameOf(file), frameOf(before.metadata.get(file.reading)));
  if (faults.length > 0 || !parsed.every(keepsFrame)) return null;

  const fresh = LazyMap.of(parsed, ({ reading }) => reading);
  const files = { ...before, registry, metadata: before.metadata.revised(before.metadata.keys(), fresh) };
  const owners = new Set(readings.flatMap((reading) => project.ownersAt(reading)));
  const modules = registeredModules(files);
  const edited = registry.records
    .filter(({ id, mirror }, index) => owners.has(id) || !sameJson(mirror, before.registry.records[index]?.mirror))
    .flatMap(({ id }) => modules.get(id) ?? []);
  return { files, outline: revisedOutline(project.outline, edited, files.metadata) };
}
