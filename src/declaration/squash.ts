// The commits that one message speaks for. A squash keeps their messages, so their trailers end up in its middle.
import { splitLines } from '../model/formats/text.js';
import { type Fields, isTaskType } from './declaration.js';
import { readKeyLine } from './key-lines.js';
import { isBlank, isTrailerParagraph, SQUASHED_COMMIT, trailerStart, withContinuations } from './trailer-block.js';
import { parseTrailerLines } from './trailers.js';
import { visibleLines } from './visible-lines.js';

/** A whole message, or that of one commit in a squash. */
export interface MessagePart {
  /** What stands above the closing trailers, less code, quotes and comments. */
  body: string[];
  /** What those trailers declare. Only the last part has any. */
  closing: Fields;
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
 * The declarations in a body, one for each squashed commit. It may quote anyone's text, so a `Modules` line counts only
 * if it names nothing else, `project` only as a plain trailer, and the other keys only beside one of those.
 */
export function declarationsIn(body: readonly string[], isModuleName: (name: string) => boolean): Fields[] {
  const blocks: { lines: string[]; declares: boolean }[] = [];
  let followsTrailers = false;
  for (const paragraph of paragraphsOf(body)) {
    const isTrailers = isTrailerParagraph(paragraph);
    const keys = withContinuations(paragraph).flatMap((lines) => {
      const keyLine = readKeyLine(lines[0]);
      if (keyLine === null) return [];
      const { modules, taskTypes = [] } = parseTrailerLines(lines);
      const isProject = taskTypes.includes('project');
      const isQuoted = isProject
        ? !isTrailers || keyLine.isListItem || !taskTypes.every(isTaskType)
        : keyLine.key === 'modules' && !modules?.every(isModuleName);
      return isQuoted ? [] : [{ lines, declares: isProject || modules !== undefined }];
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
  return blocks.filter(({ declares }) => declares).map(({ lines }) => parseTrailerLines(lines));
}
