// Finds and parses a tree's declaration files. It brings in the parsers, so import it only on a cache miss.
import type { Tree } from '../git/tree.js';
import { unique } from '../model/collections.js';
import {
  type Declarations,
  declaredModules,
  type Fault,
  glossaryPathOf,
  type Metadata,
  NO_DECLARATIONS,
} from '../model/declarations.js';
import { parseInstalled, parseMetadata, parseRegistry } from '../model/parse-protocol.js';
import { INSTALL_PATH, metadataPath, POLICY_PATH, REGISTRY_PATH } from '../model/paths.js';
import { DEFAULT_POLICY, type Policy } from '../model/policy.js';
import { parsePolicy } from '../model/policy-schema.js';
import { hiddenFaults } from './hidden-faults.js';
import { readBatch } from './read-batch.js';
import { readGlossary } from './read-glossary.js';

export interface ReadDeclarations {
  hasRegistry: boolean;
  /** With faults, the part that could be read. */
  declarations: Declarations;
  faults: Fault[];
}

/** A readable base, whose parsed files the head takes over where the change leaves them alone. */
export interface Reusable {
  declarations: Declarations;
  changed: ReadonlySet<string>;
}

/** The policy alone: the default if there is none, and null if it cannot be read. */
export async function readPolicy(tree: Tree): Promise<Policy | null> {
  const batch = await readBatch(tree, [POLICY_PATH], []);
  return batch.has(POLICY_PATH) ? (batch.parse(POLICY_PATH, parsePolicy) ?? null) : DEFAULT_POLICY;
}

export async function readDeclarations(tree: Tree, base?: Reusable): Promise<ReadDeclarations> {
  const faults: Fault[] = [];
  const unchanged = (path: string): Declarations | undefined =>
    base?.changed.has(path) ? undefined : base?.declarations;

  const oldRegistry = unchanged(REGISTRY_PATH)?.registry;
  const control = await readBatch(tree, [POLICY_PATH, INSTALL_PATH, ...(oldRegistry ? [] : [REGISTRY_PATH])], faults);
  const hasRegistry = oldRegistry !== undefined || control.has(REGISTRY_PATH);
  const registry =
    oldRegistry ?? (hasRegistry ? control.parse(REGISTRY_PATH, parseRegistry) : undefined) ?? NO_DECLARATIONS.registry;
  // With no policy to say who the operators are, a repository's only admin must still be able to repair it.
  const policy = control.has(POLICY_PATH)
    ? (control.parse(POLICY_PATH, parsePolicy) ?? { ...DEFAULT_POLICY, selfApprove: true })
    : DEFAULT_POLICY;
  const installed = (control.has(INSTALL_PATH) ? control.parse(INSTALL_PATH, parseInstalled) : undefined) ?? [];

  const oldMetadata = new Map(base?.declarations.metadata.map((file) => [file.reading, file]));
  const readMetadata = async (readings: readonly string[], isEntry: boolean): Promise<Metadata[]> => {
    const reusable = (reading: string): Metadata | undefined => {
      const old = base && unchanged(metadataPath(reading)) && oldMetadata.get(reading);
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
  const modules = declaredModules({ registry, metadata: entries });
  const others = await readMetadata(
    unique(modules.flatMap(({ documents }) => documents)).filter((reading) => !entryReadings.has(reading)),
    false,
  );

  const path = glossaryPathOf(modules);
  const oldGlossary = path === null ? null : unchanged(path)?.glossary;
  const glossary =
    path === null ? null : oldGlossary?.path === path ? oldGlossary : await readGlossary(tree, path, faults);
  const declarations = { registry, policy, installed, glossary, metadata: [...entries, ...others] };
  const hidden = faults.length > 0 ? await hiddenFaults(tree, declarations, faults) : [];
  return { hasRegistry, declarations, faults: [...faults, ...hidden] };
}
