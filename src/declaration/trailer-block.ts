// Which lines of a commit message are its trailers.
import type { Key } from './declaration.js';
import { listItem, readKeyLine } from './key-lines.js';

const GIT_TRAILER = /^[A-Za-z0-9-]+[ \t]*:/;
const GIT_GENERATED = /^(?:Signed-off-by: |\(cherry picked from commit )/;

/** What `git merge --squash` puts above each message, which it indents. */
export const SQUASHED_COMMIT = /^commit [0-9a-f]{40,64}$/;

export const isBlank = (line: string): boolean => line.trim() === '';

export const isIndented = (line: string): boolean => /^\s/.test(line) && !isBlank(line);

export const isTrailer = (line: string): boolean =>
  GIT_TRAILER.test(line) ||
  GIT_GENERATED.test(line) ||
  line.startsWith('BREAKING CHANGE:') ||
  readKeyLine(line) !== null;

/** Such as the list of conflicts that `git commit --no-edit` keeps. */
const isComment = (line: string): boolean => /^#(?:\s|$)/.test(line) && readKeyLine(line) === null;

/** Under a key that takes names, a bullet that holds a phrase is the author's prose. */
function isValueOf(key: Key, line: string): boolean {
  const item = listItem(line);
  if (item === null || readKeyLine(line)) return false;
  return key === 'evidence' || key === 'onlyPaths' || item.split(/[,;]/).every((name) => !/\s/.test(name.trim()));
}

/** Each line with those that go on with it: indented ones, and the list under a key of ours. */
export function withContinuations(lines: readonly string[]): [string, ...string[]][] {
  const groups: [string, ...string[]][] = [];
  let listKey: Key | null = null;
  for (const line of lines) {
    const open = groups.at(-1);
    if (open && open[0] !== '' && (isIndented(line) || (listKey && isValueOf(listKey, line)))) {
      open.push(line);
      continue;
    }
    const keyLine = readKeyLine(line);
    listKey = keyLine?.value === '' ? keyLine.key : null;
    groups.push([isBlank(line) ? '' : line]);
  }
  return groups;
}

/** Git's rule: all trailers, or a quarter of them with one that Git wrote. */
function isMostly(lines: readonly string[], counts: (line: string) => boolean): boolean {
  const trailers = lines.filter(counts).length;
  return trailers === lines.length || (trailers * 4 >= lines.length && lines.some((line) => GIT_GENERATED.test(line)));
}

export const isTrailerParagraph = (paragraph: readonly string[]): boolean =>
  isMostly(
    withContinuations(paragraph.filter((line) => !isComment(line))).map(([first]) => first),
    isTrailer,
  );

/** Whether Git itself reads a paragraph as trailers. It knows no Markdown, and no key with a space. */
export const isGitTrailerBlock = (paragraph: readonly string[]): boolean =>
  isMostly(
    paragraph.filter((line, index) => index === 0 || !/^\s/.test(line)),
    (line) => GIT_TRAILER.test(line) || GIT_GENERATED.test(line),
  );

/**
 * Where a message's trailers start, or its length if it has none. They are its closing paragraphs of
 * `Key: value` lines: more than one, because each `git commit -m` makes a paragraph. The subject is never one,
 * nor are the trailers of a commit that Git squashed.
 */
export function trailerStart(lines: readonly string[]): number {
  const subject = lines.findIndex((line) => !isBlank(line));
  const isSquash = lines.some((line) => SQUASHED_COMMIT.test(line));
  let start = lines.length;
  for (let end = lines.length; ; end = start) {
    while (end > 0 && isBlank(lines[end - 1] ?? '')) end -= 1;
    let begin = end;
    while (begin > 0 && !isBlank(lines[begin - 1] ?? '')) begin -= 1;
    if (begin <= subject || begin === end || !isTrailerParagraph(lines.slice(begin, end))) return start;
    if (isSquash && isIndented(lines[begin] ?? '')) return start;
    start = begin;
  }
}
