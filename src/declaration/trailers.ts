import { unique } from '../model/collections.js';
import { splitLines } from '../model/formats/text.js';
import { DEFAULT_TASK_TYPES, declares, type Fields } from './declaration.js';
import { listItem, parseLines, readKeyLine } from './key-lines.js';
import { proseAmong } from './prose.js';
import { isIndented, isTrailer, trailerStart } from './trailer-block.js';
import { visibleLines } from './visible-lines.js';

/** What some trailers declare. */
export function parseTrailerLines(trailers: readonly string[]): Fields {
  const unfolded: string[] = [];
  // A comment that one trailer leaves open must not hide the next.
  const block = trailers.map((line) =>
    isTrailer(line) || isIndented(line) || listItem(line) !== null ? visibleLines(line).join('') : line,
  );
  for (const line of visibleLines(block.join('\n'))) {
    const folded = isIndented(line) && listItem(line) === null && unfolded.length > 0;
    unfolded.push(folded ? `${unfolded.pop()} ${line.trim()}` : line);
  }
  const isProse = proseAmong(unfolded.map(readKeyLine));
  return parseLines(unfolded.map((line, index) => (isProse[index] ? '' : line)));
}

/** What one commit's trailers declare. */
export function parseTrailers(message: string): Fields {
  const lines = splitLines(message);
  return parseTrailerLines(lines.slice(trailerStart(lines)));
}

/** What several commits declare, joined. A limit counts only if every declaring commit has it. */
export function joinFields(commits: readonly Fields[]): Fields {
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
