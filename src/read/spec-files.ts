// Finds and parses a tree's spec files. It brings in the parsers, so import it only on a cache miss.
import type { Tree } from '../git/tree.js';
import { unique } from '../model/collections.js';
import { parseOutputs } from '../model/formats/build-manifest.js';
import { parseGlossary } from '../model/formats/glossary.js';
import type { Parsed } from '../model/formats/json-file.js';
import { parseInstalled, parseMetadata, parseRegistry } from '../model/formats/protocol.js';
import { listOrEmpty } from '../model/formats/protocol-file.js';
import { LazyMap } from '../model/lazy-map.js';
import {
  BUILD_MANIFEST_PATH,
  INSTALL_PATH,
  metadataPath,
  POLICY_PATH,
  pathFault,
  REGISTRY_PATH,
} from '../model/paths.js';
import { DEFAULT_POLICY, type Policy, readsBuildManifest } from '../model/policy.js';
import type { Fault, SpecFiles } from '../model/spec-files.js';
import { glossaryPathOf, type Metadata, NO_SPEC_FILES, registeredModules } from '../model/spec-files.js';
import { readBatch, readGlossary } from './batch.js';

export interface ParsedSpecFiles {
  hasRegistry: boolean;
  /** With faults, the part that could be read. */
  files: SpecFiles;
  faults: Fault[];
}

/** A readable base, whose parsed files the head takes over where the change leaves them alone. */
export interface Reusable {
  files: SpecFiles;
  changed: ReadonlySet<string>;
}

/** The policy alone: the default if there is none, and null if it cannot be read. */
export async function readPolicy(tree: Tree, faults: Fault[] = []): Promise<Policy | null> {
  const batch = await readBatch(tree, [POLICY_PATH], faults);
  if (!batch.has(POLICY_PATH)) return DEFAULT_POLICY;
  return batch.parse(POLICY_PATH, (await import('../model/formats/policy.js')).parsePolicy) ?? null;
}

const byReading = (files: readonly Metadata[]): LazyMap<Metadata> => LazyMap.of(files, ({ reading }) => reading);

export async function readSpecFiles(tree: Tree, base?: Reusable): Promise<ParsedSpecFiles> {
  const faults: Fault[] = [];
  const unchanged = (path: string): SpecFiles | undefined => (base?.changed.has(path) ? undefined : base?.files);

  const oldRegistry = unchanged(REGISTRY_PATH)?.registry;
  const control = await readBatch(
    tree,
    [INSTALL_PATH, BUILD_MANIFEST_PATH, ...(oldRegistry ? [] : [REGISTRY_PATH])],
    faults,
  );
  const hasRegistry = oldRegistry !== undefined || control.has(REGISTRY_PATH);
  const registry =
    oldRegistry ?? (hasRegistry ? control.parse(REGISTRY_PATH, parseRegistry) : undefined) ?? NO_SPEC_FILES.registry;
  // With no policy to say who the operators are, a repository's only admin must still be able to repair it.
  const policy = unchanged(POLICY_PATH)?.policy ??
    (await readPolicy(tree, faults)) ?? { ...DEFAULT_POLICY, selfApprove: true };
  const installed = (control.has(INSTALL_PATH) ? control.parse(INSTALL_PATH, parseInstalled) : undefined) ?? [];
  const hasManifest = readsBuildManifest(policy) && control.has(BUILD_MANIFEST_PATH);
  const outputs = (hasManifest ? control.parse(BUILD_MANIFEST_PATH, parseOutputs) : undefined) ?? [];

  const readMetadata = async (readings: readonly string[], isEntry: boolean): Promise<Metadata[]> => {
    const reusable = (reading: string): Metadata | undefined => {
      const old = unchanged(metadataPath(reading))?.metadata.get(reading);
      return old && (old.block !== null) === isEntry ? old : undefined;
    };
    const batch = await readBatch(tree, readings.filter((reading) => !reusable(reading)).map(metadataPath), faults);
    const namedBy = isEntry
      ? 'the registry names its document as an entry'
      : 'a Module owns its document: restore it, or take the document out of that Module\'s "owns"';
    return readings
      .map(
        (reading) =>
          reusable(reading) ??
          batch.parse(metadataPath(reading), (bytes) => parseMetadata(reading, bytes, isEntry), namedBy),
      )
      .filter((file) => file !== undefined);
  };
  const entryReadings = new Set(registry.records.map(({ entry }) => entry));
  const entries = await readMetadata([...entryReadings], true);
  const modules = registeredModules({ registry, metadata: byReading(entries) }).values();
  const others = await readMetadata(
    unique(modules.flatMap(({ documents }) => documents)).filter((reading) => !entryReadings.has(reading)),
    false,
  );

  const path = glossaryPathOf(modules);
  const oldGlossary = path === null ? null : unchanged(path)?.glossary;
  const glossary =
    path === null ? null : oldGlossary?.path === path ? oldGlossary : await readGlossary(tree, path, faults);
  const files = { registry, policy, installed, outputs, glossary, metadata: byReading([...entries, ...others]) };
  const hidden = faults.length > 0 ? await hiddenFaults(tree, files, faults) : [];
  return { hasRegistry, files, faults: [...faults, ...hidden] };
}

// An entry that cannot be read hides the files that it names. Its mirror names them too, so all faults show at once.

const strings = (values: readonly unknown[]): string[] => values.filter((value) => typeof value === 'string');

/** The faults of files that only an unreadable entry names. A mirror may be stale, so a missing file is none. */
async function hiddenFaults(
  tree: Tree,
  { registry, metadata, glossary }: SpecFiles,
  known: readonly Fault[],
): Promise<Fault[]> {
  const seen = new Set([...metadata.keys().map(metadataPath), glossary?.path]);
  const faulty = new Set(known.map(({ path }) => path));
  const mirrors = registry.records.filter(({ entry }) => faulty.has(metadataPath(entry))).map(({ mirror }) => mirror);
  const parsers = new Map<string, (bytes: Buffer) => Parsed<unknown>>();
  for (const reading of strings(mirrors.flatMap(({ owns }) => listOrEmpty(owns))))
    parsers.set(metadataPath(reading), (bytes) => parseMetadata(reading, bytes, false));
  for (const path of strings(mirrors.map((mirror) => mirror.glossary)))
    parsers.set(path, (bytes) => parseGlossary(path, bytes));

  const unread = [...parsers].filter(([path]) => !seen.has(path) && !faulty.has(path) && pathFault(path) === null);
  const faults: Fault[] = [];
  const batch = await readBatch(
    tree,
    unread.map(([path]) => path),
    faults,
  );
  for (const [path, parser] of unread) if (batch.has(path)) batch.parse(path, parser);
  return faults;
}
