// Turns a rule's remedy into words and a command that work where the verdict is shown.
import { type Fields, KEY_NAMES, KEYS, type Key, type RawDeclaration } from '../../declaration/declaration.js';
import { formatLines, formatValue } from '../../declaration/format.js';
import { widen } from '../../declaration/precedence.js';
import type { Remedy } from '../../judge/finding.js';
import { memoized } from '../../model/collections.js';
import type { Fix } from '../report.js';
import { commandFor, type FixContext, type Surface } from './context.js';
import { arrivalFix, inheritedFixes } from './inherited.js';
import { withdrawFix } from './withdraw.js';

type Declare = Extract<Remedy, { kind: 'declare' }>;

const givenKeys = (fields: Fields): Key[] => KEYS.filter((key) => fields[key] !== undefined);

const flagsFor = (fields: Fields, keys: readonly Key[]): string[] =>
  keys.flatMap((key) => {
    const value = formatValue(fields, key, ',');
    return value === null ? [] : [`--${KEY_NAMES[key].toLowerCase()}`, value];
  });

const applied = (fields: Fields, remedy: Declare): Fields =>
  remedy.replace ? remedy.fields : widen(fields, remedy.fields);

/** All that some remedies add, so that thousands of them widen the declaration once. */
function joined(remedies: readonly Declare[]): Fields {
  const sum: Fields = {};
  for (const key of ['modules', 'taskTypes', 'onlyPaths', 'changedPromises'] as const) {
    const values = remedies.flatMap(({ fields }) => fields[key] ?? []);
    if (values.length > 0) sum[key] = values;
  }
  return sum;
}

/** The lines for a pull request's body that apply some remedies. */
export function linesToPaste(rawDeclaration: RawDeclaration | null, remedies: readonly Declare[]): string[] {
  const stated = rawDeclaration?.fields ?? {};
  const restated = remedies.findLast(({ replace }) => replace)?.fields ?? stated;
  const added = joined(remedies.filter(({ replace }) => !replace));
  // The remedy that brings `compose` lists each type that the change needs, so the default ones need not stay.
  const wanted = widen(added.taskTypes?.includes('compose') ? { taskTypes: [], ...restated } : restated, added);
  const changed = KEYS.filter((key) => formatValue(wanted, key) !== formatValue(stated, key));
  const isProject = wanted.taskTypes?.includes('project') ?? false;
  // A body that names Modules or `project` hides the trailers, so it must repeat what they gave.
  const hidesOthers =
    rawDeclaration?.source !== 'body' && changed.length > 0 && (changed.includes('modules') || isProject);
  const keys = hidesOthers
    ? KEYS.filter(
        (key) => changed.includes(key) || (rawDeclaration?.origins[key] !== 'body' && !isImplied(wanted, key)),
      )
    : changed;
  return formatLines(wanted, keys);
}

const isImplied = (fields: Fields, key: Key): boolean =>
  key === 'taskTypes' && fields.taskTypes?.toSorted().join() === 'implement,specify';

