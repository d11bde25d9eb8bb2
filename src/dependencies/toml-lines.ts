// Where the keys and items of a valid TOML file stand. Its parser keeps no positions.
import { lineCounter } from '../model/formats/text.js';
import type { Pointer } from '../model/json-value.js';

const TOKEN =
  /#[^\n]*|"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*"{3,5}|'''[\s\S]*?'{3,5}|"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'|[\n=,[\]{}]|[^\s"'#=,.[\]{}]+/g;

interface Value {
  line: number;
  inside: Map<string | number, Value>;
}

function enter(outer: Value, step: string | number, line: number): Value {
  const value = outer.inside.get(step) ?? { line, inside: new Map() };
  outer.inside.set(step, value);
  return value;
}

function valuesOf(text: string): Value {
  const lineAt = lineCounter(text);
  const document: Value = { line: 1, inside: new Map() };
  /** The arrays and inline tables that are open. Only an array has an index. */
  const open: { value: Value; index: number | null }[] = [];
  let [table, current] = [document, document];
  let reading: 'header' | 'key' | 'value' = 'key';
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    const around = open.at(-1);
    if (token.startsWith('#') || (token === '\n' && around)) continue;
    if (token === '\n') [reading, current] = ['key', table];
    else if (token === ']' || token === '}') {
      if (reading === 'header') table = current;
      open.pop();
      reading = 'value';
    } else if (reading !== 'value') {
      if (token === '[') [reading, current] = ['header', document];
      else if (token === '=') reading = 'value';
      else current = enter(current, token.replace(/^["']|["']$/g, ''), lineAt(offset));
    } else if (token === ',' && around) {
      if (around.index === null) [reading, current] = ['key', around.value];
      else around.index += 1;
    } else {
      if (around && around.index !== null) current = enter(around.value, around.index, lineAt(offset));
      if (token === '[' || token === '{') open.push({ value: current, index: token === '[' ? 0 : null });
      if (token === '{') reading = 'key';
    }
  }
  return document;
}

/** A value that cannot be placed gets the line of the nearest one around it. */
export function tomlLines(text: string): (pointer: Pointer) => number {
  const document = valuesOf(text);
  return (pointer) => pointer.reduce((value: Value, step) => value.inside.get(step) ?? value, document).line;
}
