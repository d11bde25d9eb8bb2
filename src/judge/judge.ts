// Runs the rules on the facts of a change.

import type { Declaration } from '../declaration/declaration.js';
import { DEFAULT_TASK_TYPES, settlesModules } from '../declaration/declaration.js';
import type { ResolvedDeclaration } from '../declaration/resolve.js';
import { NeedsWiderDeclaration } from '../failure.js';
import type { Policy } from '../model/policy.js';
import { describeFaults } from '../model/spec-files.js';
import type { Comparison } from './comparison.js';
import type { Facts } from './facts.js';
import { changeFacts, NO_DEPENDENCY_CHANGE, NO_TEST_CHANGE } from './facts.js';
import type { Finding } from './finding.js';
import { statusOf } from './finding.js';
import { type Concerns, concernsOf, NO_CONCERNS } from './impact/impact.js';
import { withImplicit } from './implicit.js';
import { refusalsOf } from './ownership/write-table.js';
import type { ChangeRule } from './rule.js';
import { findingOf } from './rule.js';
import { CHANGE_RULES } from './rules/index.js';
import { withJoiners } from './rules/joining.js';
import { unreadableFindings } from './rules/project.js';
import { bindsUnbound } from './rules/unbound.js';
import { NO_SPEC_DIFFERENCE, specDifference } from './spec-change.js';
import type { Step } from './step.js';
import { stepFacts } from './step.js';
import { introducedFindings } from './structure.js';

/** The outcome, before its lines are looked up and its fixes are worded. */
export interface Verdict {
  status: 'ok' | 'blocked';
  findings: Finding[];
  facts: Facts;
  /** Worked out on request, since a push judges many commits and shows the impact of none. */
  concerns(): Concerns;
}

export const BASE_UNREADABLE = 'base-unreadable';

/** `warn` mode turns every error into a warning. */
export const underMode = ({ mode }: Policy, findings: Finding[]): Finding[] =>
  mode === 'warn'
    ? findings.map((finding) =>
        finding.severity === 'error' ? { ...finding, severity: 'warning', wouldBlock: true } : finding,
      )
    : findings;

export function runRules(facts: Facts, rules: readonly ChangeRule[]): Finding[] {
  const refusals = refusalsOf(facts);
  return rules.flatMap((rule) => rule.check(facts, refusals).map((details) => findingOf(rule, details)));
}

const MOST_STRAYS_READ = 1000;

/** The strays of a change that has very many. They block it whatever they hold, so they are not read. */
export function hopelessPaths(facts: Facts): Set<string> {
  const isLarge = facts.changes.length > MOST_STRAYS_READ && facts.comparison.situation.kind === 'change';
  const strays = isLarge ? refusalsOf(facts) : [];
  return new Set(strays.length > MOST_STRAYS_READ ? strays.map(({ claimed }) => claimed.change.path) : []);
}

const UNDECLARED: Declaration = {
  source: 'flags',
  modules: [],
  taskTypes: [...DEFAULT_TASK_TYPES],
  onlyPaths: null,
  changedPromises: null,
  evidence: null,
};

export function factsOf(comparison: Comparison, resolved: ResolvedDeclaration | null, agentSign: string | null): Facts {
  const { raw = null, declaration = UNDECLARED, problems = [] } = resolved ?? {};
  const stated = raw?.fields ?? {};
  const { kind } = comparison.situation;
  const isProject = kind === 'adoption' || declaration.taskTypes.includes('project');
  return withImplicit({
    comparison,
    policy: comparison.base.project.policy,
    declaration,
    rawDeclaration: Object.keys(stated).some((key) => key !== 'evidence') ? raw : null,
    stated,
    declared: new Set(declaration.modules),
    isDeclared: settlesModules(stated),
    isProject,
    isCompose: !isProject && declaration.taskTypes.includes('compose'),
    agentSign,
    problems,
    ...changeFacts(
      comparison,
      comparison.changes,
      kind === 'unreadable' ? NO_SPEC_DIFFERENCE : specDifference(comparison),
    ),
    pullRequest: null,
    content: new Map(),
    dependencyChange: NO_DEPENDENCY_CHANGE,
    testChange: NO_TEST_CHANGE,
    baseProgress: null,
  });
}

/** A write that is only supposed has no content yet, and a later one can finish the structure. */
export const BOUNDARY_RULES = CHANGE_RULES.filter(
  ({ kind, readsContent }) => ['write', 'declaration', 'promise'].includes(kind) && !readsContent,
);

export const rulesFor = (step?: Step): readonly ChangeRule[] => (step ? BOUNDARY_RULES : CHANGE_RULES);

function changeFindings(facts: Facts, rules: readonly ChangeRule[]): Finding[] {
  const findings = runRules(facts, rules);
  // One finding is enough for a file that is refused and has no owner.
  const refused = new Set(findings.filter(({ kind }) => kind === 'write').map(({ place }) => place?.path));
  const structure = introducedFindings(facts).filter(
    ({ rule, place }) => rule !== bindsUnbound.id || !refused.has(place?.path),
  );
  return [...findings, ...structure].map((finding) => withJoiners(finding, facts.declared));
}

export function judge(facts: Facts, rules: readonly ChangeRule[], step?: Step): Verdict {
  const { situation, root } = facts.comparison;
  if (situation.kind === 'unreadable')
    return { status: 'blocked', findings: unreadableFindings(situation.faults), facts, concerns: () => NO_CONCERNS };
  if ('faults' in situation && situation.faults.length > 0 && !facts.isProject) {
    throw new NeedsWiderDeclaration(
      BASE_UNREADABLE,
      `The base's spec files cannot be read: ${describeFaults(situation.faults, root)}.`,
      'Repair them in a change that declares "Task-Type: project" (locally, `writeset declare --task-type project`).',
    );
  }
  const findings = underMode(
    facts.policy,
    step ? runRules(stepFacts(facts, step), rules) : changeFindings(facts, rules),
  );
  return { status: statusOf(findings), findings, facts, concerns: () => (step ? NO_CONCERNS : concernsOf(facts)) };
}
