import { type JsonObject, omit, sameJson } from './json-value.js';
import { registeredModules, type SpecFiles } from './spec-files.js';

const KEY_ORDER = ['id', 'title', 'entry', 'owns', 'contains', 'uses', 'includes', 'participates', 'glossary'];

/** The registry record that mirrors a block, with the keys that writeset does not know last. */
function mirrorRecord(id: string, entry: string, block: JsonObject): JsonObject {
  const record: JsonObject = { ...block, id, entry };
  const known = KEY_ORDER.filter((key) => Object.hasOwn(record, key)).map((key) => [key, record[key]]);
  return { ...Object.fromEntries(known), ...omit(record, ...KEY_ORDER) };
}

/** Every record, fresh. One that is fresh already is handed back as it is, with its keys in their order. */
export function freshRecords(files: SpecFiles, current: readonly unknown[]): unknown[] {
  return registeredModules(files)
    .values()
    .map(({ id, mainDocument, index, block }) => {
      const record = mirrorRecord(id, mainDocument, block.json);
      return sameJson(record, current[index]) ? current[index] : record;
    });
}
