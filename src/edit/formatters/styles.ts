// The styles that a repository's formatters may want for a file. There is one, unless two formatters take the file or
// a configuration cannot be read. Then the repository's own files show which is likeliest.
import { join, posix } from 'node:path';
import type { Cache } from 'editorconfig-without-wasm';
import { lazy } from '../../model/collections.js';
import { WORKFLOW_FOLDER } from '../../model/formats/workflows.js';
import { CONTROL_FOLDER } from '../../model/paths.js';
import { laidOutJson } from '../layout/json.js';
import type { Style } from '../layout/style.js';
import { lineEndingOf } from '../saved-text.js';
import { textAt, unlessFaulty } from './configuration.js';
import { editorConfigOf } from './editor-config.js';
import { formatterFinder, namesIn } from './find.js';
import { type Language, merged } from './formatter.js';

export interface Candidate {
  style: Style;
  /** The configuration that could not be read in full, if the style is a guess. */
  unread: string | null;
}

const GUESSES: Partial<Style>[] = [{}, { useTabs: false }, { useTabs: false, tabWidth: 4 }, { useTabs: true }].flatMap(
  (indent) => [indent, ...[80, 100, 120].map((printWidth) => ({ ...indent, printWidth }))],
);

const MOST_SAMPLES = 20;
const LARGEST_SAMPLE = 100_000;

/** Every formatter leaves a package manager's files as that writes them. */
const forName = (path: string, style: Style): Style =>
  /^(?:package|package-lock|composer)\.json$/.test(posix.basename(path)) ? { ...style, expand: 'always' } : style;

/** A style with a file's own line endings, which Git may have changed at checkout. */
export const withEndingsOf = (text: string, style: Style): Style => ({
  ...style,
  lineEnding: lineEndingOf(text),
  finalNewline: /[\r\n]$/.test(text),
});

export const followsStyle = (json: string, style: Style): boolean =>
  laidOutJson(json, withEndingsOf(json, style)) === json;

function prefersSingleQuotes(yaml: string): boolean {
  const quotes = yaml.match(/(?<=[:-] \[?)["']/g) ?? [];
  return quotes.filter((quote) => quote === "'").length > quotes.length / 2;
}

/** Gives the candidates for a path from the top, the likeliest first. There are none where no formatter takes it. */
export function styleFinder(top: string, root: string): (path: string, language: Language) => Candidate[] {
  const formattersOf = formatterFinder(top);
  const editorConfigs: Cache = new Map();
  const samples = lazy(() =>
    [...new Set([root + CONTROL_FOLDER, root, ''])]
      .flatMap((folder) => namesIn(join(top, folder)).map((name) => folder + name))
      .filter((path) => path.endsWith('.json'))
      .slice(0, MOST_SAMPLES)
      .map((path) => ({ path, text: textAt(join(top, path), LARGEST_SAMPLE) ?? '' })),
  );
  const singleQuote = lazy(() => {
    const workflows = namesIn(join(top, WORKFLOW_FOLDER)).slice(0, MOST_SAMPLES);
    return prefersSingleQuotes(workflows.map((name) => textAt(join(top, WORKFLOW_FOLDER, name)) ?? '').join('\n'));
  });
  const votes = new Map<string, number>();

  function votesFor({ style }: Candidate): number {
    const key = JSON.stringify(style);
    const count =
      votes.get(key) ??
      samples().filter(({ path, text }) => unlessFaulty(() => followsStyle(text, forName(path, style)))).length;
    votes.set(key, count);
    return count;
  }

  return (path, language) => {
    const formatters = formattersOf(path);
    if (formatters.length === 0) return [];
    const editorConfig = unlessFaulty(() => editorConfigOf(join(top, path), top, editorConfigs)) ?? {};
    const taking = formatters.flatMap((found) => {
      const settings = found.settingsOf({ path: path.slice(found.folder.length), language, editorConfig });
      return settings ? [{ ...found, settings }] : [];
    });
    const configured = taking.filter(({ file }) => file !== null);
    const candidates = (configured.length > 0 ? configured : taking).flatMap(({ defaults, settings, file, isWhole }) =>
      (isWhole ? [{}] : GUESSES.map((guess) => ({ ...guess, singleQuote: singleQuote() }))).map((guess) => ({
        style: forName(path, { ...defaults, ...merged<Style>(guess, settings) }),
        unread: isWhole ? null : file,
      })),
    );
    return candidates.length > 1
      ? candidates
          .map((candidate) => ({ candidate, count: votesFor(candidate) }))
          .sort((a, b) => b.count - a.count)
          .map(({ candidate }) => candidate)
      : candidates;
  };
}
