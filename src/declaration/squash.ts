// The commits that one message speaks for. A squash keeps their messages, so their trailers end up in its middle.

import { addTo } from '../model/collections.js';
import { splitLines } from '../model/formats/text.js';
import { declares, type Fields, isLimit, isTaskType, type Key, needsOperator } from './declaration.js';
import { detachedValues } from './detached-values.js';
import { readKeyLine, valuesIn } from './key-lines.js';
import { isBlank, isTrailerParagraph, SQUASHED_COMMIT, trailerStart, withContinuations } from './trailer-block.js';
import { parseTrailerLines } from './trailers.js';
import { fieldsAmong, looksLikeValues } from './value-shapes.js';
import { words } from './values.js';
import { visibleLines } from './visible-lines.js';

/** A whole message, or that of one commit in a squash. */
export interface MessagePart {
  /** What stands above the closing trailers, less code, quotes and comments. */
  body: string[];
  /** What those trailers declare. Only the last part has any. */
  closing: Fields;
}

interface Block {
  lines: string[];
  declares: boolean;
}

const GITHUB_SUBJECT = /^\* /;

/** `git merge --squash` puts `commit ID` above each message, and GitHub a bullet before each subject. */
export function partsOf(message: string): MessagePart[] {
  const lines = splitLines(message);
  const end = trailerStart(lines);
  const isByGitHub = GITHUB_SUBJECT.test(lines.slice(1).find((line) => !isBlank(line)) ?? '');
  const isByGit = lines.some((line) => SQUASHED_COMMIT.test(line));
  const bodies: string[][] = [[]];
  for (const [index, typed] of lines.slice(0, end).entries()) {
    const line = isByGit ? typed.replace(/^(?: {4})+/, '') : typed;
    const startsParagraph = isBlank(lines[index - 1] ?? '');
    if (SQUASHED_COMMIT.test(line) || (isByGitHub && startsParagraph && GITHUB_SUBJECT.test(line))) bodies.push([]);
    // A subject never declares.
    if (index > 0 || readKeyLine(line) === null) bodies.at(-1)?.push(line);
  }
  return bodies.map((body, index) => ({
    body: visibleLines(body.join('\n')),
    closing: index === bodies.length - 1 ? parseTrailerLines(lines.slice(end)) : {},
  }));
}

function paragraphsOf(lines: readonly string[]): string[][] {
  const paragraphs: string[][] = [[]];
  for (const line of lines) {
    if (isBlank(line)) paragraphs.push([]);
    else paragraphs.at(-1)?.push(line);
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

/** Whether a body has a line that may declare, and so whether the project's Modules are needed to read it. */
export const mayDeclare = (body: readonly string[]): boolean =>
  body.some((line) => ['modules', 'taskTypes'].includes(readKeyLine(line)?.key ?? ''));

/**
 * A body's key lines, in a block for each commit's trailers. It may quote anyone's text, so a `Modules` line counts only
 * if it names nothing else, and `compose` or `project` only as a plain trailer.
 */
function blocksIn(body: readonly string[], isModuleName: (name: string) => boolean): Block[] {
  const blocks: Block[] = [];
  let followsTrailers = false;
  for (const paragraph of paragraphsOf(body)) {
    const isTrailers = isTrailerParagraph(paragraph);
    const keys = withContinuations(paragraph).flatMap((lines) => {
      const keyLine = readKeyLine(lines[0]);
      if (keyLine === null) return [];
      const { modules, taskTypes = [] } = parseTrailerLines(lines);
      const isWide = taskTypes.some(needsOperator);
      const isQuoted = isWide
        ? !isTrailers || keyLine.isListItem || !taskTypes.every(isTaskType)
        : keyLine.key === 'modules' && !modules?.every(isModuleName);
      return isQuoted ? [] : [{ lines, declares: isWide || modules !== undefined }];
    });
    const declares = keys.some((key) => key.declares);
    // Each `git commit -m` makes a paragraph, so one commit's trailers may fill several.
    const continued = followsTrailers && isTrailers ? blocks.at(-1) : undefined;
    const block = continued && !(continued.declares && declares) ? continued : { lines: [], declares };
    if (block !== continued) blocks.push(block);
    block.declares ||= declares;
    for (const line of keys.flatMap((key) => key.lines)) block.lines.push(line);
    followsTrailers = isTrailers;
  }
  return blocks;
}

/** A part's keys wherever they stand, as under the headings of a description that became a message. They never declare. */
export function looseKeysOf({ body, closing }: MessagePart): Fields {
  const found = valuesIn(body);
  const lines = body.map((text) => ({ text }));
  for (const { key, values } of detachedValues(lines, () => false))
    for (const value of values) addTo(found, key, value);
  const counts = (key: Key, text: string): boolean =>
    key === 'evidence' || (isLimit(key) && looksLikeValues(key, text, false) && !words(text).some(needsOperator));
  return { ...fieldsAmong(found, counts), ...(!declares(closing) && closing) };
}

/** What a part's commits declare. Where its body holds several declarations, each has only the keys beside it. */
export function declarationsIn(part: MessagePart, isModuleName: (name: string) => boolean): Fields[] {
  const blocks = blocksIn(part.body, isModuleName).filter((block) => block.declares);
  const loose = blocks.length === 1 ? looseKeysOf(part) : {};
  return [...blocks.map(({ lines }) => ({ ...loose, ...parseTrailerLines(lines) })), part.closing];
}
