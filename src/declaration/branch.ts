// A branch's declaration is one Git config value, so that it is written whole and follows a rename.

import type { Fields } from './declaration.js';
import { formatLines } from './format.js';
import { parseLines } from './key-lines.js';

export interface BranchDeclaration {
  fields: Fields;
  /** The branch or commit that this one is stacked on. */
  base: string | null;
}

const BASE_KEY = 'Base: ';

export const branchSetting = (branch: string): string => `branch.${branch}.writeset`;

export function parseBranchDeclaration(value: string): BranchDeclaration {
  const lines = value.split('\n');
  return {
    fields: parseLines(lines),
    base: lines.find((line) => line.startsWith(BASE_KEY))?.slice(BASE_KEY.length) ?? null,
  };
}

export const formatBranchDeclaration = ({ fields, base }: BranchDeclaration): string =>
  [...formatLines(fields), ...(base === null ? [] : [BASE_KEY + base])].join('\n');

export const branchDeclaration = (config: ReadonlyMap<string, string>, branch: string | null): BranchDeclaration =>
  parseBranchDeclaration((branch === null ? undefined : config.get(branchSetting(branch))) ?? '');
