// Whom to ask for a review: a distance at a time, so that a change to a core Module does not page everyone.
import { forbidsWriting } from '../judge/finding.js';
import { kindOf } from '../judge/rules/index.js';
import { isUser, type Named, parseName } from '../model/people.js';
import type { Policy } from '../model/policy.js';
import type { Report } from './report.js';

export interface Reviewer {
  who: Named;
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

/** Each of the report's reviewers, nearest first. `hold` is a reason to ask nobody. */
export function planReviews(
  report: Report,
  { depth, max }: Policy['reviews'],
  author: string,
  hold: string | null,
): Reviewer[] {
  const distances = new Map(report.impact.map(({ module, distance }) => [module, distance]));
  const reviewers = report.reviewers.map(({ name, modules: [nearest = ''] }) => ({
    who: parseName(name),
    distance: distances.get(nearest) ?? 0,
  }));
  const firstTooMany = reviewers.filter(({ who }) => whyNotAskable(who, author) === null)[max];
  const cutOff = Math.max(1, firstTooMany?.distance ?? Number.POSITIVE_INFINITY);
  const held = hold ?? (hasWriteError(report) ? 'the change must first keep to its declaration' : null);
  const whyTooFar = (distance: number): string | null => {
    if (distance > depth) return `beyond the policy's reviews.depth of ${depth}`;
    return distance >= cutOff
      ? `distance ${cutOff} would take the total over the policy's reviews.max of ${max}`
      : null;
  };
  return reviewers.map(({ who, distance }) => ({
    who,
    withheld: whyNotAskable(who, author) ?? held ?? whyTooFar(distance),
  }));
}
