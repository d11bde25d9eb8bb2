// What a key's values look like, next to the placeholders, instructions and remarks that stand among them.
import { isIdentity } from '../model/identity.js';
import { type Fields, isTaskType, type Key } from './declaration.js';
import { isPlainList, startsAsLimit } from './prose.js';
import { fieldsFromProse, withoutFullStop, words } from './values.js';

/** What people and GitHub's forms put in a section that does not apply. */
const PLACEHOLDER = /^(?:n\/?a|none|tbd|todo|no response|not applicable|-+)$/;
const NO_LIMIT =
  /^(?:(?:all|any)(?: files?| paths?)?|everything|unrestricted|no (?:restriction|limit)s?)(?: \(?see .*)?$/;
/** A template's request, or the footer that follows its last section. */
const NO_EVIDENCE =
  /^(?:please|describe|explain|say|tell|provide|paste|co-authored-by:|signed-off-by:|🤖) |^(?:closes|fixes|resolves):? \S*\d$|\?$|^<.*>$|^\[(?!img\]|video\]).*\]$/;
const PATH = /^(?!\w+:\/\/|(?:and\/or|n\/a|e\.g|i\.e)$).*(?:\/|\.[a-z])/;
const PROMISE = /^(?:req|scenario|contract|concept)\./;
const BRACKETED_REMARK = /(?<=\S) \([^()]*\)(?=[,;]|\.?$)/g;
const DASH = /(?<=\S)(?: [-–—]|:) /;

export const isPath = (word: string): boolean => PATH.test(word);

export const isPromise = (word: string): boolean => PROMISE.test(word);

export function isPlaceholder(key: Key, text: string): boolean {
  const said = words(text).join(' ');
  if (key === 'changedPromises' && said === 'none') return false;
  // A file may be called `TODO`.
  if (key === 'onlyPaths') return !text.startsWith('`') && (PLACEHOLDER.test(said) || NO_LIMIT.test(said));
  return PLACEHOLDER.test(said) || (key === 'evidence' && NO_EVIDENCE.test(said));
}

/** Paths less what is said about them. A name may hold a dash too, and then goes on to its extension or a slash. */
function withoutRemarks(paths: string): string {
  const text = paths.replace(BRACKETED_REMARK, '');
  const [head = ''] = text.split(DASH, 1);
  const rest = text.slice(head.length);
  const isRemark = head.endsWith('`') || (isPath(head) && !rest.includes('`') && !words(rest).some(isPath));
  return isRemark ? head : text;
}

/** The fields that some texts give, less remarks and the texts that do not count. */
export function fieldsAmong(found: ReadonlyMap<Key, string[]>, counts: (key: Key, text: string) => boolean): Fields {
  const kept = [...found].map(([key, texts]): [Key, string[]] => [
    key,
    (key === 'onlyPaths' ? texts.map(withoutRemarks) : texts).filter((text) => counts(key, text)),
  ]);
  return fieldsFromProse(Object.fromEntries(kept));
}

/** Where the text `belongs` to the key for certain, a little more than the bare values is let through. */
export function looksLikeValues(key: Key, text: string, belongs: boolean): boolean {
  const all = words(text);
  const [first = ''] = all;
  if (first === '' || isPlaceholder(key, text)) return false;
  const isPlain = isPlainList(withoutFullStop(text));
  switch (key) {
    case 'modules':
      return isPlain && all.every(isIdentity);
    case 'taskTypes':
      // A mistyped type is reported, but not the "Tests" or the "Implement the new totals" of an ordinary template.
      return isTaskType(first)
        ? isPlain || (belongs && all.length <= 3)
        : isPlain && all.join(' ').length > 5 && startsAsLimit({ key, value: text });
    case 'onlyPaths': {
      const paths = withoutFullStop(withoutRemarks(text));
      const isName = isPlainList(paths) && /^[\w@]/.test(first) && !paths.endsWith(':');
      return isName || isPath(first) || (belongs && /^`[^`]+`$/.test(paths));
    }
    case 'changedPromises':
      return (first === 'none' && (belongs || all.length === 1)) || (belongs ? all : [first]).some(isPromise);
    case 'evidence':
      return belongs;
  }
}
