// The anchors of a reading that a `meaning` can name, and the lines that each one explains.
import type { Anchor } from '../reading.js';

/** A line outside any fence. */
export interface ProseLine {
  index: number;
  text: string;
  /** Zero unless it is a heading. */
  level: number;
  /** The indentation of its marker, if it starts a list item. */
  itemIndent: number | null;
  /** Whether it starts a paragraph or a list item. */
  opensBlock: boolean;
}

const GROUP = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?((?:<a id=(?:"[^"]+"|'[^']+')><\/a>[ \t]*)+)/;
const HEADING_ID = /\{#([^\s{}]+)\}[ \t]*$/;

interface Group extends Omit<Anchor, 'id'> {
  ids: string[];
  /** Whether it explains just the paragraph or the list item that it opens. */
  isOpening: boolean;
  at: ProseLine;
}

function groupAt(at: ProseLine, lastLine: number): Group | null {
  const { text, level, index } = at;
  const region = { at, line: index + 1, lastLine };
  if (level > 0) {
    const id = text.includes('{#') ? HEADING_ID.exec(text)?.[1] : undefined;
    return id === undefined ? null : { ...region, ids: [id], isOpening: false };
  }
  const [whole, tags] = (text.includes('<a id=') && GROUP.exec(text)) || [];
  if (whole === undefined || tags === undefined) return null;
  const isOpening = whole.length < text.length || at.itemIndent !== null;
  if (isOpening && !at.opensBlock) return null;
  return { ...region, ids: [...tags.matchAll(/id=(["'])(.+?)\1>/g)].map(([, , id = '']) => id), isOpening };
}

function endsRegion({ at, isOpening }: Group, line: ProseLine, startsGroup: boolean): boolean {
  if (!isOpening) return startsGroup || (line.level > 0 && (at.level === 0 || line.level <= at.level));
  if (line.level > 0 || line.text.trim() === '') return true;
  return line.itemIndent === null ? line.opensBlock : line.itemIndent <= (at.itemIndent ?? Number.POSITIVE_INFINITY);
}

/** Takes a reading's lines one by one. */
export class AnchorScanner {
  private readonly groups: Group[] = [];
  private open: Group[] = [];
  private readonly lastLine: number;

  constructor(lastLine: number) {
    this.lastLine = lastLine;
  }

  add(line: ProseLine): void {
    const group = groupAt(line, this.lastLine);
    if (this.open.length > 0) {
      for (const earlier of this.open) if (endsRegion(earlier, line, group !== null)) earlier.lastLine = line.index;
      this.open = this.open.filter(({ lastLine }) => lastLine > line.index);
    }
    if (!group) return;
    this.groups.push(group);
    this.open.push(group);
  }

  get anchors(): Anchor[] {
    return this.groups.flatMap(({ ids, line, lastLine }) => ids.map((id) => ({ id, line, lastLine })));
  }
}
