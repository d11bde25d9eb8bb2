// Who owns something, and whether the branch may write it. It starts from `check`'s own facts, so the two agree.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Fields } from '../declaration/declaration.js';
import { Failure } from '../failure.js';
import type { Tree } from '../git/tree.js';
import { DIRECTORY_MODE, FILE_MODE, unlessDirectory } from '../git/tree.js';
import { repositoryPath } from '../git/worktree/user-path.js';
import type { Snapshot } from '../judge/comparison.js';
import { specsOf } from '../judge/comparison.js';
import { type Ownable, ownableNamed, ownablePath, ownershipOf } from '../judge/ownership/owner.js';
import type { CodeOwners } from '../model/formats/codeowners.js';
import { nearest } from '../model/identity.js';
import { readCodeOwners } from '../read/code-owners.js';
import { notSetUp, projectTrees } from '../read/comparison.js';
import { readLines } from '../read/lines.js';
import type { FixContext } from '../report/fixes/context.js';
import type { BlockedReport, OwnerAnswer, OwnerReport } from '../report/report.js';
import { withReviewers } from '../report/reviewers.js';
import { placesInFindings, toFindingsReport, toRelated } from '../report/to-report.js';
import type { Checkout } from '../sources/local/clone.js';
import type { Invocation } from '../sources/local/fix-context.js';
import { plainFixContext } from '../sources/local/fix-context.js';
import { chooseRevisions, isConflicted, type Revisions } from '../sources/local/revisions.js';
import { localSource } from '../sources/local/source.js';
import type { CheckResult } from './check-change.js';
import { checkChange } from './check-change.js';
import { blockedReport } from './reports.js';

const IDENTITY_PREFIX = /^(?:module|document|realization|concept|req|scenario|contract)\.[a-z0-9.-]+$/;
/** `contract.ts` and `module.md.json` are files that do not exist yet. */
const FILE_ENDING =
  /\.(?:[cm]?[jt]sx?|mdx?|json|ya?ml|toml|txt|html|s?css|py|rb|rs|go|sh|[ch]|[ch]pp|java|kt|php|sol|tf)$/;

/** A directory is asked about through a new file in it. */
const ANY_FILE = '*';

/** Null for a path outside the project. */
async function ownableOf(
  { top, root }: Checkout,
  head: Snapshot,
  tree: Tree,
  cwd: string,
  query: string,
): Promise<Ownable | null> {
  const exists = existsSync(resolve(cwd, query));
  const specs = specsOf(head);
  const identity = exists ? null : ownableNamed(specs, query);
  if (identity) return identity;
  if (!exists && IDENTITY_PREFIX.test(query) && !FILE_ENDING.test(query)) {
    const known = [
      ...specs.modules.keys(),
      ...specs.concepts.keys(),
      ...specs.readings.values().flatMap(({ promises }) => promises.map(({ id }) => id)),
    ];
    throw new Failure(
      'usage',
      `Nothing in this project has the identity ${query}; the nearest is ${nearest(query, known)}. For a path, write ./${query}.`,
    );
  }
  const fromTop = repositoryPath(top, cwd, query);
  if (fromTop === null || !`${fromTop}/`.startsWith(root)) return null;
  const path = fromTop.slice(root.length);
  const entry = (await tree.find([path])).get(path);
  const isFolder = path === '' || (entry ? entry.mode === DIRECTORY_MODE : /[/\\]$/.test(query));
  return ownablePath(!isFolder ? path : path === '' ? ANY_FILE : `${path}/${ANY_FILE}`);
}

async function answerFor(
  { facts, trees }: CheckResult,
  ownable: Ownable,
  codeOwners: CodeOwners,
  fixContext: FixContext,
  revisions: Revisions,
): Promise<Omit<OwnerAnswer, 'query'>> {
  const { path, kind } = ownable;
  const { comparison, rawDeclaration } = facts;
  const { root } = comparison;
  const { base, head } = await projectTrees(trees);
  const [before, now] = [(await base.find([path])).get(path), (await head.find([path])).get(path)];
  const after = { mode: now?.mode ?? FILE_MODE, oid: null };
  const ownership = ownershipOf(facts, ownable, { path, before: unlessDirectory(before), after });
  // Nothing has been written yet, so there is nothing to withdraw.
  const findings = (isConflicted(revisions, root + path) ? [] : ownership.findings).map((finding) => ({
    ...finding,
    remedies: finding.remedies.filter((remedy) => remedy.kind === 'declare'),
  }));
  const lineOf = await readLines(trees, [...ownership.sources, ...placesInFindings(findings)]);
  return {
    kind,
    path: root + path,
    exists: now !== undefined,
    owners: ownership.owners,
    sources: ownership.sources.map((source) => toRelated(source, lineOf, root)),
    open: ownership.isOpen,
    writable: findings.length === 0,
    findings: toFindingsReport(findings, lineOf, { rawDeclaration, fixContext, root }).findings,
    impact: withReviewers(ownership.impact, { comparison, changes: ownership.changes }, codeOwners).impact,
  };
}

const outsideAnswer = (exists: boolean): Omit<OwnerAnswer, 'query'> => ({
  kind: 'outside',
  path: null,
  exists,
  owners: [],
  sources: [],
  open: false,
  writable: true,
  findings: [],
  impact: [],
});

export interface OwnerQuestion {
  /** Paths from the user's folder, or identities. */
  queries: readonly string[];
  base?: string;
  flags: Fields;
}

export async function answerOwner(
  checkout: Checkout,
  { queries, base, flags }: OwnerQuestion,
  invocation: Invocation,
): Promise<{ report: OwnerReport | BlockedReport; baseCommit: string | null }> {
  const revisions = await chooseRevisions(checkout, { kind: 'worktree' }, base);
  const result = await checkChange(localSource(checkout, revisions, { flags }), { depth: 'specs' });
  const { trees, facts, findings } = result;
  const { situation, head, baseCommit } = facts.comparison;
  if (situation.kind === 'removal') throw notSetUp(checkout.root);
  const fixContext = plainFixContext(checkout, invocation);
  if (situation.kind === 'unreadable') return { report: await blockedReport(trees, findings, fixContext), baseCommit };

  const [codeOwners, { head: tree }] = [await readCodeOwners(trees.base), await projectTrees(trees)];
  const results: OwnerAnswer[] = [];
  for (const query of queries) {
    const ownable = await ownableOf(checkout, head, tree, invocation.cwd, query);
    const answer = ownable
      ? await answerFor(result, ownable, codeOwners, fixContext, revisions)
      : outsideAnswer(existsSync(resolve(invocation.cwd, query)));
    results.push({ query, ...answer });
  }
  return { report: { version: 1, status: 'ok', results }, baseCommit };
}
