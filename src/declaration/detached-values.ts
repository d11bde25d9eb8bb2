// Values that stand apart from their key: after a blank line, in a paragraph, a ticked box or a table. A template's
// own text and the author's prose stand in those places too, so only what looks like the key's values counts.
import { indentOf } from '../model/formats/text.js';
import { isLimit, type Key, needsOperator } from './declaration.js';
import { CHECKBOX, type KeyLine, listItem, readKeyLine } from './key-lines.js';
import { levelOf, RULE, type ShownLine } from './shown-line.js';
import { looksLikeValues } from './value-shapes.js';
import { words } from './values.js';

/** Around a key: a tick, an emoji or a number before it, and an emoji or "(optional)" after it. */
const BEFORE_KEY = /^(?:\[[xX]\]|[\p{Extended_Pictographic}\p{M}\p{Cf}\d.) ]|:\w{1,40}:){1,20}/u;
const AFTER_KEY = /(?:\([^()]*\)|[\p{Extended_Pictographic}\p{M}\p{Cf} ]){1,20}(?=[*_]*$)/u;
const LONGEST_LABEL = 100;
/** A line of these words alone only leads on to more values. */
const LEAD_IN = /^(?:and|also|plus|just|only|the|these|this|following|files?|paths?|folders?|directories):?$/;

/** One key and the lines after it. */
interface Section {
  key: Key;
  /** 0 unless the key is a heading. */
  level: number;
  /** That of the key, if it is a list's item. */
  bulletIndent: number | null;
  values: string[];
  /** How the first value stood. */
  first: { indent: number; isItem: boolean; isTicked: boolean } | null;
  followsRemark: boolean;
}

type KeyValues = Pick<Section, 'key' | 'values'>;

/** A key however it is dressed up. Alone on its line, it needs no colon. */
function labelOf(line: string): KeyLine | null {
  const [, marks = '', rest = ''] = /^(?:#{1,6} )?([*_]{0,3})(.*)$/s.exec(listItem(line) ?? line.trim()) ?? [];
  const [label = '', ...value] = rest.replace(BEFORE_KEY, '').split(':');
  if (label.length > LONGEST_LABEL) return null;
  return readKeyLine(`# ${marks}${[label.replace(AFTER_KEY, ''), ...value].join(':')}`);
}

/** Code or a quote gives the key above it a limit, or is its evidence. It never widens the boundary. */
function valuesInBlock(key: Key, quoted: readonly string[]): string[] {
  const texts = quoted.map((line) => listItem(line) ?? line.trim()).filter((text) => text !== '');
  if (key === 'evidence') return texts.slice(0, 1).filter((text) => looksLikeValues(key, text, true));
  const isValue = (text: string): boolean => looksLikeValues(key, text, false) && !words(text).some(needsOperator);
  return isLimit(key) && texts.every(isValue) ? texts : [];
}

/** Reads one more line into a section, and says whether the section goes on. */
function extend(section: Section, { text: line, column, quoted }: ShownLine): boolean {
  const { key, level, bulletIndent, values, first, followsRemark } = section;
  const [item, indent] = [listItem(line), indentOf(line)];
  // A heading's section may start with remarks.
  const awaitsValue = level > 0 && key !== 'modules' && first === null;
  if (line === '') return first?.isItem ?? true;
  if (item?.startsWith('[ ]')) return true;
  if (line === RULE || levelOf(line) > 0) return awaitsValue && levelOf(line) > level;
  if (quoted) {
    // Below a remark, it is as likely an example.
    const taken = first || followsRemark ? [] : valuesInBlock(key, quoted);
    for (const value of taken) values.push(value);
    if (taken.length > 0) section.first = { indent, isItem: true, isTicked: false };
    return awaitsValue || taken.length > 0;
  }
  if (isLimit(key) && item === null && words(line).every((word) => LEAD_IN.test(word))) return true;
  if (first && indent < first.indent) return false;
  if (first?.isItem && item === null && !values.at(-1)?.endsWith(',')) return indent > first.indent;

  const text = (item ?? line).replace(CHECKBOX, '').trim();
  const isTicked = item !== null && CHECKBOX.test(item);
  const isOwnItem = item !== null && !isTicked && indent > (bulletIndent ?? -1);
  const isOwnParagraph = item === null && (level > 0 || column !== undefined || /^\[(?:img|video)\]/.test(text));
  const belongs = key === 'evidence' ? isOwnParagraph || (isOwnItem && !followsRemark) : isOwnItem || awaitsValue;
  if (!looksLikeValues(key, text, belongs)) {
    section.followsRemark ||= first === null;
    return awaitsValue || (first?.isItem ?? false);
  }
  values.push(text);
  section.first ??= { indent, isItem: item !== null, isTicked };
  return true;
}

/** The task types that a template offers. `project` needs no other beside it. */
function isMenu({ key, values, first, followsRemark }: Section): boolean {
  if (key !== 'taskTypes' || first?.isTicked) return false;
  const types = values.flatMap(words);
  return (followsRemark && values.length > 1) || (types.length > 1 && types.includes('project'));
}

function sectionsOf(lines: readonly ShownLine[]): KeyValues[] {
  const sections: Section[] = [];
  const start = (key: Key, line: string): Section => {
    const bulletIndent = listItem(line) === null ? null : indentOf(line);
    const section = { key, level: levelOf(line), bulletIndent, values: [], first: null, followsRemark: false };
    sections.push(section);
    return section;
  };
  const addAlone = (key: Key, text: string): void => {
    if (looksLikeValues(key, text, true)) start(key, '').values.push(text);
  };
  let open: Section | null = null;
  for (const line of lines) {
    const { text, column } = line;
    const label = labelOf(text);
    if (label?.value === '') open = start(label.key, text);
    else if (open && (label || !extend(open, line))) open = null;
    if (label && !readKeyLine(text)) addAlone(label.key, label.value);
    // A column of Modules is more often a report, as of coverage, than a declaration.
    const top = column === undefined || label ? null : labelOf(column);
    if (top?.value === '' && isLimit(top.key)) addAlone(top.key, text);
  }
  return sections.filter((section) => !isMenu(section));
}

/** Any word could be a Module's name, so a section gives names only if one of them is. */
export const detachedValues = (lines: readonly ShownLine[], isModuleName: (name: string) => boolean): KeyValues[] =>
  sectionsOf(lines).filter(({ key, values }) => key !== 'modules' || values.flatMap(words).some(isModuleName));
