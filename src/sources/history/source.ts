// A commit from history, as if it were proposed today: its paths, on the working tree's map and policy.

import { CommitTree } from '../../git/commit-tree.js';
import type { LandedCommit } from '../../git/mainline.js';
import { changesWithin, subtree, type Tree, withChanges } from '../../git/tree.js';
import { NO_APPROVALS } from '../../judge/approval/reviews.js';
import { type Snapshot, specsOf } from '../../judge/comparison.js';
import { byApp } from '../../model/agent-signs.js';
import { CodeOwners } from '../../model/formats/codeowners.js';
import { parseRegistry } from '../../model/formats/protocol.js';
import { REGISTRY_PATH } from '../../model/paths.js';
import { botLoginOf } from '../../model/people.js';
import { Project } from '../../model/project.js';
import type { SpecFiles } from '../../model/spec-files.js';
import { readBatch, readGlossary } from '../../read/batch.js';
import type { ProjectStore } from '../../read/commit-project.js';
import { PULL_REQUEST_CONTEXT } from '../../report/fixes/context.js';
import type { ChangeSource } from '../source.js';

/** History does not keep a pull request's branch, so a bot is taken to have used one that its entry allows. */
function onEveryBranch({ outline, policy }: Project): Project {
  return new Project({ ...outline, policy: { ...policy, bots: policy.bots.map((bot) => ({ ...bot, branch: null })) } });
}

/** One tree, with a file of another. */
function withFileOf(tree: Tree, other: Tree, file: string): Tree {
  return {
    ...withChanges(tree, []),
    async read(paths, mostBytes) {
      const contents = await tree.read(paths, mostBytes);
      return paths.includes(file) ? new Map([...contents, ...(await other.read([file], mostBytes))]) : contents;
    },
  };
}

/** `working` is the whole working tree, and `today` its project. */
export function historySources(
  { objects, root }: ProjectStore,
  working: Tree,
  today: Snapshot,
): (landed: LandedCommit) => ChangeSource {
  const project = onEveryBranch(today.project);
  const { files, readings } = specsOf(today);
  const { glossary } = project;
  return ({ commit, parents: [parent = null], changes, proposer }) => {
    // Only the two versions of that time tell which glossary entries it wrote.
    const writesGlossary = glossary !== null && changes.some(({ path }) => path === root + glossary);
    const specFiles = async (): Promise<SpecFiles> => {
      const earlier =
        writesGlossary && (await readGlossary(subtree(new CommitTree(objects, parent), root), glossary, []));
      return earlier ? { ...files, glossary: earlier } : files;
    };
    const head = writesGlossary ? withFileOf(working, new CommitTree(objects, commit), root + glossary) : working;
    const bot = botLoginOf(proposer);
    return {
      trees: async () => ({
        root,
        baseCommit: parent,
        headCommit: commit,
        base: working,
        baseProject: {
          project: async () => ({ hasRegistry: true, faults: [], project }),
          specFiles,
          readings: async () => readings,
        },
        head: Promise.resolve(withChanges(head, changes)),
      }),
      declaration: async () => null,
      agentSign: bot === undefined ? null : byApp(bot),
      pullRequest: async () => ({
        author: bot ?? '',
        headBranch: '',
        isFork: false,
        codeOwners: new CodeOwners([]),
        approvals: NO_APPROVALS,
      }),
      fixContext: async () => PULL_REQUEST_CONTEXT,
    };
  };
}

/** What a commit did to the list of Modules, which today's map cannot show. Null if it only refreshed the mirror. */
export async function registryEvent(
  { objects, root }: ProjectStore,
  { commit, parents, changes }: LandedCommit,
): Promise<'adoption' | 'composition' | null> {
  const change = changesWithin(changes, root).find(({ path }) => path === REGISTRY_PATH);
  if (!change?.before) return change ? 'adoption' : null;
  const modulesAt = async (version: string | null): Promise<string | undefined> => {
    const batch = await readBatch(subtree(new CommitTree(objects, version), root), [REGISTRY_PATH], []);
    const records = batch.parse(REGISTRY_PATH, parseRegistry)?.records;
    return records
      ?.map(({ id, entry }) => `${id} ${entry}`)
      .sort()
      .join('\n');
  };
  return (await modulesAt(parents[0] ?? null)) === (await modulesAt(commit)) ? null : 'composition';
}
