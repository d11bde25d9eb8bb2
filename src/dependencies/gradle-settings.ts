// The projects that a settings.gradle includes, as far as its text says.
import { LIMITS } from '../model/limits.js';
import { isMark, projectCallAt, type Token, visitStatements, wordOf } from './gradle-script.js';
import type { ManifestText } from './manifest.js';
import { directoryInside } from './reader.js';

export interface IncludedProject {
  name: string;
  /** Null where it lies outside the project. */
  directory: string | null;
  buildFileName?: string;
  /** Whether it is only on the way to a project that is included. */
  isImplied: boolean;
  parent?: IncludedProject;
  children: Map<string, IncludedProject>;
}

export interface Settings {
  root: IncludedProject;
  /** The directories of the builds that it includes, but for those of plugins. */
  builds: string[];
  /** Whether code decides which projects there are, or where. */
  isComputed: boolean;
}

const BUILD_LOGIC = /(?:^|\/)(?:build-?(?:logic|src|plugins|conventions)|gradle\/plugins)[^/]*\//i;
const ROOT_IN_STRING = /^\$\{?(?:rootDir|settingsDir|rootProject\.projectDir)(?:\.(?:path|absolutePath))?\}?/;
/** What may stand around the strings of a list, or of a path, that is spelled out. */
const LITERAL_WORDS =
  /^(?:listOf|arrayOf|toTypedArray|String|as|new|java|io|File|file|resolve|rootDir|settingsDir|rootProject|projectDir)$/;

export const namesIn = (path: string): string[] => path.split(':').filter(Boolean).slice(0, LIMITS.nesting);

export const emptySettings = (directory: string): Settings => ({
  root: { name: directory.split('/').at(-2) ?? '', directory, isImplied: false, children: new Map() },
  builds: [],
  isComputed: false,
});

/** The strings of an expression, or null if anything in it is computed. */
function literalsIn(tokens: readonly Token[]): string[] | null {
  const strings = tokens.flatMap(({ kind, text }) => (kind === 'string' ? [text.replace(ROOT_IN_STRING, '.')] : []));
  const isComputed = tokens.some(({ kind, text }) => (kind === 'word' ? !LITERAL_WORDS.test(text) : text === '+'));
  return isComputed || strings.length === 0 || strings.some((text) => text.includes('$')) ? null : strings;
}

function include(root: IncludedProject, path: string): void {
  let parent = root;
  for (const name of namesIn(path)) {
    const directory = parent.directory === null ? null : directoryInside(parent.directory, name);
    const child = parent.children.get(name) ?? { name, directory, parent, isImplied: true, children: new Map() };
    parent.children.set(name, child);
    parent = child;
  }
  parent.isImplied = false;
}

interface Block {
  /** About plugins or repositories, and not about the build's own projects. */
  isForTools: boolean;
  /** In `project(":a").apply { … }`. */
  subject?: IncludedProject | undefined;
}

export function parseSettings(source: ManifestText, directory: string): Settings {
  const settings = emptySettings(directory);
  const { root } = settings;
  const subjectOf = (statement: readonly Token[]): IncludedProject | undefined => {
    const start = wordOf(statement[0]) === 'settings' ? 2 : 0;
    if (wordOf(statement[start]) === 'rootProject')
      return wordOf(statement[start + 2]) === 'children' ? undefined : root;
    const path = projectCallAt(statement, start)?.path;
    if (path === undefined) return undefined;
    return namesIn(path).reduce<IncludedProject | undefined>((parent, name) => parent?.children.get(name), root);
  };
  const assign = (subject: IncludedProject | undefined, field: string, value: string | undefined): void => {
    if (!subject || value === undefined) settings.isComputed ||= field !== 'buildFileName' && subject !== root;
    else if (field === 'projectDir') subject.directory = directoryInside(directory, value);
    else if (field === 'buildFileName') subject.buildFileName = value;
    else {
      subject.parent?.children.delete(subject.name);
      subject.parent?.children.set(value, subject);
      subject.name = value;
    }
  };

  visitStatements<Block>(source, { isForTools: false }, (statement, block) => {
    const at = statement.findIndex((token) => /^(?:include\w*|apply)$/.test(wordOf(token)));
    const [call, given] = [wordOf(statement[at]), statement.slice(at + 1)];
    const equals = statement.findIndex((token) => isMark(token, '='));
    const field = wordOf(statement[equals - 1]);
    if (
      /^(?:projectDir|buildFileName|name)$/.test(field) &&
      (equals > 1 ? isMark(statement[equals - 2], '.') : block.subject)
    )
      assign(subjectOf(statement) ?? block.subject, field, literalsIn(statement.slice(equals + 1))?.join('/'));
    else if (call === 'includeBuild') {
      const build = directoryInside(directory, literalsIn(given)?.join('/') ?? '/');
      if (build !== null && !block.isForTools && !BUILD_LOGIC.test(build)) settings.builds.push(build);
    } else if (call === 'include') {
      const paths = literalsIn(given);
      settings.isComputed ||= paths === null;
      for (const path of paths ?? []) include(root, path);
    } else if (call === 'apply') settings.isComputed ||= given.some((token) => wordOf(token) === 'from');
    else if (/^include(?:Sub)?(?:Project|Module)/i.test(call)) settings.isComputed ||= !block.isForTools;
    const isForTools = block.isForTools || /^(?:pluginManagement|repositories)$/.test(wordOf(statement[0]));
    return { isForTools, subject: subjectOf(statement) };
  });
  return settings;
}
