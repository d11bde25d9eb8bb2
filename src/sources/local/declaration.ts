import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { branchDeclaration } from '../../declaration/branch.js';
import {
  type DeclarationSource,
  declares,
  type Fields,
  type RawDeclaration,
  type SourceName,
} from '../../declaration/declaration.js';
import { walkSources } from '../../declaration/sources.js';
import { joinTrailers } from '../../declaration/trailers.js';
import { fieldsFromArguments } from '../../declaration/values.js';
import { commitMessages } from '../../git/history.js';
import { TASK_BINDING_PATH } from '../../model/paths.js';
import type { Checkout } from './clone.js';
import type { Revisions } from './revisions.js';

export type LocalSource = Exclude<SourceName, 'body' | 'title'>;

export const LOCAL_SOURCES: readonly LocalSource[] = ['flags', 'environment', 'branch', 'workspace', 'trailers'];

/** The declaration in force. A source is read only if those before it named no Module. */
export async function localDeclaration(
  checkout: Checkout,
  { branch, tips, baseCommit, baseBranch }: Pick<Revisions, 'branch' | 'tips' | 'baseCommit' | 'baseBranch'>,
  flags: Fields = {},
  order: readonly LocalSource[] = LOCAL_SOURCES,
): Promise<RawDeclaration | null> {
  const { WRITESET_MODULES = '', WRITESET_TASK_TYPE = '' } = process.env;
  const readers: Record<LocalSource, () => Fields | Promise<Fields>> = {
    flags: () => flags,
    environment: () => fieldsFromArguments({ modules: [WRITESET_MODULES], taskTypes: [WRITESET_TASK_TYPE] }),
    branch: () => branchDeclaration(checkout.config, branch).fields,
    async workspace() {
      const applies = branch !== null && existsSync(join(checkout.top, checkout.root, TASK_BINDING_PATH));
      return applies ? (await import('./task-binding.js')).readTaskBinding(checkout, branch) : {};
    },
    trailers: async () => joinTrailers(await commitMessages(checkout.git, tips, [baseCommit, baseBranch?.tip ?? null])),
  };
  const sources: DeclarationSource[] = [];
  for (const name of order) {
    const fields = await readers[name]();
    sources.push({ name, fields });
    if (declares(fields)) break;
  }
  return walkSources(sources);
}
