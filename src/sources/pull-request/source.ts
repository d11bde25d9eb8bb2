// What a pull request would land, read out of a blobless repository.

import { CommitTree, diffTrees } from '../../git/commit-tree.js';
import { OverlayTree } from '../../git/overlay-tree.js';
import type { Change } from '../../git/tree.js';
import { isRegularFile, sameEntry, subtree, type TreeEntry } from '../../git/tree.js';
import { byApp } from '../../model/agent-signs.js';
import { CODEOWNERS_PATHS } from '../../model/formats/codeowners.js';
import {
  BUILD_MANIFEST_PATH,
  INSTALL_PATH,
  metadataPath,
  POLICY_PATH,
  REGISTRY_PATH,
  withoutSlash,
} from '../../model/paths.js';
import { canVerify } from '../../model/verification.js';
import { readCodeOwners } from '../../read/code-owners.js';
import { CommitProject } from '../../read/commit-project.js';
import { IN_TRAILERS, PULL_REQUEST_CONTEXT } from '../../report/fixes/context.js';
import type { ChangeSource } from '../source.js';
import type { ReviewedProject } from './approvals.js';
import { readApprovals } from './approvals.js';
import { readDeclaration, readsDescription, unreadInDescription } from './declaration.js';
import type { LocatedPull } from './test-merge.js';

const MOST_FILES_FOR_REPORT = 20_000;
const LOOKS_LIKE_SPEC_FILE = /\.md\.json$|glossary[^/]*\.json$/i;

/**
 * The blobs that loading will probably read. It finds them a step at a time, each step a fetch, so guessing them by
 * name saves round trips. A wrong guess costs only a fetch.
 */
async function likelyBlobs(tree: CommitTree, root: string, changes: readonly Change[]): Promise<string[]> {
  const base = await tree.list([withoutSlash(root)]);
  const changed = new Map(changes.filter(({ path }) => path.startsWith(root)).map(({ path, after }) => [path, after]));
  const control = [REGISTRY_PATH, POLICY_PATH, INSTALL_PATH, BUILD_MANIFEST_PATH].map((path) => root + path);
  const isSpecFile = (path: string): boolean => control.includes(path) || LOOKS_LIKE_SPEC_FILE.test(path);
  const isReading = (path: string): boolean =>
    path.endsWith('.md') && (base.has(metadataPath(path)) || changed.has(metadataPath(path)));
  const needsReadings = [...changed.keys()].some((path) => isSpecFile(path) || isReading(path));
  const entries: (TreeEntry | null)[] = [...base, ...changed]
    .filter(([path]) => isSpecFile(path) || (needsReadings && isReading(path)))
    .map(([, entry]) => entry);
  const codeOwners = (await tree.find(CODEOWNERS_PATHS)).values();
  const sources = [...changed].filter(([path]) => canVerify(path)).map(([, entry]) => entry);
  return [...entries, ...sources, ...codeOwners].filter(isRegularFile).flatMap((entry) => entry?.oid ?? []);
}

/** What gives the base another commit's policy, or its build manifest. */
async function policyChanges(base: CommitTree, governing: CommitTree, path: string): Promise<Change[]> {
  const [before = null, after = null] = [(await base.find([path])).get(path), (await governing.find([path])).get(path)];
  return sameEntry(before, after) ? [] : [{ path, before, after }];
}

export function pullRequestSource(remote: ReviewedProject, located: LocatedPull): ChangeSource {
  const { scratch, root } = remote;
  const { pull, revisions } = located;
  const { objects } = scratch;
  const base = new CommitTree(objects, revisions.base);
  const governing = revisions.policyFrom === revisions.base ? base : new CommitTree(objects, revisions.policyFrom);
  return {
    async trees() {
      const changes = await diffTrees(objects, revisions.base, revisions.merge);
      await scratch.fetchBlobs(await likelyBlobs(base, root, changes));
      const head = Promise.resolve(new OverlayTree(objects, base, changes));
      const governed = new OverlayTree(objects, base, [
        ...(await policyChanges(base, governing, root + POLICY_PATH)),
        ...(await policyChanges(base, governing, root + BUILD_MANIFEST_PATH)),
      ]);
      const baseProject = new CommitProject(subtree(governed, root));
      return {
        root,
        baseCommit: revisions.base,
        headCommit: revisions.head,
        base,
        baseProject,
        head,
        mostFilesForReport: MOST_FILES_FOR_REPORT,
      };
    },
    declaration: (comparison) => readDeclaration(remote, located, comparison),
    agentSign: pull.isByApp ? byApp(pull.author) : null,
    // In the queue it is too late to catch up.
    catchUp: revisions.isQueued ? null : { objects, seen: revisions.head, latest: revisions.merge },
    async pullRequest(facts) {
      const codeOwners = await readCodeOwners(governing);
      const approvals = await readApprovals(remote, facts, codeOwners, located);
      const unreadKeys = unreadInDescription(located, facts.comparison);
      return {
        author: pull.author,
        headBranch: pull.headBranch,
        isFork: pull.isFork,
        codeOwners,
        approvals,
        unreadKeys,
      };
    },
    fixContext: async ({ facts }) =>
      readsDescription(facts.comparison, pull)
        ? PULL_REQUEST_CONTEXT
        : { ...PULL_REQUEST_CONTEXT, declaresIn: IN_TRAILERS },
  };
}
