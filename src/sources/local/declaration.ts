import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type DeclarationSource,
  type Fields,
  type RawDeclaration,
  type SourceName,
  settlesModules,
} from '../../declaration/declaration.js';
import { walkSources } from '../../declaration/precedence.js';
import { fieldsFromArguments } from '../../declaration/values.js';
import type { Comparison } from '../../judge/comparison.js';
import { TASK_BINDING_PATH } from '../../model/paths.js';
import type { Clone } from './clone.js';
import { isCheckout } from './clone.js';
import type { Revisions } from './revisions.js';
import { storedDeclaration } from './stored-declaration.js';

export type LocalOrigin = Exclude<SourceName, 'body' | 'title'>;

export const LOCAL_ORIGINS: readonly LocalOrigin[] = ['flags', 'environment', 'branch', 'workspace', 'trailers'];

/** The declaration in force. An origin is read only if those before it named no Module. */
export async function localDeclaration(
  clone: Clone,
  revisions: Revisions,
  flags: Fields = {},
  order: readonly LocalOrigin[] = LOCAL_ORIGINS,
  comparison?: Comparison,
): Promise<RawDeclaration | null> {
  const { branch } = revisions;
  const { WRITESET_MODULES = '', WRITESET_TASK_TYPE = '' } = clone.variables;
  const readers: Record<LocalOrigin, () => Fields | Promise<Fields>> = {
    flags: () => flags,
    environment: () => fieldsFromArguments({ modules: [WRITESET_MODULES], taskTypes: [WRITESET_TASK_TYPE] }),
    async branch() {
      const { fields, takenFrom } = await storedDeclaration(clone, branch);
      // A task binding is the worktree's own, so it outranks what another branch declares.
      return takenFrom !== null && settlesModules(await readers.workspace()) ? {} : fields;
    },
    async workspace() {
      const applies =
        branch !== null && isCheckout(clone) && existsSync(join(clone.top, clone.root, TASK_BINDING_PATH));
      return applies ? (await import('./task-binding.js')).readTaskBinding(clone, branch) : {};
    },
    // Most branches have a declaration of their own, and a hook's start-up should not pay for this reader.
    trailers: async () => (await import('./trailers.js')).readTrailers(clone, revisions, comparison),
  };
  const sources: DeclarationSource[] = [];
  for (const name of order) {
    const fields = await readers[name]();
    sources.push({ name, fields });
    if (settlesModules(fields)) break;
  }
  return walkSources(sources);
}
