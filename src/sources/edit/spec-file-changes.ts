// How the working tree's spec files differ from the base's. An edit hook asks this in place of `git status`.

import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CommitTree } from '../../git/commit-tree.js';
import type { Change } from '../../git/tree.js';
import { FILE_MODE, subtree } from '../../git/tree.js';
import { diffWatchList, writeWatchList } from '../../git/worktree/watch-list.js';
import { BUILD_MANIFEST_PATH, INSTALL_PATH, metadataPath, POLICY_PATH, REGISTRY_PATH } from '../../model/paths.js';
import { CommitProject, isReadable } from '../../read/commit-project.js';
import type { Checkout } from '../local/clone.js';
import { workingChanges } from '../local/source.js';

/** Lists the files that the base's spec files were read from, unless they cannot be read. */
async function watch(checkout: Checkout, base: string, file: string): Promise<void> {
  const { git, objects, emptyTree, root } = checkout;
  const tree = new CommitTree(objects, base);
  const parsed = await new CommitProject(subtree(tree, root), base, checkout).project();
  if (!isReadable(parsed)) return;
  const { project } = parsed;
  // A manifest that only the disk has may be ignored, and then is no change.
  const manifest = project.outline.outputs.length > 0 ? BUILD_MANIFEST_PATH : [];
  const paths = [
    REGISTRY_PATH,
    POLICY_PATH,
    INSTALL_PATH,
    manifest,
    project.glossary ?? [],
    project.readings.map(metadataPath),
  ]
    .flat()
    .map((path) => root + path);
  const inBase = await tree.find(paths);
  // An optional file that the base lacks is listed under an id that no file can have, so that its arrival shows.
  const entries = new Map(paths.map((path) => [path, inBase.get(path) ?? { mode: FILE_MODE, oid: emptyTree }]));
  const folder = dirname(file);
  const draft = `${file}.${process.pid}`;
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (!name.startsWith(base)) rmSync(join(folder, name), { force: true });
  try {
    await writeWatchList(git, draft, entries);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** New documents are left out. If the spec files name one they read as incomplete, and the caller asks for all. */
export async function specFileChanges(checkout: Checkout, base: string | null): Promise<Change[]> {
  if (base === null || checkout.variables.WRITESET_NO_CACHE) return workingChanges(checkout, base);
  const file = join(checkout.gitDir, 'writeset', 'watched', base + encodeURIComponent(checkout.root));
  try {
    if (!existsSync(file)) await watch(checkout, base, file);
    const changes = existsSync(file) ? await diffWatchList(checkout.git, file) : [];
    // Git reads a list that has gone as an empty one.
    if (existsSync(file)) {
      return changes
        .map((each) => (each.before?.oid === checkout.emptyTree ? { ...each, before: null } : each))
        .filter(({ before, after }) => before || after);
    }
  } catch {
    // The list only saves time. One that is damaged is made afresh by the next edit.
    await (await import('node:fs/promises')).rm(file, { force: true }).catch(() => undefined);
  }
  return workingChanges(checkout, base);
}
