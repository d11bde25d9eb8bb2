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
const FARTHEST_UNFOLDED = 1;
const MOST_IN_A_CELL = 3;

/** One cell, since paths do not wrap and would push a further column out of sight. */
function lookAt(paths: readonly string[], own: readonly Impact[]): string {
  const changed = own.filter(({ distance }) => distance === 0).map(({ module }) => module);
  const [nearest, ...others] = own.filter(({ distance }) => distance > 0);
  const further = names(
    others.map(({ module }) => module),
    MOST_IN_A_CELL,
  );
  return [
    ...(changed.length > 0 ? [`**Changed** in ${markdownText(names(changed, MOST_IN_A_CELL))}:`] : []),
    ...cut(paths, MOST_IN_A_CELL, cellCode, (rest) => `and ${counted(rest, 'more file')}`),
    ...(nearest ? [`**Concerned:** ${markdownText(nearest.reasons[0] ?? shortName(nearest.module))}`] : []),
    ...(others.length > 0 ? [`Also ${markdownText(further)}`] : []),
  ].join('<br>');
}

/** `asked` says whose review was requested. It is empty where that is unknown, or must not show. */
export function reviewerSections({ reviewers, impact }: Report, asked: readonly Reviewer[], rows: number): string[] {
  if (reviewers.length === 0) return [];
  const byModule = new Map(impact.map((item) => [item.module, item]));
  const outcomes = new Map(
    asked.map(({ who, withheld }) => [who.name, withheld === null ? 'requested' : `not requested: ${withheld}`]),
  );
  const impactOn = ({ modules }: ReportedReviewer): Impact[] => modules.flatMap((module) => byModule.get(module) ?? []);
  const tableOf = (some: readonly ReportedReviewer[]): string[] => {
    if (some.length === 0) return [];
    const [outcome, ...others] = unique(some.map(({ name }) => outcomes.get(name)));
    const isSaidOnce = outcome !== undefined && others.length === 0 && some.length > 1;
    const cellsOf = (reviewer: ReportedReviewer): string[] => [
      cellCode(reviewer.name),
      lookAt(reviewer.paths, impactOn(reviewer)),
      isSaidOnce ? '' : markdownText(outcomes.get(reviewer.name) ?? ''),
    ];
    return [
      table(['Reviewer', 'What to look at, and why', 'Review'], some.slice(0, rows).map(cellsOf)),
      ...(some.length > rows ? [`And ${counted(some.length - rows, 'more reviewer')}.`] : []),
      ...(isSaidOnce ? [`Their reviews were ${markdownText(outcome)}.`] : []),
    ];
  };
  const near = reviewers.filter((one) => impactOn(one).some(({ distance }) => distance <= FARTHEST_UNFOLDED));
  const unfolded = near.length > MOST_UNFOLDED + 2 ? MOST_UNFOLDED : near.length;
  return [
    '### Who should look',
    ...tableOf(reviewers.slice(0, unfolded)),
    ...folded(counted(reviewers.length - unfolded, 'more reviewer'), tableOf(reviewers.slice(unfolded))),
  ];
}
