// Whom to ask for a review: a distance at a time, so that a change to a core Module does not page everyone.
import { forbidsWriting } from '../judge/finding.js';
import { kindOf } from '../judge/rules/index.js';
import { groupBy } from '../model/collections.js';
import { isUser, type Named, parseName } from '../model/people.js';
import type { Policy } from '../model/policy.js';
import type { Impact, Report } from './report.js';

export interface Reviewer {
  who: Named;
  /** The Modules that they review, nearest first. */
  concerns: Impact[];
  /** Why they are not requested, or null. */
  withheld: string | null;
}

/** Whether the change may yet shrink. */
const hasWriteError = ({ findings }: Report): boolean =>
  findings.some(({ rule, severity }) => severity === 'error' && forbidsWriting({ rule, kind: kindOf({ rule }) }));

function whyNotAskable(who: Named, author: string): string | null {
  if (isUser(who, author)) return 'is the author';
  return who.kind === 'email' ? 'an email address cannot be requested' : null;
}

/** Everyone who reviews a Module within the policy's depth, nearest first. `hold` is a reason to ask nobody. */
export function planReviews(
  report: Report,
  { depth, max }: Policy['reviews'],
  author: string,
  hold: string | null,
): Reviewer[] {
  const pairs = report.impact
    .filter(({ distance }) => distance <= depth)
    .flatMap((impact) => impact.reviewers.map((name) => ({ who: parseName(name), impact })));
  const reviewers = [...groupBy(pairs, ({ who }) => who.name.toLowerCase()).values()].flatMap((group) =>
    group
      .slice(0, 1)
      .map(({ who, impact: { distance } }) => ({ who, distance, concerns: group.map((pair) => pair.impact) })),
  );
  const firstTooMany = reviewers.filter(({ who }) => whyNotAskable(who, author) === null)[max];
  const cutOff = Math.max(1, firstTooMany?.distance ?? Number.POSITIVE_INFINITY);
  const held = hold ?? (hasWriteError(report) ? 'the change must first keep to its declaration' : null);
  const tooMany = `distance ${cutOff} would take the total over the policy's reviews.max of ${max}`;
  return reviewers.map(({ who, distance, concerns }) => ({
    who,
    concerns,
    withheld: whyNotAskable(who, author) ?? held ?? (distance >= cutOff ? tooMany : null),
  }));
}
