// Loads what a pull request would land, out of a blobless repository.
import { CommitTree } from '../git/commit-tree.js';
import { type Difference, diffTrees } from '../git/raw-diff.js';
import type { ScratchRepository } from '../git/scratch-repository.js';
import { type Entry, isRegularFile } from '../git/tree.js';
import { CODEOWNERS_PATHS } from '../model/codeowners.js';
import { INSTALL_PATH, metadataPath, POLICY_PATH, REGISTRY_PATH, withoutSlash } from '../model/paths.js';
import { NO_CACHE } from './cache.js';
import { compare, type Loaded } from './compare.js';
import { withCodeOwners } from './report.js';
import type { Landing } from './test-merge.js';

const LOOKS_DECLARED = /\.md\.json$|glossary[^/]*\.json$/i;

/**
 * The blobs that loading will probably read. It finds them a step at a time, each step a fetch, so guessing them by
 * name saves round trips. A wrong guess costs only a fetch.
 */
async function likelyBlobs(tree: CommitTree, root: string, differences: readonly Difference[]): Promise<string[]> {
  const base = await tree.list([withoutSlash(root)]);
  const changed = new Map(
    differences.filter(({ path }) => path.startsWith(root)).map(({ path, after }) => [path, after]),
  );
  const control = [REGISTRY_PATH, POLICY_PATH, INSTALL_PATH].map((path) => root + path);
  const isDeclaration = (path: string): boolean => control.includes(path) || LOOKS_DECLARED.test(path);
  const isReading = (path: string): boolean =>
    path.endsWith('.md') && (base.has(metadataPath(path)) || changed.has(metadataPath(path)));
  const needsReadings = [...changed.keys()].some((path) => isDeclaration(path) || isReading(path));
  const entries: (Entry | null)[] = [...base, ...changed]
    .filter(([path]) => isDeclaration(path) || (needsReadings && isReading(path)))
    .map(([, entry]) => entry);
  const codeOwners = (await tree.find(CODEOWNERS_PATHS)).values();
  return [...entries, ...codeOwners].filter(isRegularFile).flatMap((entry) => entry?.oid ?? []);
}

/** The comparison comes with the base's CODEOWNERS, which approvals need. */
export async function loadLanding(scratch: ScratchRepository, landing: Landing, root: string): Promise<Loaded> {
  const { git, objects } = scratch;
  const differences = await diffTrees(git, landing.base, landing.merge);
  await scratch.fetchBlobs(await likelyBlobs(new CommitTree(objects, landing.base), root, differences));
  const loaded = await compare({
    objects,
    cache: NO_CACHE,
    root,
    baseCommit: landing.base,
    headCommit: landing.head,
    differences: Promise.resolve(differences),
  });
  return { ...loaded, comparison: await withCodeOwners(loaded) };
}
