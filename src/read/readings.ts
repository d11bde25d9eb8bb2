import type { Tree } from '../git/tree.js';
import { isUnmarkedUtf16, UNMARKED_UTF16 } from '../model/formats/encoding.js';
import { scanReading } from '../model/formats/reading.js';
import { LazyMap } from '../model/lazy-map.js';
import { LIMITS, tooLarge } from '../model/limits.js';
import type { Reading } from '../model/reading.js';
import type { Fault } from '../model/spec-files.js';
import { fileFault } from '../model/spec-files.js';

/** Scans those readings that are regular files. One that is too large, or cannot be decoded, is a fault. */
export async function readReadings(
  tree: Tree,
  paths: readonly string[],
): Promise<{ readings: LazyMap<Reading>; faults: Fault[] }> {
  const readings: Reading[] = [];
  const faults: Fault[] = [];
  const contents = await tree.read(paths, LIMITS.fileBytes);
  for (const path of paths) {
    const content = contents.get(path);
    if (!content) continue;
    if (!('bytes' in content)) faults.push(fileFault(path, tooLarge(content.size), true));
    else {
      readings.push(scanReading(path, content.bytes));
      if (isUnmarkedUtf16(content.bytes)) faults.push(fileFault(path, UNMARKED_UTF16));
    }
  }
  return { readings: LazyMap.of(readings, ({ path }) => path), faults };
}
