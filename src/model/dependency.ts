/** Something that one file needs from elsewhere in the project: an import, or a line of a manifest. */
export interface Dependency {
  /** The file that names it. Paths are from the project root. */
  from: string;
  line: number;
  /** As that file spells it. */
  name: string;
  /** The file that it leads to. For a package that is its manifest, and for a folder of code one file in it. */
  to: string;
  /** `development` is a manifest's dependency for building or testing, which the package's users do not get. */
  kind: 'import' | 'manifest' | 'development';
}

/** Why the dependencies of a file are not all known. `cause` follows the file's name in a sentence. */
export interface ReadingFault {
  path: string;
  line: number;
  cause: string;
}

export interface FoundDependencies {
  dependencies: Dependency[];
  faults: ReadingFault[];
}
