import { names } from '../../model/words.js';
import type { OwnerAnswer } from '../report.js';
import { printable } from './escape.js';
import { impactLines, joinBlocks } from './text.js';
import { relatedLine } from './text-findings.js';

function answerLines(
  { query, kind, exists, owners, sources, open, findings, impact, path }: OwnerAnswer,
  base: string | null,
): string[] {
  if (kind === 'outside') return [`${printable(query)} is outside the project, and is not judged`];
  const what = kind !== 'path' ? ` (${kind})` : exists || path?.endsWith('*') ? '' : ' (new)';
  const belongs = open
    ? 'is open to any change'
    : owners.length > 0
      ? `belongs to ${names(owners)}`
      : 'belongs to no Module';
  const refusals = findings.flatMap(({ rule, message, fixes }) => [
    `  this branch may not write it: ${printable(message)} [${rule}]`,
    ...fixes.map(
      ({ text, command }) => `  help: ${printable(text)}${command === null ? '' : `:\n          ${command}`}`,
    ),
  ]);
  const concerned = impact.filter(({ distance }) => distance > 0);
  return [
    printable(`${query}${what} ${belongs}`),
    ...sources.map((source) => `  --> ${relatedLine(source, base)}`),
    ...(refusals.length > 0 ? refusals : ['  this branch may write it']),
    `  a write would concern${concerned.length > 0 ? ', by distance:' : ' no other Module'}`,
    ...impactLines(concerned).map((line) => `  ${line}`),
  ];
}

export const renderOwners = (answers: readonly OwnerAnswer[], base: string | null): string =>
  joinBlocks(answers.map((answer) => answerLines(answer, base).join('\n')));
