import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { declares, type Fields, type Source, type SourceName, type Statement } from '../declaration/declaration.js';
import { walkSources } from '../declaration/sources.js';
import { joinTrailers } from '../declaration/trailers.js';
import { fieldsFromArguments } from '../declaration/values.js';
import { commitMessages } from '../git/history.js';
import { WORKSPACE_PATH } from '../model/paths.js';
import { branchDeclaration } from './branch-declaration.js';
import type { Checkout } from './checkout.js';
import type { Span } from './span.js';

export type LocalSource = Exclude<SourceName, 'body' | 'title'>;

export const LOCAL_SOURCES: readonly LocalSource[] = ['flags', 'environment', 'branch', 'workspace', 'trailers'];

/** The declaration in force. A source is read only if those before it named no Module. */
export async function localStatement(
  checkout: Checkout,
  { branch, heads, baseCommit, baseBranch }: Pick<Span, 'branch' | 'heads' | 'baseCommit' | 'baseBranch'>,
  flags: Fields = {},
  order: readonly LocalSource[] = LOCAL_SOURCES,
): Promise<Statement | null> {
  const { WRITESET_MODULES = '', WRITESET_TASK_TYPE = '' } = process.env;
  const readers: Record<LocalSource, () => Fields | Promise<Fields>> = {
    flags: () => flags,
    environment: () => fieldsFromArguments({ modules: [WRITESET_MODULES], taskTypes: [WRITESET_TASK_TYPE] }),
    branch: () => branchDeclaration(checkout.config, branch).fields,
    async workspace() {
      const applies = branch !== null && existsSync(join(checkout.top, checkout.root, WORKSPACE_PATH));
      return applies ? (await import('./workspace-binding.js')).readWorkspaceBinding(checkout, branch) : {};
    },
    trailers: async () =>
      joinTrailers(await commitMessages(checkout.git, heads, [baseCommit, baseBranch?.tip ?? null])),
  };
  const sources: Source[] = [];
  for (const name of order) {
    const fields = await readers[name]();
    sources.push({ name, fields });
    if (declares(fields)) break;
  }
  return walkSources(sources);
}
