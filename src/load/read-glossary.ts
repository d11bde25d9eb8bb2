import type { Tree } from '../git/tree.js';
import type { Fault, Glossary } from '../model/declarations.js';
import { parseGlossary } from '../model/parse-glossary.js';
import { readBatch } from './read-batch.js';

export async function readGlossary(tree: Tree, path: string, faults: Fault[]): Promise<Glossary | null> {
  const batch = await readBatch(tree, [path], faults);
  return batch.parse(path, (bytes) => parseGlossary(path, bytes), 'a Module declares it as the glossary') ?? null;
}
