import { sortedUnique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { sourcesOf } from '../claims.js';
import type { ChangeRule } from '../rule.js';
import { strayConcepts } from '../undeclared.js';
import { names } from '../words.js';

export const declarationMissing: ChangeRule = {
  id: 'declaration.missing',
  severity: 'error',
  when: 'The change names no Modules, and writes files or glossary entries that belong to some. It replaces each `write.undeclared` and `glossary.owner` finding.',
  why: 'A boundary that is inferred from the change cannot catch the change straying, so one is suggested and never assumed.',
  fix: "Run `writeset declare MODULE…`, or put a `Modules:` line in the pull request's body.",
  check(judged) {
    if (judged.isDeclared) return [];
    const files = judged.refusals.flatMap((refusal) => (refusal.rule === 'write.undeclared' ? [refusal] : []));
    const modules = sortedUnique([...files, ...strayConcepts(judged)].flatMap(({ missing }) => missing));
    if (modules.length === 0) return [];
    return [
      {
        modules,
        message: `this change has no declaration, and it writes to ${names(modules)}`,
        related: sourcesOf(
          files.flatMap(({ requirement }) => requirement.claims),
          modules,
        ),
        remedies: [
          {
            kind: 'declare',
            text: 'declare the Modules that the task is for',
            fields: { modules: modules.map(shortName) },
          },
        ],
      },
    ];
  },
};
