export const TASK_TYPES = [
  'understand',
  'specify',
  'implement',
  'test',
  'review-spec',
  'review-code',
  'review-architecture',
  'code-to-spec',
  'compose',
  'project',
] as const;

export type TaskType = (typeof TASK_TYPES)[number];
export type WriteKind = 'spec' | 'code';

export const DEFAULT_TASK_TYPES: readonly TaskType[] = ['implement', 'specify'];

export const isTaskType = (word: string): word is TaskType => TASK_TYPES.some((type) => type === word);

export const writes = (types: readonly TaskType[], kind: WriteKind): boolean =>
  kind === 'code' ? types.includes('implement') : types.includes('specify') || types.includes('code-to-spec');

export const writesDocuments = (types: readonly TaskType[]): boolean =>
  writes(types, 'spec') || types.includes('compose');

export const writesAnything = (types: readonly TaskType[]): boolean => writesDocuments(types) || writes(types, 'code');

/** Whether a task type may write what the declared Modules do not own, and so needs none. */
export const needsOperator = (type: string): type is 'compose' | 'project' => type === 'compose' || type === 'project';

export type SourceName = 'flags' | 'environment' | 'branch' | 'workspace' | 'trailers' | 'body' | 'title';

/** What one source says, before it is checked against a project. An absent key is one that it does not give. */
export interface Fields {
  modules?: string[];
  taskTypes?: string[];
  onlyPaths?: string[];
  /** Empty for `none`. */
  changedPromises?: string[];
  evidence?: string;
}

export type Key = keyof Fields;

export const KEYS: readonly Key[] = ['modules', 'taskTypes', 'onlyPaths', 'changedPromises', 'evidence'];

/** The keys that narrow what a change may do. */
export const isLimit = (key: Key): boolean => key !== 'modules' && key !== 'evidence';

export const KEY_NAMES: Readonly<Record<Key, string>> = {
  modules: 'Modules',
  taskTypes: 'Task-Type',
  onlyPaths: 'Only-Paths',
  changedPromises: 'Changed-Promises',
  evidence: 'Evidence',
};

export interface DeclarationSource {
  name: SourceName;
  fields: Fields;
}

/** A declaration as its sources spell it, before it is checked against the project. */
export interface RawDeclaration {
  /** The source that named the Modules, or else the first that gave anything. */
  source: SourceName;
  fields: Fields;
  origins: Partial<Record<Key, SourceName>>;
}

/** A declaration that was checked against the project: Modules by identity, and lists sorted. */
export interface Declaration {
  source: SourceName | 'implicit';
  modules: string[];
  taskTypes: TaskType[];
  onlyPaths: string[] | null;
  changedPromises: string[] | null;
  evidence: string | null;
}

/** Whether the fields name a Module, `compose` or `project`, and so make a declaration by themselves. */
export const declares = ({ modules, taskTypes }: Fields): boolean =>
  modules !== undefined || (taskTypes?.some(needsOperator) ?? false);

/** Whether they say whose code may be written, so that no later source is asked. `compose` leaves that open. */
export const settlesModules = ({ modules, taskTypes }: Fields): boolean =>
  modules !== undefined || (taskTypes?.includes('project') ?? false);
