// The `apply_patch` format of Codex and Copilot.
import { malformed } from './payload.js';
import { type Proposal, writing } from './proposal.js';

interface Section {
  verb: string;
  path: string;
  movedTo?: string;
  body: string[];
}

interface Chunk {
  /** A line that the chunk comes after. */
  anchor: string | null;
  old: string[];
  new: string[];
  isAtEnd: boolean;
}

const HEADER = /^\*\*\* (Add|Delete|Update) File: (.+)$/s;
const MOVE = /^\*\*\* Move to: (.+)$/s;

function sectionsOf(patch: string): Section[] {
  const sections: Section[] = [];
  for (const line of patch.trim().split(/\r?\n/)) {
    const open = sections.at(-1);
    // Codex lets a header be indented, except within an update, where a space starts a line of context.
    const isContext = open?.verb === 'Update' && line.startsWith(' ') && open.body.at(-1)?.startsWith('***') === false;
    const marker = isContext ? '' : line.trim();
    const [, verb, path] = HEADER.exec(marker) ?? [];
    const movedTo = MOVE.exec(marker)?.[1];
    if (verb && path) sections.push({ verb, path, body: [] });
    else if (open && movedTo) open.movedTo = movedTo;
    else open?.body.push(line);
  }
  const last = sections.at(-1)?.body ?? [];
  const end = last.findLastIndex((line) => line.trim() === '*** End Patch');
  if (end !== -1) last.length = end;
  return sections;
}

function chunksOf(body: readonly string[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (const line of body) {
    const anchor = line.startsWith('@@ ') ? line.slice(3) : null;
    if (line.startsWith('@@') || chunks.length === 0) chunks.push({ anchor, old: [], new: [], isAtEnd: false });
    const chunk = chunks.at(-1);
    if (!chunk || line.startsWith('@@')) continue;
    if (line.trim() === '*** End of File') chunk.isAtEnd = true;
    else {
      if (!line.startsWith('+')) chunk.old.push(line.slice(1));
      if (!line.startsWith('-')) chunk.new.push(line.slice(1));
    }
  }
  return chunks;
}

/** Codex takes an exact match first, and then ones that differ in white space. */
const SPELLINGS = [(line: string) => line, (line: string) => line.trimEnd(), (line: string) => line.trim()];

function positionOf(lines: readonly string[], sought: readonly string[], from: number): number {
  for (const spell of SPELLINGS) {
    const [all, wanted] = [lines.map(spell), sought.map(spell)];
    const at = all.findIndex((_, start) => start >= from && wanted.every((line, index) => all[start + index] === line));
    if (at !== -1) return at;
  }
  return -1;
}

function patched(text: string, chunks: readonly Chunk[]): string | undefined {
  const lines = text.replace(/\n$/, '').split('\n');
  const parts: string[][] = [];
  const appended: string[][] = [];
  let [copied, from] = [0, 0];
  for (const chunk of chunks) {
    if (chunk.anchor !== null) from = positionOf(lines, [chunk.anchor], from) + 1;
    if (chunk.anchor !== null && from === 0) return undefined;
    if (chunk.old.length === 0) {
      appended.push(chunk.new);
      continue;
    }
    // A blank line after a chunk may only part it from the next.
    const loose = chunk.old.at(-1) === '' && chunk.new.at(-1) === '' && positionOf(lines, chunk.old, from) === -1;
    const [old, next] = loose ? [chunk.old.slice(0, -1), chunk.new.slice(0, -1)] : [chunk.old, chunk.new];
    const at = positionOf(lines, old, chunk.isAtEnd ? Math.max(from, lines.length - old.length) : from);
    if (at === -1) return undefined;
    parts.push(lines.slice(copied, at), next);
    copied = from = at + old.length;
  }
  return `${[...parts, lines.slice(copied), ...appended].flat().join('\n')}\n`;
}

function proposalsOf({ verb, path, movedTo, body }: Section): Proposal[] {
  if (verb === 'Delete') return [{ kind: 'delete', path }];
  if (verb === 'Add') {
    const added = body.filter((line) => line.startsWith('+'));
    return [writing(path, added.map((line) => `${line.slice(1)}\n`).join(''))];
  }
  const rewrite = (text: string | null): string | undefined =>
    text === null ? undefined : patched(text, chunksOf(body));
  if (movedTo === undefined) return [{ kind: 'write', path, rewrite }];
  return [
    { kind: 'write', path: movedTo, from: path, rewrite },
    { kind: 'delete', path },
  ];
}

export function parsePatch(patch: string): Proposal[] {
  const proposals = sectionsOf(patch).flatMap(proposalsOf);
  if (proposals.length === 0) throw malformed('the patch in tool_input names no file');
  return proposals;
}
