// The Markdown that a new promise starts as. Each part opens with a heading of level 2, which ends the section of any
// promise above it, so that promise's text stays as it was.
import { maskInlineCode } from '../../model/formats/markdown.js';
import { formatJson } from '../../model/json-value.js';

// What Markdown or the Protocol would give a meaning to. `_` inside a word has none, and Prettier unescapes it there.
const MARKUP = /[\\`*[\]~]|<(?=\S)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=\{)#|(?<=^| )#(?=#*$)/gu;

/** A title on one line as a heading's text. Inline code stays code, and all else shows as it was typed. */
function headingText(title: string): string {
  const outsideCode = maskInlineCode(title);
  return title.replace(MARKUP, (mark: string, at: number) => (outsideCode[at] === mark ? `\\${mark}` : mark));
}

export const requirementSkeleton = (id: string, title: string): string =>
  `## ${id} — ${headingText(title)}\n\nThis Module SHALL do what has yet to be written.\n`;

export const scenarioSkeleton = (id: string, title: string): string =>
  `## ${id} — ${headingText(title)}\n\n- GIVEN a situation\n- WHEN something happens\n- THEN a result follows\n`;

export function contractSkeleton(id: string): string {
  const semantics = 'What the data means has yet to be written.';
  const contract = formatJson({ id, version: 1, schema: { type: 'object' }, semantics, example: {} });
  return `## Contract \`${id}\`\n\n\`\`\`concorde-contract\n${contract}\`\`\`\n`;
}

export const explanationSkeleton = (id: string, title: string): string =>
  `## Term: ${headingText(title)}\n\n<a id="${id}"></a>\n\nThe explanation of this term has yet to be written.\n`;
