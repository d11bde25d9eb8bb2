import type { Tree } from '../git/tree.js';
import { scanReading } from '../model/formats/reading.js';
import { decodeText } from '../model/formats/text.js';
import { LIMITS, tooLarge } from '../model/limits.js';
import type { Reading } from '../model/reading.js';
import type { Fault } from '../model/spec-files.js';

/** Scans those readings that are regular files. One that is too large is a fault. */
export async function readReadings(
  tree: Tree,
  paths: readonly string[],
): Promise<{ readings: Reading[]; faults: Fault[] }> {
  const readings: Reading[] = [];
  const faults: Fault[] = [];
  const contents = await tree.read(paths, LIMITS.fileBytes);
  for (const path of paths) {
    const content = contents.get(path);
    if (content && 'bytes' in content) readings.push(scanReading(path, decodeText(content.bytes)));
    else if (content) faults.push({ path, line: 1, column: 1, cause: tooLarge(content.size), overLimit: true });
  }
  return { readings, faults };
}
