import { shortName } from '../model/identity.js';
import { DEFAULT_TASK_TYPES, type Declaration, type Fields, KEY_NAMES, KEYS, type Key } from './declaration.js';

/** One key's value as it is written, or null when the fields do not give it. */
export function formatValue(fields: Fields, key: Key, separator = ', '): string | null {
  const value = fields[key];
  if (value === undefined || typeof value === 'string') return value ?? null;
  if (key === 'changedPromises' && value.length === 0) return 'none';
  return value.length === 0 ? null : value.join(separator);
}

/** The lines that declare these fields, for a pull request's body, trailers or the branch. */
export const formatLines = (fields: Fields, keys: readonly Key[] = KEYS): string[] =>
  keys.flatMap((key) => {
    const value = formatValue(fields, key);
    return value === null ? [] : [`${KEY_NAMES[key]}: ${value}`];
  });

/** The shortest fields that say the same as a declaration. */
export function toFields({ modules, taskTypes, onlyPaths, changedPromises, evidence }: Declaration): Fields {
  return {
    ...(modules.length > 0 && { modules: modules.map(shortName) }),
    ...(taskTypes.join() !== DEFAULT_TASK_TYPES.join() && { taskTypes }),
    ...(onlyPaths && { onlyPaths }),
    ...(changedPromises && { changedPromises }),
    ...(evidence !== null && { evidence }),
  };
}
