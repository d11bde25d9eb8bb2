// The one function that judges every change, for the hooks, the command line, the agents and the Action.
import { DEFAULT_TASK_TYPES, type Declaration, declares, type RawDeclaration } from '../declaration/declaration.js';
import { resolveDeclaration } from '../declaration/resolve.js';
import { Failure } from '../failure.js';
import { sortedUnique } from '../model/collections.js';
import type { Policy } from '../model/policy.js';
import type { Fault } from '../model/spec-files.js';
import { statusOf } from '../report/report.js';
import { type Comparison, knownModules } from './comparison.js';
import type { Case, Facts, PullRequestFacts } from './facts.js';
import { type ChangeImpact, impactOf } from './impact/impact.js';
import { withClaims } from './ownership/claims.js';
import { refusalsOf } from './ownership/write-table.js';
import { type Finding, findingOf } from './rule.js';
import { CHANGE_RULES } from './rules/index.js';
import { unreadableFindings } from './rules/project.js';
import { bindsUnbound } from './rules/unbound.js';
import { NO_SPEC_DIFFERENCE, specDifference } from './spec-change.js';
import { introducedFindings } from './structure.js';

/** A verdict before its lines are looked up and its fixes are worded; see to-report.ts. */
export interface Verdict extends ChangeImpact {
  status: 'ok' | 'blocked';
  findings: Finding[];
  facts: Facts;
  /** Null when no source gave anything that bounds the change. */
  rawDeclaration: RawDeclaration | null;
}

const UNDECLARED: Declaration = {
  source: 'flags',
  modules: [],
  taskTypes: [...DEFAULT_TASK_TYPES],
  onlyPaths: null,
  changedPromises: null,
  evidence: null,
};

/** `warn` mode turns every error into a warning. */
export const underMode = ({ mode }: Policy, findings: Finding[]): Finding[] =>
  mode === 'warn'
    ? findings.map((finding) => (finding.severity === 'error' ? { ...finding, severity: 'warning' } : finding))
    : findings;

export const describeFaults = (faults: readonly Fault[], root: string): string =>
  faults
    .slice(0, 20)
    .map(({ path, line, column, cause }) => `${root}${path}:${line}:${column} ${cause}`)
    .join('; ');

/** The base's faults, unless the change is project-level and so may repair them. */
export const unrepairedFaults = ({ comparison: { situation }, isProject }: Facts): Fault[] =>
  !isProject && (situation.kind === 'repair' || situation.kind === 'removal') ? situation.faults : [];

export function factsOf(
  comparison: Comparison,
  rawDeclaration: RawDeclaration | null,
  pullRequest: PullRequestFacts | null,
): Facts {
  const { declaration, problems } = rawDeclaration
    ? resolveDeclaration(rawDeclaration, knownModules(comparison))
    : { declaration: UNDECLARED, problems: [] };
  const { kind } = comparison.situation;
  const difference = kind === 'unreadable' ? NO_SPEC_DIFFERENCE : specDifference(comparison);
  const changes = withClaims(comparison, difference.concepts);
  return {
    comparison,
    policy: comparison.base.project.policy,
    declaration,
    stated: rawDeclaration?.fields ?? {},
    declared: new Set(declaration.modules),
    isDeclared: rawDeclaration !== null && declares(rawDeclaration.fields),
    isProject: kind === 'adoption' || declaration.taskTypes.includes('project'),
    problems,
    changes,
    changedModules: sortedUnique(changes.flatMap(({ modules }) => modules)),
    specDifference: difference,
    pullRequest,
  };
}

/** The findings of every rule but the structure rules. */
export function changeFindings(facts: Facts): Finding[] {
  const judged: Case = { ...facts, refusals: refusalsOf(facts) };
  return CHANGE_RULES.flatMap((rule) => rule.check(judged).map((details) => findingOf(rule, details)));
}

function findingsOf(facts: Facts): Finding[] {
  const findings = changeFindings(facts);
  const refused = new Set(findings.filter(({ rule }) => rule.startsWith('write.')).map(({ place }) => place?.path));
  const structure = introducedFindings(facts).filter(
    ({ rule, place }) => rule !== bindsUnbound.id || !refused.has(place?.path),
  );
  return [...findings, ...structure];
}

export function judge(
  comparison: Comparison,
  given: RawDeclaration | null,
  pullRequest: PullRequestFacts | null = null,
): Verdict {
  const rawDeclaration = given && Object.keys(given.fields).some((key) => key !== 'evidence') ? given : null;
  const facts = factsOf(comparison, given, pullRequest);
  const { situation, root } = comparison;
  if (situation.kind === 'unreadable') {
    return {
      status: 'blocked',
      findings: unreadableFindings(situation.faults),
      facts,
      rawDeclaration,
      impact: [],
      byPromise: new Map(),
    };
  }
  const faults = unrepairedFaults(facts);
  if (faults.length > 0) {
    throw new Failure(
      'base-unreadable',
      `The base's declarations cannot be read: ${describeFaults(faults, root)}. Repair them in a change that declares "Task-Type: project" (locally, \`writeset declare --task-type project\`).`,
    );
  }
  const findings = underMode(facts.policy, findingsOf(facts));
  return { status: statusOf(findings), findings, facts, rawDeclaration, ...impactOf(facts) };
}
