// Scans lines as Concorde does, rather than parsing CommonMark, so that both tools find the same promises.

import * as z from 'zod/mini';
import { sha256 } from '../digest.js';
import { canonicalJson, isJsonObject } from '../json-value.js';
import type { Reading } from '../reading.js';
import { decodeText, isMarkedUtf16 } from './encoding.js';
import { parseJsonText } from './json.js';
import { closesFence, type Fence, openingFence, termLinks } from './markdown.js';
import { splitLines } from './text.js';

const HEADING = /^(#{1,6})(?:[ \t]|$)/;
const DEFINING = /^#{2,5}[ \t]+((req|scenario)\.\S+)[ \t]+[—–-][ \t]+\S/;
const LIST_ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]/;
const CONTRACT_FIELDS = ['id', 'version', 'schema', 'semantics', 'example'];

const contractSchema = z.object({
  id: z.catch(z.nullable(z.string()), null),
  version: z.catch(z.nullable(z.int().check(z.positive())), null),
});

const digest = (text: string): string => sha256(text).slice(0, 32);

/** The lines to compare promises by. Every byte that is not UTF-8 decodes to U+FFFD, so such a line stands as its bytes. */
function exactLines(lines: readonly string[], bytes: Buffer): readonly string[] {
  if (!lines.some((line) => line.includes('\uFFFD')) || isMarkedUtf16(bytes)) return lines;
  return splitLines(bytes.toString('latin1')).map((raw, index) =>
    lines[index]?.includes('\uFFFD') ? raw : (lines[index] ?? ''),
  );
}

interface Heading {
  index: number;
  level: number;
}

function readContract(reading: Reading, body: string, line: number, closed: boolean): void {
  const fault = (id: string | null, cause: string, faults = [cause]): void => {
    reading.fenceFaults.push({ id, line, cause, faults });
  };
  const parsed = parseJsonText(body);
  if (!closed || 'faults' in parsed || !isJsonObject(parsed.value)) {
    const syntax = 'faults' in parsed ? parsed.faults[0] : undefined;
    const cause = syntax ? `${syntax.cause} (line ${line + syntax.line})` : 'does not hold a JSON object';
    if (closed) fault(null, cause, ['not an object']);
    else fault(null, 'is never closed');
    return;
  }
  const json = parsed.value;
  const { id, version } = contractSchema.parse(json);
  const missing = CONTRACT_FIELDS.filter((field) => !Object.hasOwn(json, field));
  if (missing.length > 0) fault(id, `lacks ${missing.map((field) => `"${field}"`).join(', ')}`, missing);
  else if (id === null) fault(id, 'has an "id" that is not a string');
  else if (version === null) fault(id, 'has a "version" that is not a positive integer');
  if (id === null) return;
  const contract = { version, schemaDigest: digest(canonicalJson(json.schema)) };
  reading.promises.push({
    id,
    kind: 'contract',
    reading: reading.path,
    line,
    digest: digest(canonicalJson(json)),
    contract,
  });
}

function readSections(
  reading: Reading,
  lines: readonly string[],
  exact: readonly string[],
  headings: readonly Heading[],
): void {
  // Walking backwards, `ends[level]` is the next heading of that level or a higher one.
  const ends = new Array<number>(7).fill(lines.length);
  for (const { index, level } of headings.toReversed()) {
    const [, id, prefix] = DEFINING.exec(lines[index] ?? '') ?? [];
    if (id !== undefined) {
      let end = ends[level] ?? lines.length;
      while (lines[end - 1]?.trim() === '') end -= 1;
      const kind = prefix === 'req' ? 'requirement' : 'scenario';
      reading.promises.push({
        id,
        kind,
        reading: reading.path,
        line: index + 1,
        digest: digest(exact.slice(index, end).join('\n')),
      });
    }
    ends.fill(index, level);
  }
}

export function scanReading(path: string, bytes: Buffer): Reading {
  const reading: Reading = { path, promises: [], links: [], fenceFaults: [] };
  const lines = splitLines(decodeText(bytes));
  const exact = exactLines(lines, bytes);
  const headings: Heading[] = [];
  const links = new Map<string, number>();
  let paragraphStart = 0;
  const endParagraph = (end: number, next: number): void => {
    if (end > paragraphStart) {
      for (const { concept, lineOffset } of termLinks(lines.slice(paragraphStart, end).join('\n'))) {
        if (!links.has(concept)) links.set(concept, paragraphStart + lineOffset + 1);
      }
    }
    paragraphStart = next;
  };
  const skipFence = (open: number, fence: Fence): number => {
    let close = open + 1;
    while (close < lines.length && !closesFence(lines[close] ?? '', fence)) close += 1;
    if (fence.info.split(/\s/, 1)[0] === 'concorde-contract') {
      readContract(reading, exact.slice(open + 1, close).join('\n'), open + 1, close < lines.length);
    }
    endParagraph(open, close + 1);
    return close;
  };

  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    const fence = openingFence(line);
    const level = HEADING.exec(line)?.[1]?.length;
    if (fence) index = skipFence(index, fence);
    else if (level !== undefined) {
      headings.push({ index, level });
      endParagraph(index, index);
      endParagraph(index + 1, index + 1);
    } else if (line.trim() === '') endParagraph(index, index + 1);
    else if (LIST_ITEM.test(line)) endParagraph(index, index);
  }
  endParagraph(lines.length, lines.length);

  readSections(reading, lines, exact, headings);
  reading.promises.sort((a, b) => a.line - b.line);
  reading.links = [...links].map(([concept, line]) => ({ concept, line }));
  return reading;
}
