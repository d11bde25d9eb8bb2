// The paths that no Module may write. Each row of the write table returns the cause, or null.
import { shortName } from '../../model/identity.js';
import { sameJson } from '../../model/json-value.js';
import {
  CONFIG_PATH,
  CONTROL_FOLDER,
  foldPath,
  INSTALL_PATH,
  POLICY_PATH,
  REGISTRY_PATH,
  withoutSlash,
} from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import { type Comparison, type Snapshot, specsOf } from '../comparison.js';
import type { RelatedPlace } from '../finding.js';
import { materialPlace } from '../places.js';
import { type ClaimedChange, involvesSubmodule } from './claims.js';

export interface Cause {
  cause: string;
  related?: readonly RelatedPlace[];
}

const CONTROL_FILES = new Map([
  [INSTALL_PATH, 'is the install record'],
  [CONFIG_PATH, "is Concorde's configuration"],
]);

const ONLY_PROJECT = 'which only a project-level change may write';

const CONTROL_FOLDERS = [CONTROL_FOLDER, '.git/'];

/** Whether a file, or all of a directory, is one that no grant makes writable, whatever the policy opens. */
export const isNeverGranted = (project: Project, path: string): boolean =>
  CONTROL_FOLDERS.some((folder) => foldPath(`${path}/`).startsWith(folder)) ||
  project.isGeneratedEntry(path) ||
  project.isInstalled(path) ||
  project.externalAt(withoutSlash(path)) !== undefined;

function glossaryField(snapshot: Snapshot, path: string): string | null {
  const reading = snapshot.project.documentAt(path)?.reading;
  return reading === undefined || reading === path
    ? null
    : (specsOf(snapshot).metadata.get(reading)?.block?.glossary ?? null);
}

/** Row 4: protected even where the policy's `open` matches. */
export function alwaysProtected(
  { base, head }: Comparison,
  { change, role, addedEntries }: ClaimedChange,
): Cause | null {
  if (change.path === POLICY_PATH)
    return { cause: `is the policy, which only compose or a project-level change may write` };
  const control = CONTROL_FILES.get(change.path);
  if (control) return { cause: `${control}, ${ONLY_PROJECT}` };
  for (const [tree, { project }] of [
    ['base', base],
    ['head', head],
  ] as const) {
    if (project.isInstalled(change.path)) {
      return {
        cause: `is installed by a tool, ${ONLY_PROJECT}`,
        related: [{ path: INSTALL_PATH, at: ['files'], tree, message: 'lists it' }],
      };
    }
    const external = project.externalAt(change.path, involvesSubmodule(change));
    if (external) {
      const message = `includes ${external.target} as external material of ${shortName(external.module)}`;
      return {
        cause: `is external material, ${ONLY_PROJECT}`,
        related: [{ ...materialPlace(external), tree, message }],
      };
    }
  }
  if (role !== 'document') return null;
  if (glossaryField(base, change.path) !== glossaryField(head, change.path)) {
    return { cause: `changes a "glossary" field, ${ONLY_PROJECT}` };
  }
  for (const { entry } of addedEntries) {
    const [external] = base.project.externalOverlapping(entry);
    if (!external) continue;
    const related: RelatedPlace[] = [
      { ...materialPlace(external), tree: 'base', message: `includes ${external.target}` },
    ];
    return { cause: `adds the entry ${entry} over external material, ${ONLY_PROJECT}`, related };
  }
  return null;
}

/** Row 6. */
export function protectedUnlessOpen({ base }: Comparison, { change }: ClaimedChange): Cause | null {
  if (change.path.startsWith(CONTROL_FOLDER)) return { cause: `is under ${CONTROL_FOLDER}, ${ONLY_PROJECT}` };
  if (base.project.isGenerated(change.path, involvesSubmodule(change)))
    return { cause: `is generated output, ${ONLY_PROJECT}` };
  return change.before === null && base.project.hasGeneratedTwin(change.path)
    ? { cause: `${sameFileAs('generated output')}, ${ONLY_PROJECT}` }
    : null;
}

export const sameFileAs = (twin: string): string => `is the same file on macOS and Windows as ${twin}`;

/** A new path is protected if another spelling of it is. The registry and the glossary have only one spelling. */
export function twinProtected(comparison: Comparison, claimed: ClaimedChange): Cause | null {
  const { project } = comparison.base;
  for (const path of claimed.twins) {
    const twin: ClaimedChange = { ...claimed, change: { ...claimed.change, path }, role: 'file' };
    if (path === REGISTRY_PATH || path === project.glossary) return { cause: `${sameFileAs(path)}, ${ONLY_PROJECT}` };
    const found =
      alwaysProtected(comparison, twin) ?? (project.matchesOpen(path) ? null : protectedUnlessOpen(comparison, twin));
    if (found) return { ...found, cause: `${sameFileAs(path)}. That ${found.cause}` };
  }
  return null;
}

/** The glossary as a file. Its entries are judged apart. */
export function glossaryProtected({ base, head }: Comparison, { change }: ClaimedChange): Cause | null {
  if (change.before?.mode !== change.after?.mode) {
    return { cause: 'is the glossary, which only a project-level change may delete or give another mode' };
  }
  const [before, after] = [specsOf(base).files.glossary, specsOf(head).files.glossary];
  // Where the head declares another glossary, this file was not read, so its edit cannot be judged by entry.
  if (after?.path !== change.path) return { cause: `is no longer the glossary, ${ONLY_PROJECT}` };
  return sameJson(before?.rest, after.rest) ? null : { cause: `changes a key beside "concepts", ${ONLY_PROJECT}` };
}
