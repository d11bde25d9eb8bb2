// The policy's `implicit`: a small change that names no Module is taken to declare those that it requires.
import { counted } from '../model/words.js';
import type { Facts } from './facts.js';

/** Whether the policy's `implicit` has any bearing on the change. */
const lacksModules = ({ policy, stated, problems, comparison, isProject, isCompose }: Facts): boolean =>
  policy.implicit > 0 &&
  stated.modules === undefined &&
  !isProject &&
  !isCompose &&
  problems.length === 0 &&
  comparison.situation.kind === 'change';

/** The facts with `required` as their declared Modules, if the policy allows that, and else with none implied. */
export function withImplicit(facts: Facts, required: readonly string[] = facts.changedModules): Facts {
  if (!lacksModules(facts)) return facts;
  const modules = facts.agentSign === null && required.length <= facts.policy.implicit ? [...required] : [];
  const source = modules.length > 0 ? 'implicit' : (facts.rawDeclaration?.source ?? 'flags');
  return {
    ...facts,
    declaration: { ...facts.declaration, source, modules },
    declared: new Set(modules),
    isDeclared: modules.length > 0,
  };
}

/** For a change that was left without a declaration: why `implicit` gave it none, or null if it is off. */
export function whyNotImplicit(facts: Facts): string | null {
  if (!lacksModules(facts)) return null;
  return facts.agentSign === null
    ? `the policy's implicit covers a change to at most ${counted(facts.policy.implicit, 'Module')}`
    : `the policy's implicit never covers a coding agent, and ${facts.agentSign}`;
}
