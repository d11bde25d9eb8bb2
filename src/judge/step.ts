// One step of a change, such as an agent's next edit. The change's rules judge it, and it answers only for itself.
import { writes } from '../declaration/declaration.js';
import { covers, membersOf } from '../model/paths.js';
import { isWriteRule } from '../report/report.js';
import type { Facts } from './facts.js';
import { changeFindings, underMode } from './judge.js';
import { type Refusal, refusalsOf } from './ownership/write-table.js';
import type { Finding } from './rule.js';

export interface Step {
  /** From the project root. */
  paths: ReadonlySet<string>;
  /** The promises that it changes. Without them it answers for all that the change does. */
  promises?: ReadonlySet<string>;
}

/** A later step can finish the structure, but cannot bring this one back inside the boundary. */
const isAboutBoundary = (rule: string): boolean =>
  isWriteRule(rule) || rule.startsWith('declaration.') || rule === 'promise.undeclared';

/** Whether a new file that no Module has could be bound, or owned as a document, within the declaration. */
function canBeBound({ comparison, declaration, declared }: Facts, refusal: Refusal): boolean {
  if (refusal.rule !== 'write.unbound' || refusal.why !== 'unclaimed') return false;
  const { path } = refusal.claimed.change;
  const { modules, taskTypes, onlyPaths } = declaration;
  const isListed = (file: string): boolean => onlyPaths?.some((entry) => covers(entry, file)) ?? true;
  const documents = modules.flatMap((module) => comparison.head.project.modules.get(module)?.documents ?? []);
  return (
    writes(taskTypes, 'spec') &&
    (writes(taskTypes, 'code') || /\.md(?:\.json)?$/.test(path)) &&
    [path, path.replace(/(?<=\.md)\.json$/, '')].some(isListed) &&
    documents.flatMap(membersOf).some(isListed) &&
    comparison.base.project.entriesCovering(path).every(({ module }) => declared.has(module))
  );
}

export function stepErrors(whole: Facts, { paths, promises }: Step): Finding[] {
  const own = { ...whole, requirements: whole.changes.filter(({ change }) => paths.has(change.path)) };
  const excused = refusalsOf(own).filter((refusal) => canBeBound(own, refusal));
  const isOwn = ({ id }: { id: string }): boolean => promises?.has(id) ?? true;
  const facts: Facts = {
    ...own,
    changes: own.requirements.filter((each) => !excused.some(({ claimed }) => claimed === each)),
    specDifference: {
      ...whole.specDifference,
      concepts: whole.specDifference.concepts.filter(isOwn),
      promises: whole.specDifference.promises.filter(isOwn),
    },
  };
  return underMode(facts.policy, changeFindings(facts)).filter(
    ({ rule, severity }) => severity === 'error' && isAboutBoundary(rule),
  );
}
