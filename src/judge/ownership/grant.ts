// What a task of one type may see and change.
import type { TaskType } from '../../declaration/declaration.js';
import type { TreeEntry } from '../../git/tree.js';
import { compareText, sortedUnique } from '../../model/collections.js';
import { specOf, termsOf } from '../../model/context.js';
import { sha256 } from '../../model/digest.js';
import { canonicalJson, type JsonObject } from '../../model/json-value.js';
import { directoriesOf, membersOf, withoutSlash } from '../../model/paths.js';
import { profileBinds } from '../../model/policy.js';
import type { Holding } from '../../model/project.js';
import type { RegisteredModule } from '../../model/spec-files.js';
import { type Snapshot, specsOf } from '../comparison.js';
import { type CarvedOut, carvedOutOf, ownPathsOf } from './carved.js';
import { isNeverGranted } from './protection.js';
import { type CodeFiles, writableCode } from './writable-code.js';

export type GrantType = Exclude<TaskType, 'compose' | 'project'>;
export type Level = 'names' | 'ro' | 'rw';

export interface Grant {
  task_type: GrantType;
  modules: string[];
  context_identity: string;
  entries: { path: string; level: Level }[];
  /** What other Modules have inside these Modules' entries, if anything. `entries` already leaves it out. */
  carved_out?: CarvedOut[];
  terms: JsonObject[];
  glossary: string | null;
}

type SetName =
  'specContext' | 'externalContext' | 'implementation' | 'specScope' | 'projectImplementation' | 'projectSpecification';

const ALWAYS = { specContext: 'ro', externalContext: 'ro', implementation: 'names' } as const;
const READS_CODE = { ...ALWAYS, implementation: 'ro', projectImplementation: 'ro' } as const;

/** `implementation` is the Protocol's ImplementationContext and ImplementationScope, which hold the same paths. */
const LEVELS: Record<GrantType, Partial<Record<SetName, Level>>> = {
  understand: ALWAYS,
  specify: { ...ALWAYS, specScope: 'rw' },
  implement: { ...READS_CODE, implementation: 'rw' },
  test: READS_CODE,
  'review-spec': ALWAYS,
  'review-code': READS_CODE,
  'review-architecture': { ...ALWAYS, projectImplementation: 'names', projectSpecification: 'ro' },
  'code-to-spec': { ...READS_CODE, specScope: 'rw' },
};

const RANK = { names: 1, ro: 2, rw: 3 };

export const grantWritesCode = (type: GrantType): boolean => LEVELS[type].implementation === 'rw';

function declared(snapshot: Snapshot, ids: readonly string[]): RegisteredModule[] {
  return ids.flatMap((id) => specsOf(snapshot).modules.get(id) ?? []);
}

/** What the entries alone do not tell of the code. */
interface Files extends CodeFiles {
  /** Those of `nestedEntriesOf`. */
  nested: ReadonlyMap<string, TreeEntry>;
  loose: readonly Holding[];
}

/** Every set but `implementation`, which depends on the files. */
function setsOf(snapshot: Snapshot, ids: readonly string[]): Map<SetName, string[]> {
  const { project } = snapshot;
  const modules = declared(snapshot, ids);
  const glossary = project.glossary === null ? [] : [project.glossary];
  const material = (kind: string, of?: readonly string[]): string[] =>
    project.outline.material
      .filter((item) => item.kind === kind && (!of || of.includes(item.module)))
      .map(({ target }) => target);
  const selected = modules
    .flatMap((module) => specOf(specsOf(snapshot), module))
    .flatMap(({ reading }) => membersOf(reading));
  return new Map([
    ['specContext', [...selected, ...material('bound', ids)]],
    ['externalContext', material('external', ids)],
    ['specScope', [...modules.flatMap(({ documents }) => documents.flatMap(membersOf)), ...glossary]],
    ['projectImplementation', [...project.outline.bindings.map(({ entry }) => entry), ...material('external')]],
    ['projectSpecification', [...project.readings.flatMap(membersOf), ...material('bound'), ...glossary]],
  ]);
}

/** The files and directories whose content the context identity covers. */
export function contextPaths(snapshot: Snapshot, ids: readonly string[], type: GrantType): string[] {
  const sets = setsOf(snapshot, ids);
  const covered: SetName[] = [
    'specContext',
    'externalContext',
    ...(LEVELS[type].projectSpecification ? (['projectSpecification'] as const) : []),
  ];
  return sortedUnique(covered.flatMap((name) => sets.get(name) ?? []).map(withoutSlash));
}

function entriesOf(snapshot: Snapshot, ids: readonly string[], type: GrantType, code: Files): Grant['entries'] {
  const { project } = snapshot;
  const levels = new Map<string, Level>();
  const own = [
    ...ownPathsOf(project, ids, code.nested),
    ...code.loose.filter(({ module }) => ids.includes(module)).map(({ entry }) => entry),
  ];
  const sets: [SetName, string[]][] = [
    ...setsOf(snapshot, ids),
    // What this leaves out stays readable, as part of `projectImplementation`.
    ['implementation', grantWritesCode(type) ? writableCode(project, ids, own, code) : own],
    ['projectImplementation', code.loose.map(({ entry }) => entry)],
  ];
  for (const [name, paths] of sets) {
    const granted = LEVELS[type][name];
    if (!granted) continue;
    for (const path of paths) {
      const level = granted === 'rw' && isNeverGranted(project, path) ? 'ro' : granted;
      if (RANK[level] >= RANK[levels.get(path) ?? level]) levels.set(path, level);
    }
  }
  const isImplied = (path: string, level: Level): boolean =>
    directoriesOf(withoutSlash(path)).some((directory) => {
      const above = levels.get(directory);
      return above !== undefined && RANK[above] >= RANK[level] && profileBinds(project.policy.profile, directory, path);
    });
  return [...levels]
    .filter(([path, level]) => !isImplied(path, level))
    .map(([path, level]) => ({ path, level }))
    .sort((a, b) => compareText(a.path, b.path));
}

/** `content` has the object id of each file at or below `contextPaths`. */
export function grantOf(
  snapshot: Snapshot,
  ids: readonly string[],
  type: GrantType,
  content: ReadonlyMap<string, string | null>,
  code: Files,
): Grant {
  const specs = specsOf(snapshot);
  const concepts = sortedUnique(declared(snapshot, ids).flatMap((module) => [...termsOf(specs, module)]));
  const terms = concepts.flatMap((id) => specs.concepts.get(id) ?? []).map(({ json }) => json);
  // The selecting relations need no part of their own: each is in a Module's own metadata, which is selected.
  const files = [...content].sort(([a], [b]) => compareText(a, b));
  const carved = carvedOutOf(snapshot.project, ids);
  return {
    task_type: type,
    modules: [...ids],
    context_identity: `sha256:${sha256(canonicalJson({ modules: ids, files, terms }))}`,
    entries: entriesOf(snapshot, ids, type, code),
    ...(carved.length > 0 && { carved_out: carved }),
    terms,
    glossary: snapshot.project.glossary,
  };
}
