// Scans lines as Concorde does, rather than parsing CommonMark, so that both tools find the same promises.

import * as z from 'zod/mini';
import { sha256 } from '../digest.js';
import { canonicalJson, isJsonObject } from '../json-value.js';
import type { MalformedHeading, Reading } from '../reading.js';
import { AnchorScanner } from './anchors.js';
import { exampleFault } from './contract-example.js';
import { decodeText, isMarkedUtf16 } from './encoding.js';
import { parseJsonText } from './json.js';
import { closesFence, type Fence, isTermLink, openingFence, otherLinks, specLinks } from './markdown.js';
import { splitLines } from './text.js';

const HEADING = /^(#{1,6})(?:[ \t]|$)/;
const DEFINING = /^#{2,5}[ \t]+((req|scenario)\.\S+)[ \t]+[—–-][ \t]+\S/;
/** Also where Markdown or this scanner would see no heading: indented, or with no space after its marks. */
const LIKE_DEFINING =
  /^ {0,3}(?:#{2,6}[ \t]*|#[ \t]+)((?:<a [^<>]*><\/a>[ \t]?|[\d.]+[ \t])?[*_`]*)((req|scenario)\.[\w.-]*[a-z0-9])[*_`]*(\s*[—–:-])?/i;
const LIKE_CONTRACT = /concorde?[\s_.-]?contract/i;
const OPENS_COMMENT = /^ {0,3}<!--/;
const LIST_ITEM = /^([ \t]*)(?:[-*+]|\d{1,9}[.)])[ \t]/;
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
  const unsatisfied = missing.includes('schema') || missing.includes('example') ? null : exampleFault(body);
  if (unsatisfied !== null)
    reading.fenceFaults.push({
      id,
      line,
      cause: unsatisfied,
      faults: ['unsatisfied'],
      remedy: 'correct the example or the schema',
    });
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
  reading.anchors.push({ id, line, lastLine: line });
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
      reading.anchors.push({ id, line: index + 1, lastLine: end });
    }
    ends.fill(index, level);
  }
}

/** A page's title, and a name in code, in capitals or after a number, count only with a dash or colon after them, as a definition has. */
function malformedHeading(line: string, index: number): MalformedHeading[] {
  const [, marks, id, prefix = '', separator] = (line.includes('#') && LIKE_DEFINING.exec(line)) || [];
  if (id === undefined || DEFINING.test(line)) return [];
  const isPlain = marks === '' && prefix === prefix.toLowerCase() && !line.startsWith('# ');
  if (!isPlain && separator === undefined) return [];
  return [{ id, kind: prefix.toLowerCase() === 'req' ? 'requirement' : 'scenario', line: index + 1 }];
}

export function scanReading(path: string, bytes: Buffer): Reading {
  const reading: Reading = {
    path,
    promises: [],
    links: [],
    identityLinks: [],
    anchors: [],
    malformedHeadings: [],
    fenceFaults: [],
  };
  const lines = splitLines(decodeText(bytes));
  const exact = exactLines(lines, bytes);
  const headings: Heading[] = [];
  const links = new Map<string, number>();
  let paragraphStart = 0;
  const endParagraph = (end: number, next: number): void => {
    if (end > paragraphStart) {
      for (const link of specLinks(lines.slice(paragraphStart, end).join('\n'))) {
        const [{ id, path: to }, line] = [link, paragraphStart + link.lineOffset + 1];
        if (!isTermLink(link)) reading.identityLinks.push({ id, path: to, line, isInline: true });
        else if (!links.has(id)) links.set(id, line);
      }
    }
    paragraphStart = next;
  };
  const skipFence = (open: number, fence: Fence): number => {
    let close = open + 1;
    while (close < lines.length && !closesFence(lines[close] ?? '', fence)) close += 1;
    if (fence.info.split(/\s/, 1)[0] === 'concorde-contract') {
      readContract(reading, exact.slice(open + 1, close).join('\n'), open + 1, close < lines.length);
    } else if (LIKE_CONTRACT.test(fence.info)) {
      const cause = 'defines nothing, since its language is not exactly concorde-contract';
      reading.fenceFaults.push({
        id: null,
        line: open + 1,
        cause,
        faults: ['language'],
        remedy: 'open the fence with concorde-contract alone',
      });
    }
    endParagraph(open, close + 1);
    return close;
  };

  const anchors = new AnchorScanner(lines.length);
  const commented = new Set<number>();
  let isCommented = false;
  for (let index = 0; index < lines.length; index += 1) {
    const text = lines[index] ?? '';
    const fence = openingFence(text);
    if (fence) {
      if (isCommented) commented.add(index + 1);
      index = skipFence(index, fence);
      continue;
    }
    if (isCommented && text.startsWith('#')) commented.add(index + 1);
    isCommented = (isCommented || OPENS_COMMENT.test(text)) && !text.includes('-->');
    const level = HEADING.exec(text)?.[1]?.length ?? 0;
    const itemIndent = LIST_ITEM.exec(text)?.[1]?.length ?? null;
    anchors.add({ index, text, level, itemIndent, opensBlock: itemIndent !== null || index === paragraphStart });
    reading.malformedHeadings.push(...malformedHeading(text, index));
    for (const link of otherLinks(text))
      if (!isTermLink(link))
        reading.identityLinks.push({ id: link.id, path: link.path, line: index + 1, isInline: false });
    if (level > 0) {
      headings.push({ index, level });
      endParagraph(index, index);
      endParagraph(index + 1, index + 1);
    } else if (text.trim() === '') endParagraph(index, index + 1);
    else if (itemIndent !== null) endParagraph(index, index);
  }
  reading.anchors = [...anchors.anchors, ...reading.anchors];
  endParagraph(lines.length, lines.length);

  readSections(reading, lines, exact, headings);
  // Concorde still sees such a promise and a reader does not, so it counts as changed, and not as removed.
  for (const promise of reading.promises) if (commented.has(promise.line)) promise.digest += ' in a comment';
  reading.promises.sort((a, b) => a.line - b.line);
  reading.links = [...links].map(([concept, line]) => ({ concept, line }));
  return reading;
}
