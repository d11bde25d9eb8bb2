/** Bounds on what is read, each far above real use. Past one, writeset refuses and names it. */
export const LIMITS = {
  fileBytes: 8 * 1024 * 1024,
  /** A file whose imports are read. */
  sourceBytes: 1024 * 1024,
  /** A file that is searched for the scenarios it names. GitHub takes none that is larger. */
  searchedBytes: 100 * 1024 * 1024,
  nesting: 64,
  jsonValues: 500_000,
  modules: 20_000,
  concepts: 50_000,
  globCharacters: 1024,
  declarationCharacters: 65_536,
} as const;

export const figure = (value: number): string => String(value).replace(/\B(?=(?:\d{3})+$)/g, ',');

/** Follows a file's name in a sentence. */
export const tooLarge = (size: number, limit: number = LIMITS.fileBytes): string =>
  `is ${figure(size)} bytes, over the limit of ${figure(limit)} (${limit / 2 ** 20} MiB)`;
