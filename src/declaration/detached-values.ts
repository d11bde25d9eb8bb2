// Values that stand apart from their key: after a blank line, in a paragraph, a ticked box or a table. A template's
// own text and the author's prose stand in those places too, so only what looks like the key's values counts.
import { indentOf } from '../model/formats/text.js';
import { isIdentity } from '../model/identity.js';
import { isTaskType, type Key } from './declaration.js';
import { CHECKBOX, listItem, readKeyLine } from './key-lines.js';
import { isPlainList, startsAsLimit } from './prose.js';
import { RULE, type ShownLine } from './shown-lines.js';
import { withoutFullStop, words } from './values.js';

const HEADING = /^\s*(?:- )?(#{1,6}) /;
/** What people and GitHub's forms put in a section that does not apply. `none` is a value of one key. */
const PLACEHOLDER = /^(?:n\/?a|tbd|todo|no response|not applicable|-*)$/;
const PATH = /^(?!\w+:\/\/|and\/or$|e\.g$|i\.e$).*(?:\/|\.[a-z])/;
const PROMISE = /^(?:req|scenario|contract|concept)\./;

/** One key and the lines after it. */
interface Section {
  key: Key;
  /** 0 unless the key is a heading. */
  level: number;
  /** That of the key, if it is a list's item. */
  bulletIndent: number | null;
  values: string[];
  /** How the first value stood. */
  first: { indent: number; isItem: boolean } | null;
}

const levelOf = (line: string): number => HEADING.exec(line)?.[1]?.length ?? 0;

const isLimit = (key: Key): boolean => key !== 'modules' && key !== 'evidence';

/** A key that is alone on its line needs no colon. */
function bareKey(text: string): Key | null {
  const keyLine = readKeyLine(text) ?? readKeyLine(`# ${listItem(text) ?? text}`);
  return keyLine?.value === '' ? keyLine.key : null;
}

/** Where the text `belongs` to the key for certain, a limit counts even inside a sentence: better refused than lost. */
function looksLikeValues(key: Key, text: string, belongs: boolean): boolean {
  const all = words(text);
  const said = all.join(' ');
  if (PLACEHOLDER.test(said) || (said === 'none' && key !== 'changedPromises')) return false;
  const telling = belongs ? all : all.slice(0, 1);
  const isPlain = isPlainList(withoutFullStop(text));
  switch (key) {
    case 'modules':
      return isPlain && all.every(isIdentity);
    case 'taskTypes':
      // A mistyped type is reported, but not the "Tests" or the "Implement the new totals" of an ordinary template.
      return isTaskType(all[0] ?? '')
        ? isPlain || (belongs && all.length <= 3)
        : isPlain && said.length > 5 && startsAsLimit({ key, value: text });
    case 'onlyPaths':
      return (isPlain && all.some((word) => /^[\w@]/.test(word))) || telling.some((word) => PATH.test(word));
    case 'changedPromises':
      return said === 'none' || (belongs && all[0] === 'none') || telling.some((word) => PROMISE.test(word));
    case 'evidence':
      return belongs;
  }
}

/** Reads one more line into a section, and says whether the section goes on. */
function extend(section: Section, line: string): boolean {
  const { key, level, bulletIndent, values, first } = section;
  const [item, indent] = [listItem(line), indentOf(line)];
  // A limit's section may start with remarks.
  const awaitsLimit = level > 0 && isLimit(key) && first === null;
  if (line === '') return first?.isItem ?? true;
  if (item?.startsWith('[ ]')) return true;
  if (line === RULE || levelOf(line) > 0) return awaitsLimit && levelOf(line) > level;
  if (first && indent < first.indent) return false;
  if (first?.isItem && item === null && !values.at(-1)?.endsWith(',')) return indent > first.indent;

  const text = (item ?? line).replace(CHECKBOX, '').trim();
  const isOwnItem = item !== null && !CHECKBOX.test(item) && indent > (bulletIndent ?? -1);
  if (!looksLikeValues(key, text, isOwnItem || awaitsLimit)) return awaitsLimit || (first?.isItem ?? false);
  values.push(text);
  section.first ??= { indent, isItem: item !== null };
  return true;
}

function sectionsOf(lines: readonly ShownLine[]): Pick<Section, 'key' | 'values'>[] {
  const sections: Pick<Section, 'key' | 'values'>[] = [];
  const addAlone = (key: Key, text: string): void => {
    if (looksLikeValues(key, text, true)) sections.push({ key, values: [text] });
  };
  let open: Section | null = null;
  for (const { text, column } of lines) {
    const [key, item] = [bareKey(text), listItem(text)];
    const ticked = item !== null && /^\[x\] /i.test(item) ? readKeyLine(item.replace(CHECKBOX, '')) : null;
    if (key !== null) {
      const bulletIndent = item === null ? null : indentOf(text);
      open = { key, level: levelOf(text), bulletIndent, values: [], first: null };
      sections.push(open);
    } else if (open && (ticked || readKeyLine(text) || !extend(open, text))) open = null;
    if (ticked) addAlone(ticked.key, ticked.value);
    // A column of Modules is more often a report, as of coverage, than a declaration.
    const columnKey = column === undefined || key !== null ? null : bareKey(column);
    if (columnKey !== null && isLimit(columnKey)) addAlone(columnKey, text);
  }
  return sections;
}

/** Any word could be a Module's name, so a section gives names only if one of them is. */
export const detachedValues = (
  lines: readonly ShownLine[],
  isModuleName: (name: string) => boolean,
): Pick<Section, 'key' | 'values'>[] =>
  sectionsOf(lines).filter(({ key, values }) => key !== 'modules' || values.flatMap(words).some(isModuleName));
