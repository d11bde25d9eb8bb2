// A pull request's description, read as GitHub shows it.
import { addTo } from '../model/collections.js';
import { moduleNamed } from '../model/identity.js';
import type { Fields } from './declaration.js';
import { detachedValues } from './detached-values.js';
import { valuesIn } from './key-lines.js';
import { shownLines } from './shown-lines.js';
import { fieldsFromProse } from './values.js';

/** The declaration in a description. */
export function parseBody(markdown: string, isModule: (id: string) => boolean = () => true): Fields {
  const lines = shownLines(markdown);
  const found = valuesIn(lines.map(({ text }) => text));
  for (const { key, values } of detachedValues(lines, (name) => moduleNamed(name, isModule) !== null))
    for (const value of values) addTo(found, key, value);
  return fieldsFromProse(Object.fromEntries(found));
}
