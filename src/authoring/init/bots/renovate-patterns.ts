// The files that the patterns in Renovate's configuration select.
import { runInNewContext } from 'node:vm';
import picomatch from 'picomatch';
import { groupBy } from '../../../model/collections.js';
import { literalGlob } from '../../../model/formats/globs.js';
import { isJsonObject } from '../../../model/json-value.js';
import { directoriesOf } from '../../../model/paths.js';
import type { ManagerSettings } from './renovate-config.js';
import type { RepositoryView } from './repository-view.js';

const MOST_MILLISECONDS = 3000;
const MOST_LISTED = 3;

/** A pattern of the user's that cannot be run here. The message says why. */
export class PatternFault extends Error {}

/** Renovate's engine is RE2, which has flags at the start and another spelling of a named group. */
function expressionOf(source: string, flags = ''): RegExp {
  const [inline = '', more = ''] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  try {
    return new RegExp(source.slice(inline.length).replaceAll('(?P<', '(?<'), [...new Set(flags + more)].join(''));
  } catch {
    throw new PatternFault(`JavaScript cannot read the pattern ${source}`);
  }
}

/** RE2 never backtracks, so a pattern that is quick for Renovate can take for ever here. */
function inTime(search: () => string[]): string[] {
  let found: string[] = [];
  const run = (): void => {
    found = search();
  };
  try {
    runInNewContext('run()', { run }, { timeout: MOST_MILLISECONDS });
  } catch (error) {
    // It comes from the other context, so it is no instance of this one's `Error`.
    const timedOut = isJsonObject(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw timedOut ? new PatternFault('a pattern took too long') : error;
  }
  return found;
}

/** A pattern between slashes is a regular expression, and any other a glob. */
function matcherOf(pattern: string): (path: string) => boolean {
  const [, source, flags] = /^\/(.*)\/(i?)$/s.exec(pattern) ?? [];
  if (source === undefined)
    return picomatch(pattern === '*' ? '**' : pattern, { dot: true, nocase: true, windows: false });
  const expression = expressionOf(source, flags);
  return (path) => expression.test(path);
}

export function selectedFiles(files: readonly string[], { managerFilePatterns, fileMatch }: ManagerSettings): string[] {
  const patterns = [...managerFilePatterns, ...fileMatch.map((source) => `/${source}/`)];
  const matchers = patterns.filter((pattern) => /^[^!]/.test(pattern)).map(matcherOf);
  return matchers.length === 0 ? [] : inTime(() => files.filter((path) => matchers.some((matches) => matches(path))));
}

/** A custom manager may look in all the source, and edits only where one of its expressions finds a version. */
export async function filesWithMatch(
  repository: RepositoryView,
  paths: readonly string[],
  matchStrings: readonly string[],
): Promise<string[]> {
  const expressions = matchStrings.map((source) => expressionOf(source));
  const texts = await repository.texts(paths);
  return inTime(() => texts.filter(([, text]) => expressions.some((one) => one.test(text))).map(([path]) => path));
}

const extensionOf = (path: string): string => /\.\w+$/.exec(path)?.[0] ?? '';

/** Globs for just these files: one for a directory that has many and no other of their kind, and else one each. */
export function globsForFiles(chosen: readonly string[], files: readonly string[]): string[] {
  const isChosen = new Set(chosen);
  const kindsOf = (path: string): string[] =>
    ['', ...directoriesOf(path)].map((directory) => `${literalGlob(directory)}**/*${extensionOf(path)}`);
  const extensions = new Set(chosen.map(extensionOf));
  const mixed = new Set(
    files.filter((path) => extensions.has(extensionOf(path)) && !isChosen.has(path)).flatMap(kindsOf),
  );
  const groups = groupBy(chosen, (path) => extensionOf(path) && kindsOf(path).find((glob) => !mixed.has(glob)));
  return [...groups].flatMap(([glob, paths]) => (glob && paths.length > MOST_LISTED ? glob : paths.map(literalGlob)));
}
