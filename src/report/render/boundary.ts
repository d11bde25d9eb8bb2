import type { Boundary } from '../../judge/ownership/boundary.js';
import type { Grant } from '../../judge/ownership/grant.js';
import { groupBy } from '../../model/collections.js';
import { counted, listed, names } from '../../model/words.js';
import { printable } from './escape.js';
import { cut } from './groups.js';
import { declaredBy } from './summary.js';

const MOST_ROWS = 15;
const MOST_EXCEPTIONS = 5;

/** What a declaration lets a change write, as indented rows. */
export function writableLines({ declaration, writable, shared, carvedOut }: Boundary): string[] {
  const rows = (label: string, values: readonly string[]): string[] =>
    cut(
      values,
      MOST_ROWS,
      (value) => value,
      (rest) => `and ${rest} more`,
    ).map((value, index) => `  ${(index === 0 ? label : '').padEnd(10)}${printable(value)}`);
  const sharers = new Map(
    shared.map(({ entry, modules }) => [entry, ` (shared with ${names(modules, 4)}, not declared)`]),
  );
  const exceptions = new Map(
    [...groupBy(carvedOut, ({ entry }) => entry)].map(([entry, inner]) => {
      const paths = inner.map(({ path }) => path);
      return [entry, ` (except ${listed(paths, MOST_EXCEPTIONS)})`];
    }),
  );
  const scope = declaration?.taskTypes.includes('project')
    ? rows('anything', ["with an operator's approval"])
    : [
        ...rows(
          'code',
          writable.code.map((entry) => entry + (exceptions.get(entry) ?? '') + (sharers.get(entry) ?? '')),
        ),
        ...rows(
          'loose',
          writable.loose ? ['any other file directly in the project root, but no CODEOWNERS or hook settings'] : [],
        ),
        ...rows('specs', writable.documents),
        ...rows(
          'compose',
          declaration?.taskTypes.includes('compose')
            ? ["the registry, the policy and any Module's documents, with an operator's approval"]
            : [],
        ),
        ...rows('glossary', writable.glossary === null ? [] : [`its own entries of ${writable.glossary}`]),
        ...rows('open', writable.open.length > 0 ? [listed(writable.open, 5)] : []),
      ];
  return [
    ...(scope.length > 0 ? scope : ['  nothing']),
    ...rows('only in', declaration?.onlyPaths ?? []),
    ...rows(
      'promises',
      declaration?.changedPromises?.length === 0 ? ['none may change'] : (declaration?.changedPromises ?? []),
    ),
  ];
}

/** `parent` is the declared base, if it is in force. `takenFrom` is the branch that lends this one its declaration. */
export function renderBoundary(
  boundary: Boundary,
  branch: string | null,
  parent: string | null,
  takenFrom: string | null,
): string {
  const { declaration, problems } = boundary;
  if (!declaration)
    return `${printable(branch ?? 'This detached HEAD')} has no declaration. Make one with \`writeset declare MODULE…\`.\n`;
  const lines = [
    `${printable(declaredBy(declaration, branch))}, and may write:`,
    ...writableLines(boundary),
    ...(takenFrom === null || declaration.source !== 'branch'
      ? []
      : [`It takes that from ${printable(takenFrom)}, which this worktree was made from.`]),
    ...(parent === null ? [] : [`It is stacked on ${printable(parent)}, whose commits are not part of the change.`]),
    ...problems.map((problem) => `error[declaration.invalid]: ${printable(problem)}`),
  ];
  return `${lines.join('\n')}\n`;
}

const MOST_GRANT_ROWS = 40;

export function renderGrant({ task_type, modules, context_identity, entries, carved_out = [], terms }: Grant): string {
  const rows = ['rw', 'ro', 'names'].flatMap((level) =>
    cut(
      entries.filter((entry) => entry.level === level),
      MOST_GRANT_ROWS,
      ({ path }) => path,
      (rest) => `and ${rest} more`,
    ).map((path) => `  ${level.padEnd(6)}${path}`),
  );
  const carved = cut(
    carved_out,
    MOST_GRANT_ROWS,
    (inner) => `${inner.path} is carved out of ${inner.entry}, and belongs to ${names(inner.modules)}`,
    (rest) => `and ${rest} more are carved out`,
  );
  return `${[`${task_type} grant for ${names(modules)}`, ...rows, ...carved, `${counted(terms.length, 'glossary term')}; context ${context_identity}`].map(printable).join('\n')}\n`;
}
