// Prettier's configuration, and oxfmt's, which has the same keys.
import { join } from 'node:path';
import ignore from 'ignore';
import picomatch from 'picomatch';
import * as z from 'zod';
import { type Style, USUAL_STYLE } from '../layout/style.js';
import { textAt } from './configuration.js';
import {
  type Formatter,
  flag,
  globs,
  indentWidth,
  is,
  lenient,
  lineEnding,
  lineWidth,
  merged,
  type SettingsOf,
} from './formatter.js';

const optionsSchema = z
  .object({
    useTabs: flag,
    tabWidth: indentWidth,
    printWidth: lineWidth,
    bracketSpacing: flag,
    singleQuote: flag,
    endOfLine: lineEnding,
    insertFinalNewline: flag,
    proseWrap: is('always'),
    objectWrap: lenient(z.enum(['preserve', 'collapse']).transform((wrap) => (wrap === 'collapse' ? 'never' : 'auto'))),
    parser: is('json-stringify'),
  })
  .transform(
    ({ endOfLine, insertFinalNewline, proseWrap, objectWrap, parser, ...same }): Partial<Style> => ({
      ...same,
      lineEnding: endOfLine,
      finalNewline: insertFinalNewline,
      wrapsProse: proseWrap,
      expand: parser ? 'always' : objectWrap,
    }),
  );

const scopeSchema = z.object({
  overrides: lenient(
    z.array(lenient(z.object({ files: globs, excludeFiles: globs, options: lenient(optionsSchema) }))),
  ),
  ignorePatterns: globs,
});

/** A glob with no slash is for a file's name. */
function matcherOf(patterns: readonly string[] = []): (path: string) => boolean {
  const matchers = patterns
    .filter((glob) => glob !== '')
    .map((glob) => picomatch(glob, { dot: true, basename: !glob.includes('/') }));
  return (path) => matchers.some((matches) => matches(path));
}

function configure(layers: readonly unknown[], folder: string): SettingsOf {
  const options = merged<Style>(...layers.map((layer) => optionsSchema.safeParse(layer).data));
  const scope = merged(...layers.map((layer) => scopeSchema.safeParse(layer).data));
  const overrides = (scope.overrides ?? []).map((override) => ({
    options: override?.options,
    includes: matcherOf(override?.files),
    excludes: matcherOf(override?.excludeFiles),
  }));
  const ignored = ignore({ ignorecase: false, allowRelativePaths: true })
    .add(textAt(join(folder, '.prettierignore')) ?? '')
    .add(scope.ignorePatterns ?? []);
  return ({ path, editorConfig }) => {
    const matching = overrides.filter(({ includes, excludes }) => includes(path) && !excludes(path));
    return ignored.ignores(path) ? null : merged(editorConfig, options, ...matching.map((each) => each.options));
  };
}

const programs = (...stems: string[]): string[] =>
  ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts'].flatMap((extension) => stems.map((stem) => `${stem}.${extension}`));

export const PRETTIER: Formatter = {
  defaults: USUAL_STYLE,
  files: [
    ...['', '.json', '.yml', '.yaml', '.json5'].map((extension) => `.prettierrc${extension}`),
    ...programs('.prettierrc', 'prettier.config'),
    '.prettierrc.toml',
  ],
  manifestKey: 'prettier',
  dependency: 'prettier',
  configure(layers, folder) {
    const settingsOf = configure(layers, folder);
    return (file) => {
      const settings = settingsOf(file);
      return settings && { ...settings, finalNewline: true };
    };
  },
};

export const OXFMT: Formatter = {
  defaults: { ...USUAL_STYLE, formatter: 'oxfmt', printWidth: 100 },
  files: ['.oxfmtrc.json', '.oxfmtrc.jsonc', ...programs('oxfmt.config')],
  dependency: 'oxfmt',
  configure,
};
