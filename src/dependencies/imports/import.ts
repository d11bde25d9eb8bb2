// What the scanners and resolvers of every language share.

/** What a name in Java or Kotlin may refer to depends on the head of its file. */
export interface JvmScope {
  package: string;
  /** The packages that are imported with `*`. */
  wildcards: readonly string[];
}

export interface Import {
  from: string;
  line: number;
  /** A file has each name once, at its first line. Python's `from a import b` is `a.b`. */
  name: string;
  /** Java and Kotlin only. */
  scope?: JvmScope;
  /** A name that the code uses with no `import` statement. Most are not the project's. */
  implicit?: boolean;
}

/** `at` is an offset in the text. */
export interface ScanFault {
  at: number;
  cause: string;
}

export interface Scanned {
  imports: (Omit<Import, 'from' | 'line'> & { at: number })[];
  /** The first one: the rest usually follow from it. */
  fault: ScanFault | null;
}

/** The text has plain line endings. */
export type Scanner = (text: string, path: string) => Scanned;

/** The file that an import leads to, or null when that is outside the project. */
export type Resolver = (imported: Import) => Promise<string | null>;

/** Longer than the path of any real file, and it bounds the work of resolving one name. */
export const LONGEST_NAME = 512;

export const CAUSES = {
  conflict: 'has leftover merge conflict markers',
  string: 'has a string that is never closed',
  comment: 'has a comment that is never closed',
  statement: 'has an import that cannot be read',
  nesting: 'nests too deeply',
} as const;
