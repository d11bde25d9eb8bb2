import { unique } from '../model/collections.js';
import { splitLines } from '../model/text.js';
import { DEFAULT_TASK_TYPES, declares, type Fields } from './declaration.js';
import { isListItem, parseLines, readKeyLine } from './parse.js';
import { visibleLines } from './visible-lines.js';

const ANY_TRAILER = /^[A-Za-z0-9-]+[ \t]*:|^BREAKING CHANGE:/;
const GIT_GENERATED = /^(?:Signed-off-by: |\(cherry picked from commit )/;

const isBlank = (line: string): boolean => line.trim() === '';
const isTrailer = (line: string): boolean =>
  ANY_TRAILER.test(line) || GIT_GENERATED.test(line) || readKeyLine(line) !== null;

/** Whether a line goes on with the trailer above it. */
export const continuesTrailer = (line: string): boolean => !isBlank(line) && (/^\s/.test(line) || isListItem(line));

/** Git's rule: all trailers, or a quarter of them with one that Git wrote. */
function isTrailerParagraph(paragraph: readonly string[]): boolean {
  const own = paragraph.filter((line, index) => index === 0 || !continuesTrailer(line));
  const trailers = own.filter(isTrailer).length;
  return trailers === own.length || (trailers * 4 >= own.length && own.some((line) => GIT_GENERATED.test(line)));
}

/**
 * Where a message's trailers start, or its length if it has none. They are its closing paragraphs of
 * `Key: value` lines: more than one, because each `git commit -m` makes a paragraph. The subject is never one.
 */
export function trailerStart(lines: readonly string[]): number {
  const subject = lines.findIndex((line) => !isBlank(line));
  let start = lines.length;
  for (let end = lines.length; ; end = start) {
    while (end > 0 && isBlank(lines[end - 1] ?? '')) end -= 1;
    let begin = end;
    while (begin > 0 && !isBlank(lines[begin - 1] ?? '')) begin -= 1;
    if (begin <= subject || begin === end || !isTrailerParagraph(lines.slice(begin, end))) return start;
    start = begin;
  }
}

/** What one commit's trailers declare. */
export function parseTrailers(message: string): Fields {
  const lines = splitLines(message);
  const unfolded: string[] = [];
  // A comment that one trailer leaves open must not hide the next.
  const block = lines
    .slice(trailerStart(lines))
    .map((line) => (isTrailer(line) || continuesTrailer(line) ? visibleLines(line).join('') : line));
  for (const line of visibleLines(block.join('\n'))) {
    const folded = continuesTrailer(line) && !isListItem(line) && unfolded.length > 0;
    unfolded.push(folded ? `${unfolded.pop()} ${line.trim()}` : line);
  }
  return parseLines(unfolded);
}

/** The trailers of all a change's commits, joined. A limit counts only if every declaring commit has it. */
export function joinTrailers(messages: readonly string[]): Fields {
  const commits = messages.map(parseTrailers);
  const declaring = commits.filter(declares);
  const joined = (pick: (fields: Fields) => readonly string[] | undefined): string[] | undefined =>
    commits.some(pick) ? unique(commits.flatMap((fields) => pick(fields) ?? [])) : undefined;
  const limit = (key: 'onlyPaths' | 'changedPromises'): string[] | undefined =>
    declaring.every((fields) => fields[key]) ? joined((fields) => fields[key]) : undefined;

  const modules = joined((fields) => fields.modules);
  const taskTypes = joined((fields) => fields.taskTypes ?? (declares(fields) ? DEFAULT_TASK_TYPES : undefined));
  const onlyPaths = limit('onlyPaths');
  const changedPromises = limit('changedPromises');
  const evidence = joined((fields) => (fields.evidence === undefined ? undefined : [fields.evidence]))?.join('; ');
  return {
    ...(modules && { modules }),
    ...(taskTypes && { taskTypes }),
    ...(onlyPaths && { onlyPaths }),
    ...(changedPromises && { changedPromises }),
    ...(evidence !== undefined && { evidence }),
  };
}
