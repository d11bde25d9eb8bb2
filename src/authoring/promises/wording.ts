// The identity and the title that the user typed for a new promise.
import { refusal } from '../../edit/file-edit.js';
import { isIdentity } from '../../model/identity.js';
import { slugOf } from '../../model/naming.js';
import type { PromiseKind } from '../../model/reading.js';
import type { Specs } from '../../model/specs.js';
import { names } from '../../model/words.js';
import { identitySource } from '../documents.js';

export const PREFIXES: Readonly<Record<PromiseKind, string>> = {
  requirement: 'req.',
  scenario: 'scenario.',
  contract: 'contract.',
  concept: 'concept.',
};

/** An identity that starts with one of these was meant for something else, or misspells its own prefix. */
const TELLING_PREFIXES = [...Object.values(PREFIXES), 'module.', 'document.', 'realization.', 'requirement.', 'term.'];

/** A free identity with the prefix of its kind, which may be left out. */
export function checkedIdentity(specs: Specs, kind: PromiseKind, typed: string): string {
  const prefix = PREFIXES[kind];
  const given = TELLING_PREFIXES.find((known) => typed.toLowerCase().startsWith(known)) ?? '';
  const name = typed.slice(given.length);
  const example = prefix + name.split('.').filter(Boolean).map(slugOf).join('.').replace(/^$/, 'name');
  if (given !== '' && given !== prefix)
    throw refusal(`the identity of a ${kind} starts with "${prefix}", and not with "${given}". Use ${example}.`);
  const id = given === '' ? prefix + typed : typed;
  if (!isIdentity(id))
    throw refusal(
      `${JSON.stringify(typed)} cannot be an identity. Use lower-case letters, digits, hyphens and dots, as in ${example}.`,
    );
  const [owners, [defined]] = [specs.ownersOf(id), specs.definitionsOf(id)];
  if (owners.length === 0 && identitySource(specs)(id) === id) return id;
  const holder =
    owners.length > 0 ? ` by ${names(owners)}${defined ? `, at ${defined.reading}:${defined.line}` : ''}` : '';
  throw refusal(`${id} is taken${holder}. Choose another identity${kind === 'concept' ? ' with --id' : ''}.`);
}

/** A title is one line, since a second would be read as more of the document. */
export function checkedTitle(typed: string): string {
  const title = typed.replace(/[ \p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
  if (title === '') throw refusal('the title is empty. Give it a few words.');
  return title;
}
