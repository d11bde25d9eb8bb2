import { sortedUnique } from '../model/collections.js';
import { fullName, likelyMeant, moduleNamed, nearest, shortName } from '../model/identity.js';
import { pathFault } from '../model/paths.js';
import { DEFAULT_TASK_TYPES, type Declaration, isTaskType, type RawDeclaration, TASK_TYPES } from './declaration.js';
import { words } from './values.js';

/** A value that the project does not know, with what was probably meant. */
export interface Problem {
  key: 'modules' | 'taskTypes' | 'onlyPaths';
  value: string;
  message: string;
  suggestion: string | null;
}

export interface ResolvedDeclaration {
  raw: RawDeclaration;
  declaration: Declaration;
  problems: Problem[];
}

/** Finding the nearest Module reads them all, so a declaration of thousands of typos gets only the first few. */
const MOST_SUGGESTIONS = 10;

function unknown(key: Problem['key'], noun: string, value: string, suggestion: string | null): Problem {
  return {
    key,
    value,
    suggestion,
    message: `"${value}" is not a ${noun}${suggestion === null ? '' : `; did you mean "${suggestion}"?`}`,
  };
}

/** The Modules that an argument names, or null if it holds anything else. In an argument, a `*` is a glob's and no markup. */
export function namedModules(argument: string, known: ReadonlySet<string>): string[] | null {
  const ids = words(argument).map((word) => moduleNamed(word, (id) => known.has(id)));
  return ids.length > 0 && !argument.includes('*') && ids.every((id) => id !== null) ? ids : null;
}

/** Checks a declaration against the Modules that it may name. */
export function resolveDeclaration(raw: RawDeclaration, known: ReadonlySet<string>): ResolvedDeclaration {
  const { source, fields } = raw;
  const problems: Problem[] = [];
  const modules = (fields.modules ?? []).map((name) => {
    const id = moduleNamed(name, (candidate) => known.has(candidate));
    if (id !== null) return id;
    const suggestion =
      problems.length < MOST_SUGGESTIONS ? likelyMeant(shortName(name), [...known].map(shortName)) : null;
    problems.push(unknown('modules', 'Module of this project', name, suggestion));
    return fullName(name);
  });
  const types = fields.taskTypes ?? DEFAULT_TASK_TYPES;
  for (const type of types)
    if (!isTaskType(type)) problems.push(unknown('taskTypes', 'task type', type, nearest(type, TASK_TYPES)));
  for (const value of fields.onlyPaths ?? []) {
    const fault = pathFault(value);
    if (fault)
      problems.push({
        key: 'onlyPaths',
        value,
        suggestion: null,
        message: `"${value}" in Only-Paths is not a canonical path: it ${fault}`,
      });
  }
  return {
    raw,
    declaration: {
      source,
      modules: sortedUnique(modules),
      taskTypes: sortedUnique(types).filter(isTaskType),
      onlyPaths: fields.onlyPaths ? sortedUnique(fields.onlyPaths) : null,
      changedPromises: fields.changedPromises ? sortedUnique(fields.changedPromises) : null,
      evidence: fields.evidence ?? null,
    },
    problems,
  };
}
