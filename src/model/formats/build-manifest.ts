// Concorde's record of what its build wrote.
import * as z from 'zod/mini';
import { isJsonObject } from '../json-value.js';
import { BUILD_MANIFEST_PATH } from '../paths.js';
import { type Parsed, parseJsonFile } from './json-file.js';
import { entryFault } from './protocol.js';
import { checking, listOrEmpty } from './protocol-file.js';

/** Its build writes an object keyed by path. Its validation also takes a list of paths, or of objects with one. */
const pathsByPlace = (outputs: unknown): [string | number, unknown][] =>
  isJsonObject(outputs)
    ? Object.keys(outputs).map((path) => [path, path])
    : listOrEmpty(outputs).map((item, index) => [index, isJsonObject(item) ? item.path : item]);

const manifestSchema = z.object({ outputs: z.optional(z.unknown()) }).check(
  checking(({ outputs = [] }, complain) => {
    if (!isJsonObject(outputs) && !Array.isArray(outputs))
      complain('must be an object keyed by path, or a list', 'outputs');
    for (const [place, path] of pathsByPlace(outputs)) complain(entryFault(path), 'outputs', place);
  }),
);

export function parseOutputs(bytes: Buffer): Parsed<string[]> {
  const parsed = parseJsonFile(BUILD_MANIFEST_PATH, bytes, manifestSchema);
  return 'faults' in parsed ? parsed : { value: pathsByPlace(parsed.value.outputs).map(([, path]) => String(path)) };
}
