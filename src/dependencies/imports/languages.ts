// A hook asks this of every changed path, so it imports nothing.

/** A language whose imports are read. */
export interface Language {
  readonly id: 'javascript' | 'python' | 'go' | 'java' | 'kotlin';
  readonly name: string;
}

const EXTENSIONS: [Language, string][] = [
  [{ id: 'javascript', name: 'JavaScript and TypeScript' }, 'js jsx mjs cjs ts tsx mts cts vue svelte'],
  [{ id: 'python', name: 'Python' }, 'py pyi'],
  [{ id: 'go', name: 'Go' }, 'go'],
  [{ id: 'java', name: 'Java' }, 'java'],
  [{ id: 'kotlin', name: 'Kotlin' }, 'kt'],
];

const BY_EXTENSION = new Map(
  EXTENSIONS.flatMap(([language, extensions]) => extensions.split(' ').map((extension) => [`.${extension}`, language])),
);

/** The same object for every file of a language. */
export const languageOf = (path: string): Language | null =>
  BY_EXTENSION.get(path.slice(path.lastIndexOf('.'))) ?? null;
