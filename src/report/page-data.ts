// What the page is given. Paths are from the top of the repository.

import type { TreeEntry } from '../git/tree.js';
import { isSubmodule } from '../git/tree.js';
import { addTo, compareText, groupBy, sortedUnique, unique } from '../model/collections.js';
import { POLICY_PATH } from '../model/paths.js';
import { isQuiet, matchesAny } from '../model/policy.js';
import type { Project } from '../model/project.js';
import type { AuditedCommit, AuditReport } from './audit.js';
import type { MappedModule } from './map.js';

const MOST_FILES_OF_A_MODULE = 200;
const MOST_FILES = 20_000;
const MOST_COMMITS_OF_A_MODULE = 5;

/** Where a change to all the files of a Module starts. The page follows `uses` from there. */
export interface Origin {
  /** The other Modules that bind one of those files too. */
  sharers: string[];
  /** Those whose users it concerns: the binders of the files that are not quiet. */
  binders: string[];
  /** The Modules that include one of those, as `bound` or `external`. */
  includers: string[];
}

export interface PageModule extends MappedModule {
  /** The first of its `fileCount` files. */
  files: string[];
  fileCount: number;
  /** Its files that concern every Module. */
  globalFiles: string[];
  origin: Origin;
}

export type PageCommit = Pick<AuditedCommit, 'commit' | 'subject' | 'author' | 'date'>;

export interface PageAudit extends Omit<AuditReport, 'version' | 'status' | 'churn' | 'commits'> {
  churn: (AuditReport['churn'][number] & { latest: PageCommit[] })[];
  policyPath: string;
  /** When the oldest and the newest commit landed. */
  period: { from: string; to: string } | null;
}

export interface PageData {
  /** All of them, since a change reaches further than the Modules around the named ones. */
  modules: PageModule[];
  named: string[];
  audit: PageAudit | null;
}

interface BoundFile {
  path: string;
  binders: string[];
  includers: string[];
}

function filesByModule(project: Project, files: ReadonlyMap<string, TreeEntry>): Map<string, BoundFile[]> {
  const byModule = new Map<string, BoundFile[]>();
  for (const [path, entry] of [...files].sort(([a], [b]) => compareText(a, b))) {
    const submodule = isSubmodule(entry);
    // No entry claims these: a document belongs to its owner, and an open path to nobody.
    if (project.documentAt(path) || project.matchesOpen(path, submodule)) continue;
    const binders = unique(project.bindingsOf(path, submodule).map(({ module }) => module));
    const includers = project.materialAt(path, submodule).map(({ module }) => module);
    for (const module of binders) addTo(byModule, module, { path, binders, includers });
  }
  return byModule;
}

function originOf({ policy }: Project, id: string, files: readonly BoundFile[]): Origin {
  const code = files.filter(({ path }) => !isQuiet(policy, path));
  return {
    sharers: sortedUnique(files.flatMap(({ binders }) => binders)).filter((other) => other !== id),
    // The first file that a Module gets may well be code.
    binders: files.length === 0 ? [id] : sortedUnique(code.flatMap(({ binders }) => binders)),
    includers: sortedUnique(code.flatMap(({ includers }) => includers)),
  };
}

/** `files` are the project's, from its root. */
export function toPageModules(
  modules: readonly MappedModule[],
  project: Project,
  root: string,
  files: ReadonlyMap<string, TreeEntry>,
): PageModule[] {
  const byModule = filesByModule(project, files);
  const most = Math.min(MOST_FILES_OF_A_MODULE, Math.ceil(MOST_FILES / modules.length));
  return modules.map((module) => {
    const own = byModule.get(module.id) ?? [];
    const global = own.filter(({ path }) => matchesAny(project.policy.impact.global, path));
    return {
      ...module,
      files: own.slice(0, most).map(({ path }) => root + path),
      fileCount: own.length,
      globalFiles: global.map(({ path }) => root + path),
      origin: originOf(project, module.id, own),
    };
  });
}

export function toPageAudit({ version, status, churn, commits, ...summary }: AuditReport, root: string): PageAudit {
  const required = commits.flatMap(({ modules, commit, subject, author, date }) =>
    modules.map((module) => ({ module, shown: { commit, subject, author, date } })),
  );
  const byModule = groupBy(required, ({ module }) => module);
  const [newest, oldest] = [commits[0], commits.at(-1)];
  return {
    ...summary,
    churn: churn.map((item) => ({
      ...item,
      latest: (byModule.get(item.module) ?? []).slice(0, MOST_COMMITS_OF_A_MODULE).map(({ shown }) => shown),
    })),
    policyPath: root + POLICY_PATH,
    period: newest && oldest ? { from: oldest.date, to: newest.date } : null,
  };
}
