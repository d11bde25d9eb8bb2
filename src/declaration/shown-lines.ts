// The lines that GitHub shows as prose, each spelled as plain Markdown, however it was written.
import { Parser } from 'htmlparser2';
import { LIMITS } from '../model/limits.js';
import { BLANK_LINE, htmlOf, tooIntricate } from './markdown-html.js';
import { RULE, type ShownLine } from './shown-line.js';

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

/** How far the page was written when an element began. */
interface Start {
  lineCount: number;
  draft: Draft;
  breaks: number;
}

const EMPTY: Draft = { lead: '', text: '', isEmpty: true };

class Page {
  readonly lines: ShownLine[] = [];
  private draft = EMPTY;
  private readonly opened: Start[] = [];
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
    else if (name === 'img' || name === 'video') this.ontext(`[${name}]`);
    else if (HEADING.test(name)) this.draft = { ...EMPTY, lead: `${this.draft.lead}${'#'.repeat(Number(name[1]))} ` };
    else if (name === BLANK_LINE) this.addLine({ text: '' });
    else if (name === 'hr' || name === 'tr') this.addLine({ text: RULE });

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
    if (HIDING.test(name) || STRUCK.test(name) || (CODE.test(name) && this.breaks > start.breaks)) {
      // A tag in a sentence that nothing closes is only mentioned.
      if (isImplied && (STRUCK.test(name) || !start.draft.isEmpty)) return;
      const quoted = this.takeBack(start);
      if (CODE.test(name) && quoted[0]) quoted[0] = quoted[0].replace('`', '');
      if (!STRUCK.test(name)) this.addLine({ text: NOT_PROSE, quoted });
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

  /** Returns the lines that were written since. */
  private takeBack({ lineCount, draft, breaks }: Start): string[] {
    this.endLine();
    this.draft = draft;
    this.breaks = breaks;
    return this.lines.splice(lineCount).flatMap(({ text, quoted }) => quoted ?? text);
  }

  private addLine(line: ShownLine): void {
    this.endLine();
    this.lines.push(line);
  }
}

export function shownLines(markdown: string): ShownLine[] {
  const page = new Page();
  new LayoutParser(page).end(htmlOf(markdown));
  return page.lines;
}
