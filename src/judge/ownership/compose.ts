// The task type `compose`: a change to how the project is divided, with its code still inside the boundary.
import { sortedUnique, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { POLICY_PATH } from '../../model/paths.js';
import type { Comparison } from '../comparison.js';
import type { Facts } from '../facts.js';
import type { Remedy } from '../finding.js';
import type { ClaimedChange } from './claims.js';
import { whyUnbound } from './unowned-write.js';

/** Whether the head binds a path that an ordinary change could not take. */
export const isNewlyBound = (comparison: Comparison, claimed: ClaimedChange): boolean =>
  claimed.role !== 'open' && claimed.inHead.length > 0 && whyUnbound(comparison, claimed) !== null;

/** Whether a path is one of those that `compose` may write, and that an operator must therefore approve. */
export const isComposed = (comparison: Comparison, claimed: ClaimedChange): boolean =>
  claimed.role === 'registry' ||
  claimed.role === 'document' ||
  claimed.change.path === POLICY_PATH ||
  isNewlyBound(comparison, claimed);

/** The Modules that a change adds, removes, or gives another main document. */
export function recomposedModules({ base, head }: Comparison): string[] {
  if (base.project === head.project) return [];
  const [before, after] = [base.project.modules, head.project.modules];
  return unique([...before.keys(), ...after.keys()]).filter(
    (id) => before.get(id)?.mainDocument !== after.get(id)?.mainDocument,
  );
}

/** Whether the change can only pass as `compose` or `project`, so that the narrower is the fix for all that it covers. */
export const needsCompose = ({ comparison, changes, isCompose }: Facts): boolean =>
  !isCompose &&
  comparison.situation.kind === 'change' &&
  (recomposedModules(comparison).length > 0 || changes.some((claimed) => isNewlyBound(comparison, claimed)));

/** Also declares `others`, and the Modules whose code comes, goes or moves. Any other code may be a stray. */
export function composeRemedy(facts: Facts, others: readonly string[] = []): Extract<Remedy, { kind: 'declare' }> {
  const { comparison, changes, declared, stated } = facts;
  const { base, head } = comparison;
  const entriesIn = ({ project }: typeof base, module: string): string =>
    project
      .entriesOf(module)
      .map(({ entry }) => entry)
      .join('\n');
  const written = changes.flatMap(({ claims }) =>
    claims.flatMap(({ kind, module }) => (kind === 'code' ? module : [])),
  );
  const reshaped = unique(written).filter((module) => entriesIn(base, module) !== entriesIn(head, module));
  const implied = stated.modules ? [] : declared;
  const modules = sortedUnique([...implied, ...[...reshaped, ...others].filter((module) => !declared.has(module))]);
  const writesGlossary = changes.some(({ role }) => role === 'glossary');
  return {
    kind: 'declare',
    text: 'if the change is meant to restructure the project, declare compose (an operator must approve the spec files)',
    fields: {
      ...(modules.length > 0 && { modules: modules.map(shortName) }),
      taskTypes: ['compose', 'implement', ...(writesGlossary ? ['specify'] : [])],
    },
  };
}
