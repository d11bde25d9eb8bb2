import { Failure } from '../failure.js';
import { unique } from '../model/collections.js';
import { moduleNamed } from '../model/identity.js';
import { figure, LIMITS } from '../model/limits.js';
import {
  DEFAULT_TASK_TYPES,
  type DeclarationSource,
  type Fields,
  KEYS,
  type RawDeclaration,
  settlesModules,
} from './declaration.js';
import { formatLines } from './format.js';

/** Takes each key from the first source that gives it, and stops after the first that names a Module or `project`. */
export function walkSources(sources: readonly DeclarationSource[]): RawDeclaration | null {
  const giving = sources.filter(({ fields }) => KEYS.some((key) => fields[key] !== undefined));
  const naming = giving.find(({ fields }) => settlesModules(fields));
  const leading = naming ?? giving[0];
  if (!leading) return null;
  const rawDeclaration: RawDeclaration = { source: leading.name, fields: {}, origins: {} };
  for (const { name, fields } of (naming ? giving.slice(0, giving.indexOf(naming) + 1) : giving).toReversed()) {
    Object.assign(rawDeclaration.fields, fields);
    for (const key of KEYS) if (fields[key] !== undefined) rawDeclaration.origins[key] = name;
  }
  if (formatLines(rawDeclaration.fields).join('\n').length > LIMITS.declarationCharacters) {
    throw new Failure(
      'limit',
      `The declaration (from ${rawDeclaration.source}) is longer than the limit of ${figure(LIMITS.declarationCharacters)} characters. Shorten it.`,
    );
  }
  return rawDeclaration;
}

/** The scope of a title such as `fix(cart, stock): …`, if each word of it is a Module. */
export function parseTitle(title: string, isModule: (id: string) => boolean): Fields {
  const scope = /^\w+\(([^()]*)\)!?:/.exec(title.trim())?.[1] ?? '';
  const modules = unique(scope.toLowerCase().split(/[\s,]+/)).filter((word) => word !== '');
  return modules.length > 0 && modules.every((word) => moduleNamed(word, isModule) !== null) ? { modules } : {};
}

/** The fields with more values in each list. `project` stands alone, since it needs no other type. */
export function widen(fields: Fields, more: Fields): Fields {
  const join = (had: readonly string[], added: readonly string[]): string[] => unique([...had, ...added]);
  return {
    ...fields,
    ...(more.modules && { modules: join(fields.modules ?? [], more.modules) }),
    ...(more.taskTypes && {
      taskTypes: more.taskTypes.includes('project')
        ? ['project']
        : join(fields.taskTypes ?? DEFAULT_TASK_TYPES, more.taskTypes),
    }),
    ...(more.onlyPaths && { onlyPaths: join(fields.onlyPaths ?? [], more.onlyPaths) }),
    ...(more.changedPromises && { changedPromises: join(fields.changedPromises ?? [], more.changedPromises) }),
    ...(more.evidence !== undefined && { evidence: more.evidence }),
  };
}
