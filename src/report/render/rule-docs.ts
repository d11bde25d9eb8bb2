import type { Rule } from '../../judge/rule.js';

/** What `explain` prints. */
export const explainRule = ({ id, severity, when, why, fix }: Rule): string =>
  `${id} (${severity})\n\nWhen: ${when}\n\nWhy:  ${why}\n\nFix:  ${fix}\n`;

/** The rule reference. docs/rules.md is this text. */
export function ruleReference(rules: readonly Rule[]): string {
  const sections = rules.map(
    ({ id, severity, when, why, fix }) =>
      `## ${id}\n\n**When** (${severity}). ${when}\n\n**Why.** ${why}\n\n**Fix.** ${fix}`,
  );
  const intro = 'Generated from `src/judge/rules/` by `npm run bundle`. `writeset explain RULE` prints one section.';
  return `${['# Rule reference', intro, ...sections].join('\n\n')}\n`;
}
