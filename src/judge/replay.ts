// What a commit from history would have cost its author, from the verdict that it gets with no declaration.

import { needsOperator } from '../declaration/declaration.js';
import { unique } from '../model/collections.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { approvalScopes } from './approval/approvers.js';
import type { Facts } from './facts.js';
import type { Finding } from './finding.js';
import type { Verdict } from './judge.js';
import { botsCanAllow, refusalsOf } from './ownership/write-table.js';
import type { ChangeRule } from './rule.js';
import { declarationMissing } from './rules/declaration.js';
import { evidenceMissing } from './rules/review.js';
import { writeUnbound } from './rules/unbound.js';
import { writeProtected } from './rules/write.js';

/** What a commit's author would have had to do to pass the gate. */
export type Need = 'nothing' | 'declaration' | 'upkeep';

const CLEARED_BY_A_LINE = [declarationMissing, evidenceMissing];

/** The others judge a declaration's own words, or a tree's structure, and history has neither on today's map. */
export const REPLAY_RULES: readonly ChangeRule[] = [...CLEARED_BY_A_LINE, writeUnbound, writeProtected];

/** Paths are from the project root. */
export interface Cost {
  needs: Need;
  modules: string[];
  approval: boolean;
  /** The paths that no declaration of Modules would have let through: those with no owner, and the protected. */
  unbound: string[];
  protected: string[];
  /** Paths with no owner that no longer exist. */
  gone: string[];
  /** Today's entries that it created or deleted. */
  entries: string[];
  /** The code that it wrote, and the part of that which an entry of `bots` could allow. */
  code: { path: string; modules: string[] }[];
  allowable: string[];
}

/** What the verdict does not tell. */
export interface Circumstances {
  exists(path: string): boolean;
  registry: 'adoption' | 'composition' | null;
  /** Those that the commit created or emptied. */
  directories: readonly string[];
}

const FREE: Cost = {
  needs: 'nothing',
  modules: [],
  approval: false,
  unbound: [],
  protected: [],
  gone: [],
  entries: [],
  code: [],
  allowable: [],
};

const pathsOf = (findings: readonly Finding[]): string[] => findings.flatMap(({ place }) => place?.path ?? []);

const asksForOperator = ({ remedies }: Finding): boolean =>
  remedies.some((remedy) => remedy.kind === 'declare' && remedy.fields.taskTypes?.some(needsOperator));

function entriesAmong({ comparison, changes }: Facts, directories: readonly string[]): string[] {
  const { project } = comparison.base;
  const files = changes.flatMap(({ change }) => (change.before && change.after ? [] : change.path));
  return [...directories, ...files].filter(
    (path) => project.bindings.exactly(path).length > 0 && !project.canBeLoose(path),
  );
}

export function replayedCost({ findings, facts }: Verdict, { exists, registry, directories }: Circumstances): Cost {
  if (registry === 'adoption') return FREE;
  const { changedModules, policy, changes } = facts;
  const isUnbound = ({ rule }: Finding): boolean => rule === writeUnbound.id;
  const isGone = (finding: Finding): boolean => isUnbound(finding) && !pathsOf([finding]).some(exists);
  const needsLine = ({ rule }: Finding): boolean => CLEARED_BY_A_LINE.some(({ id }) => id === rule);
  const obstacles = findings.filter((finding) => !needsLine(finding) && !isGone(finding));
  const lacksLine = findings.some(needsLine);
  const isProjectLevel =
    registry === 'composition' || (lacksLine && changedModules.length > (policy.maxModules ?? Infinity));
  return {
    needs: obstacles.length > 0 || isProjectLevel ? 'upkeep' : lacksLine ? 'declaration' : 'nothing',
    modules: [...changedModules],
    approval: isProjectLevel || obstacles.some(asksForOperator) || approvalScopes(facts).length > 0,
    unbound: pathsOf(obstacles.filter(isUnbound)),
    protected: unique([
      ...(registry === 'composition' ? [REGISTRY_PATH] : []),
      ...pathsOf(obstacles.filter((finding) => !isUnbound(finding))),
    ]),
    gone: pathsOf(findings.filter(isGone)),
    entries: entriesAmong(facts, directories),
    code: changes.flatMap(({ role, change, modules }) => (role === 'file' ? { path: change.path, modules } : [])),
    allowable: refusalsOf(facts)
      .filter(botsCanAllow)
      .map(({ claimed }) => claimed.change.path),
  };
}
