// A pull request's description, read as GitHub shows it.
import { addTo } from '../model/collections.js';
import { moduleNamed } from '../model/identity.js';
import type { Fields, Key } from './declaration.js';
import { detachedValues } from './detached-values.js';
import { valuesIn } from './key-lines.js';
import { shownLines } from './shown-lines.js';
import { fieldsAmong, isPlaceholder } from './value-shapes.js';

/** The declaration in a description. */
export function parseBody(markdown: string, isModule: (id: string) => boolean = () => true): Fields {
  const isModuleName = (name: string): boolean => moduleNamed(name, isModule) !== null;
  const lines = shownLines(markdown);
  const found = valuesIn(lines.map(({ text }) => text));
  for (const { key, values } of detachedValues(lines, isModuleName))
    for (const value of values) addTo(found, key, value);
  // What is typed as evidence is for the reviewer to weigh, and a Module may be called `todo`.
  const isValue = (key: Key, text: string): boolean =>
    key === 'evidence' || !isPlaceholder(key, text) || (key === 'modules' && isModuleName(text));
  return fieldsAmong(found, isValue);
}
