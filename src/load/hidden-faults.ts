// An entry that cannot be read hides the files that it names. Its mirror names them too, so all faults show at once.
import type { Tree } from '../git/tree.js';
import type { Declarations, Fault } from '../model/declarations.js';
import type { Parsed } from '../model/json-file.js';
import { parseGlossary } from '../model/parse-glossary.js';
import { parseMetadata } from '../model/parse-protocol.js';
import { metadataPath, pathFault } from '../model/paths.js';
import { listOrEmpty } from '../model/protocol-file.js';
import { readBatch } from './read-batch.js';

const strings = (values: readonly unknown[]): string[] => values.filter((value) => typeof value === 'string');

/** The faults of files that only an unreadable entry names. A mirror may be stale, so a missing file is none. */
export async function hiddenFaults(
  tree: Tree,
  { registry, metadata, glossary }: Declarations,
  known: readonly Fault[],
): Promise<Fault[]> {
  const seen = new Set([...metadata.map(({ reading }) => metadataPath(reading)), glossary?.path]);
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
