// The lines that GitHub shows as prose, each spelled as plain Markdown, however it was written.
import { Parser } from 'htmlparser2';
import { LIMITS } from '../model/limits.js';
import { BLANK_LINE, htmlOf, tooIntricate } from './markdown-html.js';

export interface ShownLine {
  text: string;
  /** In a table, the text at the top of its column. */
  column?: string;
}

/** Stands for a rule, or the start of a table's row. */
export const RULE = '---';

/** Stands for code or a quote. */
const NOT_PROSE = '>';

const HEADING = /^h[1-6]$/;
const BLOCK = /^(?:h[1-6]|p|div|details|summary|[uod]l|li|d[dt]|table|t[rhd])$/;
const HIDING = /^(?:pre|blockquote|q)$/;
const CODE = /^(?:code|tt|samp|kbd)$/;
const STRUCK = /^(?:del|s|strike)$/;

/** Other elements hold nothing, so that the `<anonymous>` of a pasted stack trace does not nest. */
class LayoutParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return ![BLOCK, HIDING, CODE, STRUCK].some((kind) => kind.test(name));
  }
}

/** The line that is being written. */
interface Draft {
  /** Its bullet or heading mark. */
  lead: string;
  text: string;
  isEmpty: boolean;
}

const EMPTY: Draft = { lead: '', text: '', isEmpty: true };

class Page {
  readonly lines: ShownLine[] = [];
  private draft = EMPTY;
  /** How far the page was written when each open element began. */
  private readonly opened: { lineCount: number; draft: Draft; breaks: number }[] = [];
  private breaks = 0;
  private listDepth = 0;
  private header: (string | undefined)[] = [];
  private cell = -1;
  private column: string | undefined;

  ontext(data: string): void {
    for (const [index, part] of data.split('\n').entries()) {
      if (index > 0) this.endLine();
      const { lead, text, isEmpty } = this.draft;
      this.draft = { lead, text: text + part, isEmpty: isEmpty && part.trim() === '' };
    }
  }

  onopentagname(name: string): void {
    if (BLOCK.test(name) || name === 'br') this.endLine();
    if (this.opened.push({ lineCount: this.lines.length, draft: this.draft, breaks: this.breaks }) > LIMITS.nesting)
      throw tooIntricate();
    if (CODE.test(name)) this.ontext('`');
    else if (STRUCK.test(name)) this.ontext('~~');
    else if (name === 'img' || name === 'video') this.ontext(`[${name}]`);
    else if (HEADING.test(name)) this.draft = { ...EMPTY, lead: `${this.draft.lead}${'#'.repeat(Number(name[1]))} ` };
    else if (name === BLANK_LINE) this.addLine('');
    else if (name === 'hr' || name === 'tr') this.addLine(RULE);

    if (name === 'li') {
      this.listDepth += 1;
      this.draft = { ...EMPTY, lead: '- ' };
    } else if (name === 'table') this.header = [];
    else if (name === 'tr') this.cell = -1;
    else if (name === 'th' || name === 'td') this.column = this.header[++this.cell];
  }

  onclosetag(name: string, isImplied: boolean): void {
    const start = this.opened.pop();
    if (!start) return;
    if (HIDING.test(name) || (CODE.test(name) && this.breaks > start.breaks)) {
      // A tag in a sentence that nothing closes is only mentioned.
      if (isImplied && !start.draft.isEmpty) return;
      this.lines.length = start.lineCount;
      this.draft = start.draft;
      this.addLine(NOT_PROSE);
    } else if (CODE.test(name)) this.ontext('`');
    else if (BLOCK.test(name) && !(isImplied && name === 'p')) {
      this.endLine();
      this.draft = EMPTY;
    }

    if (name === 'li') this.listDepth -= 1;
    if (name === 'th') this.header[this.cell] = this.lines[start.lineCount]?.text;
    if (name === 'th' || name === 'td') this.column = undefined;
  }

  onend(): void {
    this.endLine();
  }

  /** A bullet waits for its item's first text. */
  private endLine(): void {
    const { lead, text, isEmpty } = this.draft;
    this.breaks += 1;
    this.draft = isEmpty ? { ...EMPTY, lead } : EMPTY;
    if (isEmpty) return;
    const indent = '  '.repeat(this.listDepth - (lead.startsWith('-') ? 1 : 0));
    this.lines.push({ text: indent + lead + text, ...(this.column !== undefined && { column: this.column }) });
  }

  private addLine(text: string): void {
    this.endLine();
    this.lines.push({ text });
  }
}

export function shownLines(markdown: string): ShownLine[] {
  const page = new Page();
  new LayoutParser(page).end(htmlOf(markdown));
  return page.lines;
}
