import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { RawDeclaration } from '../declaration/declaration.js';
import { Failure } from '../failure.js';
import { DIRECTORY_MODE, FILE_MODE } from '../git/tree.js';
import { repositoryPath } from '../git/worktree/files.js';
import { specsOf } from '../judge/comparison.js';
import { type Ownable, ownableNamed, ownablePath, ownershipOf } from '../judge/ownership/owner.js';
import { nearest } from '../model/identity.js';
import type { Loaded } from '../read/comparison.js';
import { readLines, withCodeOwners } from '../read/lines.js';
import type { FixContext } from '../report/fixes/context.js';
import { type OwnerAnswer, toOwnerAnswer } from '../report/owner-answer.js';
import { placesInFindings } from '../report/to-report.js';
import type { Checkout } from '../sources/local/clone.js';

const IDENTITY_PREFIX = /^(?:module|document|realization|concept|req|scenario|contract)\.[a-z0-9.-]+$/;
/** `contract.ts` and `module.md.json` are files that do not exist yet. */
const FILE_ENDING =
  /\.(?:[cm]?[jt]sx?|mdx?|json|ya?ml|toml|txt|html|s?css|py|rb|rs|go|sh|[ch]|[ch]pp|java|kt|php|sol|tf)$/;

/** A directory is asked about through a new file in it. */
const ANY_FILE = '*';

async function subjectOf(
  { top, root }: Checkout,
  { comparison, trees }: Loaded,
  cwd: string,
  query: string,
): Promise<Ownable | null> {
  const exists = existsSync(resolve(cwd, query));
  const specs = specsOf(comparison.head);
  const identity = exists ? null : ownableNamed(specs, query);
  if (identity) return identity;
  if (!exists && IDENTITY_PREFIX.test(query) && !FILE_ENDING.test(query)) {
    const known = [
      ...specs.modules.keys(),
      ...specs.concepts.keys(),
      ...[...specs.readings.values()].flatMap(({ promises }) => promises.map(({ id }) => id)),
    ];
    throw new Failure(
      'usage',
      `Nothing in this project has the identity ${query}; the nearest is ${nearest(query, known)}. For a path, write ./${query}.`,
    );
  }
  const fromTop = repositoryPath(top, cwd, query);
  if (fromTop === null || !`${fromTop}/`.startsWith(root)) return null;
  const path = fromTop.slice(root.length);
  const entry = (await trees.head.find([path])).get(path);
  const isFolder = path === '' || (entry ? entry.mode === DIRECTORY_MODE : /[/\\]$/.test(query));
  return ownablePath(!isFolder ? path : path === '' ? ANY_FILE : `${path}/${ANY_FILE}`);
}

export interface OwnerRequest {
  checkout: Checkout;
  /** With its specs. */
  loaded: Loaded;
  rawDeclaration: RawDeclaration | null;
  fixContext: FixContext;
  cwd: string;
}

export async function answerOwner(
  { checkout, loaded, rawDeclaration, fixContext, cwd }: OwnerRequest,
  queries: readonly string[],
): Promise<OwnerAnswer[]> {
  const comparison = await withCodeOwners(loaded);
  const answers: OwnerAnswer[] = [];
  for (const query of queries) {
    const subject = await subjectOf(checkout, loaded, cwd, query);
    if (!subject) {
      answers.push({
        query,
        kind: 'outside',
        path: null,
        exists: existsSync(resolve(cwd, query)),
        owners: [],
        sources: [],
        open: false,
        writable: true,
        findings: [],
        impact: [],
      });
      continue;
    }
    const { path } = subject;
    const [before, now] = await Promise.all(
      [loaded.trees.base, loaded.trees.head].map(async (tree) => (await tree.find([path])).get(path)),
    );
    const change = {
      path,
      before: before && before.mode !== DIRECTORY_MODE ? before : null,
      after: { mode: now?.mode ?? FILE_MODE, oid: null },
    };
    const ownership = ownershipOf(comparison, rawDeclaration, subject, change);
    const lineOf = await readLines(loaded, [...ownership.sources, ...placesInFindings(ownership.findings)]);
    answers.push({
      query,
      kind: subject.kind,
      path: checkout.root + path,
      exists: now !== undefined,
      ...toOwnerAnswer(ownership, comparison, lineOf, { rawDeclaration, fixContext, root: checkout.root }),
    });
  }
  return answers;
}
