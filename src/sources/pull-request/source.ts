// Loads what a pull request would land, out of a blobless repository.

import { declares, type RawDeclaration } from '../../declaration/declaration.js';
import { parseBody } from '../../declaration/parse.js';
import { parseTitle, walkSources } from '../../declaration/sources.js';
import { joinTrailers } from '../../declaration/trailers.js';
import { CommitTree } from '../../git/commit-tree.js';
import type { ScratchRepository } from '../../git/scratch-repository.js';
import { isRegularFile, type TreeEntry } from '../../git/tree.js';
import { type Change, diffTrees } from '../../git/worktree/raw-diff.js';
import type { GitHub } from '../../github/client.js';
import { readCommitMessages } from '../../github/commits.js';
import { type Comparison, knownModules } from '../../judge/comparison.js';
import { CODEOWNERS_PATHS } from '../../model/formats/codeowners.js';
import { INSTALL_PATH, metadataPath, POLICY_PATH, REGISTRY_PATH, withoutSlash } from '../../model/paths.js';
import { botGlobs } from '../../model/policy.js';
import { NO_CACHE } from '../../read/cache.js';
import { compare, type Loaded } from '../../read/comparison.js';
import { withCodeOwners } from '../../read/lines.js';
import type { Located, MergeRevisions } from './test-merge.js';

const LOOKS_DECLARED = /\.md\.json$|glossary[^/]*\.json$/i;

/**
 * The blobs that loading will probably read. It finds them a step at a time, each step a fetch, so guessing them by
 * name saves round trips. A wrong guess costs only a fetch.
 */
async function likelyBlobs(tree: CommitTree, root: string, differences: readonly Change[]): Promise<string[]> {
  const base = await tree.list([withoutSlash(root)]);
  const changed = new Map(
    differences.filter(({ path }) => path.startsWith(root)).map(({ path, after }) => [path, after]),
  );
  const control = [REGISTRY_PATH, POLICY_PATH, INSTALL_PATH].map((path) => root + path);
  const isDeclaration = (path: string): boolean => control.includes(path) || LOOKS_DECLARED.test(path);
  const isReading = (path: string): boolean =>
    path.endsWith('.md') && (base.has(metadataPath(path)) || changed.has(metadataPath(path)));
  const needsReadings = [...changed.keys()].some((path) => isDeclaration(path) || isReading(path));
  const entries: (TreeEntry | null)[] = [...base, ...changed]
    .filter(([path]) => isDeclaration(path) || (needsReadings && isReading(path)))
    .map(([, entry]) => entry);
  const codeOwners = (await tree.find(CODEOWNERS_PATHS)).values();
  return [...entries, ...codeOwners].filter(isRegularFile).flatMap((entry) => entry?.oid ?? []);
}

/** The comparison comes with the base's CODEOWNERS, which approvals need. */
export async function loadLanding(
  scratch: ScratchRepository,
  revisions: MergeRevisions,
  root: string,
): Promise<Loaded> {
  const { git, objects } = scratch;
  const differences = await diffTrees(git, revisions.base, revisions.merge);
  await scratch.fetchBlobs(await likelyBlobs(new CommitTree(objects, revisions.base), root, differences));
  const loaded = await compare({
    objects,
    cache: NO_CACHE,
    root,
    baseCommit: revisions.base,
    headCommit: revisions.head,
    differences: Promise.resolve(differences),
  });
  return { ...loaded, comparison: await withCodeOwners(loaded) };
}

/** A bot's description and title quote other people's text. */
export const readsDescription = ({ base }: Comparison, author: string): boolean =>
  botGlobs(base.project.policy, author) === null;

/** A pull request's declaration: from its body, its trailers or its title. */
export async function readStatement(
  github: GitHub,
  { pull, revisions }: Located,
  comparison: Comparison,
): Promise<RawDeclaration | null> {
  const isRead = readsDescription(comparison, pull.author);
  const known = knownModules(comparison);
  const body = isRead ? parseBody(pull.body) : {};
  const messages = declares(body) ? [] : await readCommitMessages(github, revisions.base, revisions.head);
  return walkSources([
    { name: 'body', fields: body },
    { name: 'trailers', fields: joinTrailers(messages) },
    { name: 'title', fields: isRead ? parseTitle(pull.title, (id) => known.has(id)) : {} },
  ]);
}
