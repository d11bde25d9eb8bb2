// A description as HTML, much as GitHub makes it. Only what reads a description may import this: it is slow to load.
import markdownIt, { type StateCore } from 'markdown-it';
import { Failure } from '../failure.js';
import { closesFence, type Fence, openingFence } from '../model/formats/markdown.js';
import { splitLines } from '../model/formats/text.js';
import { LIMITS } from '../model/limits.js';
import { listItem } from './key-lines.js';

/** An element that stands where the source has a blank line, which HTML would not show. */
export const BLANK_LINE = 'blank-line';

/** GitHub shows these tags as text. */
const FILTERED_TAG = /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)[\s/>])/gi;

/** Ordinary Markdown takes less than one. */
const MOST_STEPS_A_CHARACTER = 8;
const FREE_STEPS = 10_000;

export const tooIntricate = (): Failure =>
  new Failure(
    'limit',
    `The description is nested deeper than ${LIMITS.nesting} levels, or is too intricate to read to its end. Put its long or nested parts in a code fence.`,
  );

/** The fence that a line was meant to open, at any indentation and after any tags. */
const intendedFence = (content: string): Fence | null =>
  openingFence(content.startsWith('<') ? content.slice(content.lastIndexOf('>') + 1) : content);

/** In a fence that directly follows a tag, a blank line would end the HTML, and the fence's end would then open one. */
function withFencesUnbroken(markdown: string): string {
  const lines = splitLines(markdown);
  const dropped = new Set<number>();
  let open: { fence: Fence; blanks: number[] } | null = null;
  let isInHtml = false;
  for (const [index, line] of lines.entries()) {
    const content = line.trimStart();
    if (open === null) {
      isInHtml = content !== '' && (isInHtml || /^<\/?[a-z]/i.test(content));
      const fence = intendedFence(listItem(content) ?? content);
      open = fence && { fence, blanks: [] };
    } else if (closesFence(content, open.fence)) {
      for (const blank of open.blanks) dropped.add(blank);
      open = null;
    } else if (isInHtml && content === '') open.blanks.push(index);
  }
  return lines.filter((_, index) => !dropped.has(index)).join('\n');
}

/** Markdown knows no fence that is indented under a sentence or directly follows `<details>`, but it was meant as one. */
function withFencesQuoted(text: string): string {
  let open: Fence | null = null;
  const quote = (line: string): string => {
    const content = line.trimStart();
    if (open === null) {
      open = intendedFence(content);
      return line;
    }
    if (closesFence(content, open)) open = null;
    return `> ${line}`;
  };
  return text.split('\n').map(quote).join('\n');
}

function prepareBlocks(state: StateCore): void {
  const lines = state.src.split('\n');
  let latest = 0;
  state.tokens = state.tokens.flatMap((token) => {
    if (token.type === 'inline' || token.type === 'html_block') token.content = withFencesQuoted(token.content);
    const [start = 0] = token.map ?? [];
    if (start <= latest || lines[start - 1]?.trim() !== '') return [token];
    latest = start;
    return [Object.assign(new state.Token('html_block', '', 0), { content: `<${BLANK_LINE}>` }), token];
  });
}

export function htmlOf(markdown: string): string {
  // Emphasis stays as typed, since `__init__.py` and `src/*` are paths. So does the indentation of a wrapped line.
  const parser = markdownIt({ html: true }).disable(['emphasis', 'newline']);
  // The parser drops what is nested too deep in silence, and some quotes and tables cost it quadratic time. It asks
  // this rule first, wherever a block could start or end.
  let stepsLeft = FREE_STEPS + MOST_STEPS_A_CHARACTER * markdown.length;
  parser.block.ruler.before(
    'table',
    'limits',
    ({ level, tokens }) => {
      stepsLeft -= 1;
      if (level > LIMITS.nesting || tokens.length > stepsLeft) throw tooIntricate();
      return false;
    },
    { alt: ['paragraph', 'reference', 'blockquote', 'list'] },
  );
  parser.core.ruler.after('block', 'prepare', prepareBlocks);
  return parser.render(withFencesUnbroken(markdown)).replace(FILTERED_TAG, '&lt;');
}
