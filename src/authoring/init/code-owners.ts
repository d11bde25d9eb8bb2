// What CODEOWNERS says about the directories and the people.

import picomatch from 'picomatch';
import type { Tree } from '../../git/tree.js';
import { unique } from '../../model/collections.js';
import {
  CODEOWNERS_MOST_BYTES,
  CODEOWNERS_PATHS,
  type CodeOwnersRule,
  parseCodeOwners,
} from '../../model/formats/codeowners.js';
import { decodeText, isUnmarkedUtf16, UNMARKED_UTF16 } from '../../model/formats/encoding.js';
import { splitLines } from '../../model/formats/text.js';
import { directoriesOf } from '../../model/paths.js';
import { parseName } from '../../model/people.js';
import { listed } from '../../model/words.js';
import type { ProjectPlan } from '../plan.js';

export interface CodeOwnersFile {
  rules: CodeOwnersRule[];
  notes: string[];
}

export const readCodeOwnersFile = (plan: ProjectPlan): Promise<CodeOwnersFile> => readCodeOwnersIn(plan.fromTop.tree);

/** `top` is a tree of the whole repository. */
export async function readCodeOwnersIn(top: Tree): Promise<CodeOwnersFile> {
  const contents = await top.read(CODEOWNERS_PATHS, CODEOWNERS_MOST_BYTES);
  const path = CODEOWNERS_PATHS.find((candidate) => contents.has(candidate));
  const content = contents.get(path ?? '');
  if (!content) return { rules: [], notes: [] };
  if (!('bytes' in content))
    return { rules: [], notes: [`${path} is over GitHub's limit of 3 MB, so it was not read`] };
  const text = decodeText(content.bytes);
  if (isUnmarkedUtf16(content.bytes)) return { rules: [], notes: [`${path} was not read, since it ${UNMARKED_UTF16}`] };
  const rules = parseCodeOwners(text);
  const read = new Set(rules.map(({ line }) => line));
  const notes = splitLines(text).flatMap((line, index) =>
    /^\s*(?:#|$)/.test(line) || read.has(index + 1)
      ? []
      : `${path}:${index + 1} was skipped: a line is a pattern with no "!" or "[ ]", then @owners or addresses split at spaces`,
  );
  return { rules, notes };
}

/** The project's directories that the rules give an owner. */
export function ownedDirectories(rules: readonly CodeOwnersRule[], root: string, files: readonly string[]): string[] {
  const directories = new Set(files.flatMap(directoriesOf));
  return unique(
    rules.flatMap(({ owners, segments, directoryOnly }) => {
      const isAnywhere = segments[0] === '**';
      const isContents = segments.at(-1) === '**' || (segments.at(-1) === '*' && !directoryOnly);
      const pattern = `${segments.slice(isAnywhere ? 1 : 0, isContents ? -1 : undefined).join('/')}/`;
      const path = isAnywhere ? pattern : pattern.slice(root.length);
      if (owners.length === 0 || !(isAnywhere || pattern.startsWith(root)) || path === '') return [];
      if (directories.has(path)) return [path];
      // A wildcard names directories only where it is anchored, and cannot mean files.
      if (isAnywhere || !(directoryOnly || isContents) || !/[*?]/.test(path) || path.includes('**')) return [];
      const matches = picomatch(path, { dot: true, windows: false });
      return [...directories].filter((directory) => matches(directory));
    }),
  );
}

/** Who could approve another's change: a team, or two people. Empty where there is one maintainer at most. */
export function approversIn(rules: readonly CodeOwnersRule[]): string[] {
  const owners = unique(rules.flatMap((rule) => rule.owners).map((owner) => owner.toLowerCase()));
  const people = owners.filter((owner) => !owner.endsWith('[bot]'));
  return people.length > 1 || people.some((owner) => /^@.*\//.test(owner)) ? people : [];
}

export function teamNotes(rules: readonly CodeOwnersRule[]): string[] {
  const teams = approversIn(rules).filter((owner) => parseName(owner).kind === 'team');
  const limit = "The workflow's own token cannot request a team's review or verify its members' approvals";
  const remedy = `give the Action's team-token input a GitHub App token with "Members: read", or a personal access token with read:org`;
  return teams.length > 0 ? [`CODEOWNERS names ${listed(teams, 3)}. ${limit}: ${remedy}`] : [];
}