function declareFix(remedy: Declare, rawDeclaration: RawDeclaration | null, fixContext: FixContext): Fix {
  const fix = (text: string, words?: string[]): Fix => ({
    kind: 'declare',
    text,
    command: words ? commandFor(fixContext, words) : null,
  });
  const lines = linesToPaste(rawDeclaration, [remedy])
    .map((line) => `"${line}"`)
    .join(' and ');
  const pasting = fix(`${remedy.text}: put ${lines} in ${fixContext.declaresIn}`);
  if (fixContext.surface === 'pull-request') return pasting;

  const keys = givenKeys(remedy.fields);
  const origins = [
    rawDeclaration?.origins.modules,
    ...keys.map((key) => rawDeclaration?.origins[key]),
    rawDeclaration?.fields.taskTypes?.includes('project') && rawDeclaration.origins.taskTypes,
  ];
  if (origins.includes('flags')) {
    const wanted = applied(rawDeclaration?.fields ?? {}, remedy);
    return fix(remedy.text, ['check', ...fixContext.checkArguments, ...flagsFor(wanted, KEYS)]);
  }
  if (origins.includes('environment')) {
    return fix(
      'the boundary comes from WRITESET_MODULES or WRITESET_TASK_TYPE: if the task needs more, stop and ask whoever set it',
    );
  }
  if (fixContext.surface === 'bare') return pasting;
  if (fixContext.surface === 'single-commit' && rawDeclaration?.source === 'trailers') {
    if (fixContext.branch === null || !fixContext.isLocalBranch)
      return fix(`${remedy.text}: amend that commit's trailers to say ${lines}`);
    // The commit-msg hook would replace typed trailers with the branch's declaration, so that is what must change.
    const declare = commandFor(fixContext, ['declare', ...flagsFor(applied(rawDeclaration.fields, remedy), KEYS)]);
    return fixContext.isTip && fixContext.isCheckedOut && fixContext.operation === null
      ? { ...fix(`${remedy.text}, and amend the commit`), command: `${declare} && git commit --amend --only --no-edit` }
      : fix(
          `${remedy.text}: on ${fixContext.branch}, run \`${declare}\`, and reword that commit with \`git rebase -i\``,
        );
  }
  if (fixContext.branch === null)
    return fix(
      `${remedy.text}: no branch is checked out, so create one with \`git switch -c\`, then run \`writeset declare\``,
    );
  if (!fixContext.isLocalBranch)
    return fix(
      `${remedy.text}: there is no local branch ${fixContext.branch}, so create it, then run \`writeset declare\``,
    );
  const adding = rawDeclaration !== null && !remedy.replace ? ['--add'] : [];
  const branch = fixContext.isCheckedOut ? [] : ['--branch', fixContext.branch];
  const flags = flagsFor(
    remedy.fields,
    keys.filter((key) => key !== 'modules'),
  );
  return fix(remedy.text, ['declare', ...adding, ...(remedy.fields.modules ?? []), ...flags, ...branch]);
}

const AFTER_EDITING: Partial<Record<Surface, string>> = {
  commits: ', and commit the result',
  'single-commit': ', and commit the result',
  'pull-request': ', and commit the result',
  'partial-commit': ', and name the files that it writes to `git commit` too',
};

export interface FixInputs {
  rawDeclaration: RawDeclaration | null;
  fixContext: FixContext;
  root: string;
}

function toFix(remedy: Remedy, path: string | null, { rawDeclaration, fixContext, root }: FixInputs): Fix {
  if (remedy.kind === 'declare') return declareFix(remedy, rawDeclaration, fixContext);
  if (remedy.kind === 'withdraw') return withdrawFix(path === null ? [] : [path], fixContext);
  if (remedy.kind === 'boundary') return { kind: 'declare', text: remedy.text, command: null };
  if (!remedy.args) return { kind: 'edit', text: remedy.text, command: null };
  const { surface, branch, isCheckedOut, toTop } = fixContext;
  if (surface === 'bare') return { kind: 'edit', text: `in a clone, ${remedy.text}`, command: null };
  const fromHere = (projectPath: string): string => (toTop + root + projectPath).replace(/^-/, './-');
  const words = remedy.args.map((word) => (typeof word === 'string' ? word : fromHere(word.path)));
  // What these commands write must reach the commit too, or it is blocked again. `commit -a` takes no new file.
  const stages = surface === 'index' || (words[0] === 'new' && ['working-commit', 'partial-commit'].includes(surface));
  const command = commandFor(fixContext, [...words, ...(stages ? ['--stage'] : [])]);
  const afterwards = AFTER_EDITING[surface] ?? '';
  // Here it would edit the files of another branch.
  if (!isCheckedOut) {
    const text = `where ${branch ?? 'that commit'} is checked out, ${remedy.text} with \`${command}\`${afterwards}`;
    return { kind: 'edit', text, command: null };
  }
  return { kind: 'edit', text: remedy.text + afterwards, command };
}

/** `path` is the finding's, from the top of the repository. */
export function fixWriter(inputs: FixInputs): (remedies: readonly Remedy[], path: string | null) => Fix[] {
  const { fixContext } = inputs;
  const forAnyPath = memoized((remedy: Remedy) => toFix(remedy, null, inputs));
  return (remedies, path) => {
    const usual = (remedy: Remedy): Fix =>
      remedy.kind === 'withdraw' ? toFix(remedy, path, inputs) : forAnyPath(remedy);
    if (path === null || remedies.length === 0) return remedies.map(usual);
    const { inheritance, arrivals } = fixContext;
    if (inheritance?.paths.has(path)) return inheritedFixes(path, remedies, inheritance, fixContext, usual);
    const arrival = arrivals.get(path);
    return remedies.map((remedy) => (arrival && remedy.kind === 'withdraw' ? arrivalFix(arrival) : usual(remedy)));
  };
}
