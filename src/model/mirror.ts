import { formatJson, type JsonObject, omit } from './json-value.js';
import { registeredModules, type SpecFiles } from './spec-files.js';

const KEY_ORDER = ['id', 'title', 'entry', 'owns', 'contains', 'uses', 'includes', 'participates', 'glossary'];

/** The registry record that mirrors a block, with the keys that writeset does not know last. */
function mirrorRecord(id: string, entry: string, block: JsonObject): JsonObject {
  const record: JsonObject = { ...block, id, entry };
  const known = KEY_ORDER.filter((key) => Object.hasOwn(record, key)).map((key) => [key, record[key]]);
  return { ...Object.fromEntries(known), ...omit(record, ...KEY_ORDER) };
}

/** The registry's text with every record fresh. Keys beside `modules` keep their values and their order. */
export function freshRegistry(files: SpecFiles, current: JsonObject): string {
  const modules = registeredModules(files).map(({ id, mainDocument, block }) =>
    mirrorRecord(id, mainDocument, block.json),
  );
  return formatJson({ ...current, modules });
}
