// Biome's configuration. `include` and `ignore` are the keys of its first version.
import picomatch from 'picomatch';
import * as z from 'zod';
import { directoriesOf, withoutSlash } from '../../model/paths.js';
import { type Style, USUAL_STYLE } from '../layout/style.js';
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

const scopeSchema = z.object({ includes: globs, include: globs, ignore: globs });

const optionsSchema = scopeSchema.extend({
  enabled: flag,
  useEditorconfig: flag,
  indentStyle: is('tab'),
  indentWidth,
  lineWidth,
  lineEnding,
  trailingNewline: flag,
  bracketSpacing: flag,
  delimiterSpacing: flag,
  expand: lenient(z.enum(['auto', 'always', 'never'])),
  quoteStyle: is('single'),
  proseWrap: is('always'),
});

const languageSchema = lenient(z.object({ formatter: lenient(optionsSchema) }));

const sectionSchema = scopeSchema.extend({
  formatter: lenient(optionsSchema),
  json: languageSchema,
  markdown: languageSchema,
  yaml: languageSchema,
});

const configurationSchema = sectionSchema.extend({
  files: lenient(scopeSchema),
  overrides: lenient(z.array(sectionSchema)),
});

type Scope = z.infer<typeof scopeSchema>;
type Options = z.infer<typeof optionsSchema>;

/** The last glob that matches the file, or a folder above it, decides. */
function matcherOf(scopes: readonly (Scope | undefined)[]): (path: string) => boolean {
  const anywhere = (glob: string): string => `**/${glob.replace(/^\.?\//, '')}`;
  const included = scopes.flatMap((scope) => scope?.includes ?? scope?.include?.map(anywhere) ?? []);
  const excluded = scopes.flatMap((scope) => scope?.ignore?.map((glob) => `!${anywhere(glob)}`) ?? []);
  const rules = [...(included.length > 0 ? included : ['**']), ...excluded].map((glob) => ({
    includes: !glob.startsWith('!'),
    matches: picomatch(withoutSlash(glob.replace(/^!+/, '')) || '/', { dot: true }),
  }));
  return (path) => {
    const paths = [path, ...directoriesOf(path).map(withoutSlash)];
    return rules.findLast(({ matches }) => paths.some((each) => matches(each)))?.includes ?? false;
  };
}

const styleOf = (options: Partial<Options>): Partial<Style> => ({
  useTabs: options.indentStyle,
  tabWidth: options.indentWidth,
  printWidth: options.lineWidth,
  lineEnding: options.lineEnding,
  finalNewline: options.trailingNewline,
  bracketSpacing: options.bracketSpacing,
  expand: options.expand,
  singleQuote: options.quoteStyle,
  wrapsProse: options.proseWrap,
});

function configure(layers: readonly unknown[]): SettingsOf {
  const sections = layers.flatMap((layer) => configurationSchema.safeParse(layer).data ?? []);
  const scopes = [matcherOf(sections.map(({ files }) => files)), matcherOf(sections.map(({ formatter }) => formatter))];
  const overrides = sections
    .flatMap((section) => section.overrides ?? [])
    .map((override) => ({ override, matches: matcherOf([override]) }));
  return ({ path, language, editorConfig: { useTabs, tabWidth, lineEnding, finalNewline } }) => {
    const matching = overrides.filter(({ matches }) => matches(path)).map(({ override }) => override);
    const options = merged<Options>(
      ...sections.map(({ formatter }) => formatter),
      ...sections.map((section) => section[language]?.formatter),
      ...matching.flatMap((override) => [override.formatter, override[language]?.formatter]),
    );
    // Markdown and YAML are formatted only when their own section asks for it.
    const isKnown =
      language === 'json' || [...sections, ...matching].some((each) => each[language]?.formatter?.enabled);
    if (!isKnown || options.enabled === false || !scopes.every((includes) => includes(path))) return null;
    return merged<Style>(options.useEditorconfig ? { useTabs, tabWidth, lineEnding, finalNewline } : {}, {
      ...styleOf(options),
      listSpacing: language === 'yaml' ? options.bracketSpacing : options.delimiterSpacing,
    });
  };
}

export const BIOME: Formatter = {
  defaults: { ...USUAL_STYLE, formatter: 'Biome', useTabs: true },
  files: ['biome.json', 'biome.jsonc', '.biome.json', '.biome.jsonc'],
  dependency: '@biomejs/biome',
  configure,
};
