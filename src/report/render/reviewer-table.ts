// One row for each reviewer: what they should look at, and why.
import { unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { counted, names } from '../../model/words.js';
import type { Impact, Report, ReportedReviewer } from '../report.js';
import type { Reviewer } from '../review-plan.js';
import { markdownText } from './escape.js';
import { cut } from './groups.js';
import { cellCode, folded, table } from './markdown-blocks.js';

const MOST_UNFOLDED = 10;
const MOST_IN_A_CELL = 2;

function cellsOf({ name, paths, modules }: ReportedReviewer, impact: ReadonlyMap<string, Impact>): string[] {
  const own = modules.flatMap((module) => impact.get(module) ?? []);
  const changed = own.filter(({ distance }) => distance === 0).map(({ module }) => module);
  const concerned = own.filter(({ distance }) => distance > 0);
  const lookAt = [
    ...cut(paths, MOST_IN_A_CELL, cellCode, (rest) => `and ${counted(rest, 'more file')}`),
    ...(concerned.length > 0
      ? [
          `The effect on ${markdownText(
            names(
              concerned.map(({ module }) => module),
              MOST_IN_A_CELL + 1,
            ),
          )}`,
        ]
      : []),
  ];
  const why = [
    ...(changed.length > 0 ? [`The change writes ${names(changed, MOST_IN_A_CELL + 1)}`] : []),
    ...concerned.slice(0, MOST_IN_A_CELL).map(({ module, reasons }) => reasons[0] ?? shortName(module)),
  ];
  return [cellCode(name), lookAt.join('<br>'), why.map(markdownText).join('<br>')];
}

/** `asked` says whose review was requested. It is empty where that is unknown, or must not show. */
export function reviewerSections({ reviewers, impact }: Report, asked: readonly Reviewer[], rows: number): string[] {
  if (reviewers.length === 0) return [];
  const byModule = new Map(impact.map((item) => [item.module, item]));
  const outcomes = new Map(
    asked.map(({ who, withheld }) => [who.name, withheld === null ? 'requested' : `not requested: ${withheld}`]),
  );
  const tableOf = (some: readonly ReportedReviewer[]): string[] => {
    const [outcome, ...others] = unique(some.map(({ name }) => outcomes.get(name)));
    const isSaidOnce = outcome !== undefined && others.length === 0 && some.length > 1;
    const row = (reviewer: ReportedReviewer): string[][] => [
      [...cellsOf(reviewer, byModule), isSaidOnce ? '' : markdownText(outcomes.get(reviewer.name) ?? '')],
    ];
    const cells = some.slice(0, rows).flatMap(row);
    return [
      table(['Reviewer', 'Look at', 'Why', 'Review'], cells),
      ...(some.length > rows ? [`And ${counted(some.length - rows, 'more reviewer')}.`] : []),
      ...(isSaidOnce ? [`Their reviews were ${markdownText(outcome)}.`] : []),
    ];
  };
  const rest = reviewers.length > MOST_UNFOLDED + 2 ? reviewers.slice(MOST_UNFOLDED) : [];
  return [
    '### Who should look',
    ...tableOf(reviewers.slice(0, reviewers.length - rest.length)),
    ...(rest.length > 0 ? folded(counted(rest.length, 'more reviewer'), tableOf(rest)) : []),
  ];
}
