import type { Fault } from '../../model/declarations.js';
import { edit, type Found, found, type Rule } from '../rule.js';

export const projectUnreadable: Rule = {
  id: 'project.unreadable',
  severity: 'error',
  when: "The head's registry, policy, install record, glossary or a document's metadata is missing, is not strict JSON, or has a faulty field.",
  why: 'Without the declarations nothing can be judged, and what cannot be judged never passes. It blocks in `warn` mode too.',
  fix: 'Correct the file at the line and column given.',
};

export const unreadableFindings = (faults: readonly Fault[]): Found[] =>
  faults.map(({ path, line, column, cause }) =>
    found(projectUnreadable, {
      place: { path, at: line },
      message: `${path}:${line}:${column} ${cause}`,
      remedies: [edit('correct the file: nothing else is judged until it can be read')],
    }),
  );
