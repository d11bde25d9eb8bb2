// Gives a JSON text a whole new value in one pass. What is the same keeps its bytes, and the rest is laid out like
// what it replaces, or like the member before it.
import { type Node, parseTree } from 'jsonc-parser';
import { groupBy } from '../model/collections.js';
import { parseJsonText } from '../model/formats/json.js';
import { isJsonObject, jsonText } from '../model/json-value.js';
import { endOf, indentUnitOf } from './json.js';

/** A value of the old text. */
interface Old {
  node: Node;
  value: unknown;
}

interface OldMember extends Old {
  /** A property's key, or an item's value as text. */
  name: string;
  /** The white space before it. */
  lead: string;
  /** A property's key and colon, as they are spelled. */
  label: string;
}

function membersOf(text: string, { node, value }: Old): OldMember[] {
  return (node.children ?? []).map((member, index, siblings) => {
    const previous = siblings[index - 1];
    const lead = text.slice(previous ? text.indexOf(',', endOf(previous)) + 1 : node.offset + 1, member.offset);
    const [key, held = member] = member.type === 'property' ? (member.children ?? []) : [];
    const own: unknown = Array.isArray(value) ? value[index] : isJsonObject(value) ? value[key?.value] : undefined;
    const label = text.slice(member.offset, held.offset);
    return { node: held, value: own, name: key ? String(key.value) : jsonText(own), lead, label };
  });
}

/** The line break and indentation that white space ends with, or nothing. */
const lineStartOf = (space: string): string => /(?:\r?\n|\r)[ \t]*$/.exec(space)?.[0] ?? '';

/** `text` must be JSON, with no comments. */
export function updateJson(text: string, change: (value: unknown) => unknown): string {
  const unit = indentUnitOf(text);
  const space = /":\s/.test(text) ? ' ' : '';

  const afresh = (value: unknown, lineStart: string): string =>
    lineStart === '' ? jsonText(value) : jsonText(value, unit).replaceAll('\n', lineStart);

  function spelled(value: unknown, old: Old, lineStart: string): string {
    if (value === old.value || jsonText(value) === jsonText(old.value))
      return text.slice(old.node.offset, endOf(old.node));
    const isList = Array.isArray(value);
    const wanted = isList || isJsonObject(value) ? Object.entries(value) : [];
    const members = old.node.type === (isList ? 'array' : 'object') ? membersOf(text, old) : [];
    const [first, last] = [members[0], members.at(-1)];
    if (!first || !last || wanted.length === 0) return afresh(value, lineStart);

    const unmatched = groupBy(members, ({ name }) => name);
    const between = lineStartOf(last.lead) || (last === first ? space : last.lead);
    const parts = wanted.map(([key, held], index) => {
      const replaced = unmatched.get(isList ? jsonText(held) : key)?.shift() ?? (isList ? members[index] : undefined);
      const model = replaced ?? (isList ? last : undefined);
      const lead = index === 0 ? first.lead : replaced && replaced !== first ? replaced.lead : between;
      const label = model?.label ?? `${JSON.stringify(key)}:${space}`;
      return lead + label + (model ? spelled(held, model, lineStartOf(lead)) : afresh(held, lineStartOf(lead)));
    });
    return text.charAt(old.node.offset) + parts.join(',') + text.slice(endOf(last.node), endOf(old.node));
  }

  const [node, parsed] = [parseTree(text), parseJsonText(text)];
  if (!node || !('value' in parsed)) throw new Error('Only JSON can be updated.');
  const updated = spelled(change(parsed.value), { node, value: parsed.value }, '');
  return text.slice(0, node.offset) + updated + text.slice(endOf(node));
}
