import type { Tree } from '../git/tree.js';
import { parseGlossary } from '../model/formats/glossary.js';
import type { Parsed } from '../model/formats/json-file.js';
import { LIMITS, tooLarge } from '../model/limits.js';
import type { Fault, Glossary } from '../model/spec-files.js';
import { fileFault } from '../model/spec-files.js';

interface Batch {
  has(path: string): boolean;
  /** Gives undefined, and notes a fault, for a file that is missing or cannot be read. */
  parse<T>(path: string, parser: (bytes: Buffer) => Parsed<T>, namedBy?: string): T | undefined;
}

/** Reads spec files in one request, to be parsed one by one. */
export async function readBatch(tree: Tree, paths: readonly string[], faults: Fault[]): Promise<Batch> {
  const contents = await tree.read(paths, LIMITS.fileBytes);
  const irregular = await tree.find(paths.filter((path) => !contents.has(path)));
  return {
    has: (path: string): boolean => contents.has(path) || irregular.has(path),
    parse<T>(path: string, parser: (bytes: Buffer) => Parsed<T>, namedBy = ''): T | undefined {
      const content = contents.get(path);
      const absence = (): string => (irregular.has(path) ? 'is not a regular file' : `is missing, and ${namedBy}`);
      const parsed: Parsed<T> =
        content && 'bytes' in content
          ? parser(content.bytes)
          : { faults: [content ? fileFault(path, tooLarge(content.size), true) : fileFault(path, absence())] };
      if ('value' in parsed) return parsed.value;
      faults.push(...parsed.faults);
      return undefined;
    },
  };
}

export async function readGlossary(tree: Tree, path: string, faults: Fault[]): Promise<Glossary | null> {
  const batch = await readBatch(tree, [path], faults);
  return batch.parse(path, (bytes) => parseGlossary(path, bytes), 'a Module declares it as the glossary') ?? null;
}
