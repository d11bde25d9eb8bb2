// What `init` knows of a repository before it divides it.
import { isGateFile } from '../../model/gate-files.js';
import { pathFault } from '../../model/paths.js';

export interface Survey {
  /** Every file but the specs' own. */
  files: readonly string[];
  packages: readonly string[];
  /** The directories that CODEOWNERS names. */
  owned: readonly string[];
  /** Those that earlier runs made Modules for. */
  derived: readonly string[];
  /** Where the project keeps Git hooks. */
  hookFolders: readonly string[];
  /** The top-level directory of the specs, whose other files are the root's. */
  specsFolder: string;
}

export interface Layout {
  /** What `--modules` has chosen. */
  modules?: string[];
  /** The directories whose sub-packages are Modules. Where the key is absent, tests and a build tool's packages stay together too. */
  split?: string[];
}

export const isGate = ({ hookFolders }: Survey, path: string): boolean =>
  isGateFile(path) || hookFolders.some((folder) => path.startsWith(folder));

export const canBeModule = (survey: Survey, directory: string): boolean =>
  pathFault(directory) === null && !isGate(survey, directory);
