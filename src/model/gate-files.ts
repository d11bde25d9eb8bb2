const GATE_FILES =
  /^(?:\.(?:github|husky|githooks|git-hooks|lefthook(?:-local)?)\/|(?:(?:docs\/)?CODEOWNERS|(?:\.|\.config\/)?lefthook(?:-local)?\.\w+|\.pre-commit-config\.ya?ml|prek\.toml|\.overcommit\.yml|\.(?:husky|lintstaged)rc(?:\.\w+)?|(?:husky|lint-staged)\.config\.\w+|\.?simple-git-hooks\.\w+)$)/;

/** Whether a path, from the project root, decides if a change is checked at all, or by whom. */
export const isGateFile = (path: string): boolean => GATE_FILES.test(path);

/** Folders that hold the gate's or an agent's settings. A link in the place of one would redirect them all. */
const SETTINGS_FOLDERS = /^\.(?:concorde|config|claude|codex|gemini|cursor)$/i;

const ANY_SPELLING = new RegExp(GATE_FILES, 'i');

/** Whether a file could weaken the gate, on any file system. */
export const canWeakenGate = (path: string): boolean =>
  ANY_SPELLING.test(path) || ANY_SPELLING.test(`${path}/`) || SETTINGS_FOLDERS.test(path);
