import { expect } from 'vitest';
import { manifestDependencies, readWorkspace } from '../../../src/dependencies/workspace.js';
import { isManifest } from '../../../src/model/manifests.js';
import { MemoryRepo, MemoryTree } from '../../support/memory.js';

const textOf = (content) =>
  typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2);

export const treeOf = (files) =>
  new MemoryTree(MemoryRepo.of(Object.entries(files).map(([path, content]) => [path, textOf(content)])).head);

/** Also holds each manifest, read by itself, to the same answer. */
export async function workspaceOf(files) {
  const workspace = await readWorkspace(treeOf(files), '', Object.keys(files).sort());
  for (const manifest of Object.keys(files).filter(isManifest)) {
    const { dependencies } = await manifestDependencies(treeOf(files), '', [manifest]);
    expect(dependencies).toEqual(workspace.dependencies.filter(({ from }) => from === manifest));
  }
  return workspace;
}

const folderOf = (path) => path.split('/').slice(0, -1).join('/') || '.';

/** Such as `apps/web:3 libs/kit`, and with `(development)` after it. */
export async function edgesOf(files) {
  return (await workspaceOf(files)).dependencies
    .map(
      ({ from, line, to, kind }) =>
        `${folderOf(from)}:${line} ${folderOf(to)}${kind === 'manifest' ? '' : ` (${kind})`}`,
    )
    .sort();
}

/** The directories that would become Modules. */
export async function outermostOf(files) {
  return [...new Set((await workspaceOf(files)).packages.map(({ outermost }) => outermost))].filter(Boolean).sort();
}
