// The little of Markdown that readings, commit messages and descriptions share. Every function takes linear time.

import { unescape as percentDecoded } from 'node:querystring';

const SPACE = 0x20;

export interface Fence {
  mark: string;
  info: string;
}

/** The fence that a line opens. Backticks that close on the same line are inline code. */
export function openingFence(line: string): Fence | null {
  const [opening, mark] = /^ {0,3}(`{3,}|~{3,})/.exec(line) ?? [];
  if (opening === undefined || mark === undefined) return null;
  const info = line.slice(opening.length).trim();
  return mark.startsWith('`') && info.includes('`') ? null : { mark, info };
}

export function closesFence(line: string, fence: Fence): boolean {
  const closing = openingFence(line);
  return closing !== null && closing.info === '' && closing.mark.startsWith(fence.mark);
}

/** The text with each inline code span blanked, so that offsets and lines stay where they were. */
export function maskInlineCode(text: string): string {
  if (!text.includes('`')) return text;
  const lastOfLength = new Map<number, number>();
  for (const { index, 0: run } of text.matchAll(/`+/g)) lastOfLength.set(run.length, index);

  const masked = Buffer.from(text, 'utf16le');
  let open: { index: number; length: number } | null = null;
  for (const { index, 0: run } of text.matchAll(/`+/g)) {
    if (open === null) {
      // A run that nothing later can close is plain text.
      if (lastOfLength.get(run.length) !== index) open = { index, length: run.length };
    } else if (run.length === open.length) {
      for (let at = open.index; at < index + run.length; at += 1)
        if (text[at] !== '\n') masked.writeUInt16LE(SPACE, at * 2);
      open = null;
    }
  }
  return masked.toString('utf16le');
}

/** A link to something that the specs define. */
export interface SpecLink {
  /** Its fragment, not decoded: a cached glossary entry is searched for it as it is written. */
  id: string;
  /** What stands before that, decoded. */
  path: string;
  /** How many lines into the text its target stands. */
  lineOffset: number;
}

// One alternative a token. A destination stops at a bracket, so that no character is scanned twice.
const TOKEN = /\\[^\n]|\n|\[|\]\([ \t]*(?:<([^<>\n[\]]*)>|([^\s()[\]<]+))(?=[\s)])|\]/g;
const REMOTE = /^(?:[a-z][a-z0-9+.-]*:|\/\/)/i;

const TO_AN_IDENTITY = /#(?:concept|req|scenario|contract|realization)\./;
const REFERENCE = /^ {0,3}\[[^[\]]+\]:[ \t]*(?:<([^<>]*)>|(\S+))/;

function specLink(target: string, lineOffset: number): SpecLink[] {
  const hash = target.indexOf('#');
  if (hash === -1 || target.search(TO_AN_IDENTITY) !== hash || REMOTE.test(target)) return [];
  const path = percentDecoded(target.slice(0, hash).split('?', 1).join());
  return [{ id: target.slice(hash + 1), path, lineOffset }];
}

export const isTermLink = ({ id }: SpecLink): boolean => id.startsWith('concept.');

const HREF = /<a href=(?:"([^"<>]*)"|'([^'<>]*)')/g;

/** The links of one line that are not inline Markdown: `[label]: target`, and HTML's. */
export function otherLinks(line: string): SpecLink[] {
  if (!TO_AN_IDENTITY.test(line)) return [];
  const matches = [REFERENCE.exec(line) ?? [], ...maskInlineCode(line).matchAll(HREF)];
  return matches.flatMap(([, one, other]) => specLink(one ?? other ?? '', 0));
}

/** The inline links of one paragraph whose target is local and whose fragment is an identity. */
export function specLinks(paragraph: string): SpecLink[] {
  if (!TO_AN_IDENTITY.test(paragraph)) return [];
  const links: SpecLink[] = [];
  let openBrackets = 0;
  let lineOffset = 0;
  for (const [token, angled, bare] of maskInlineCode(paragraph).matchAll(TOKEN)) {
    if (token === '\n') lineOffset += 1;
    else if (token === '[') openBrackets += 1;
    else if (token.startsWith(']') && openBrackets > 0) {
      openBrackets -= 1;
      links.push(...specLink(angled ?? bare ?? '', lineOffset));
    }
  }
  return links;
}
