// What needs an approval, and who may give it.

import type { CodeOwners } from '../../model/formats/codeowners.js';
import { isUser, type Named, parseName } from '../../model/people.js';
import { modulePolicy, type Policy } from '../../model/policy.js';
import type { Facts } from '../facts.js';
import { reviewSharesOf } from '../impact/reviewers.js';
import { isComposed } from '../ownership/compose.js';
import { type ApprovalScope, COMPOSITION, isModuleScope, type Membership, type Memberships } from './reviews.js';

export type Approver = Named | { kind: 'admins'; name: string };

/** The approvers whose members only GitHub knows. */
export type ApproverGroup = Extract<Approver, { kind: 'team' | 'admins' }>;

export function approvalScopes(facts: Facts): ApprovalScope[] {
  const { comparison, policy, isProject, isCompose, changes, changedModules } = facts;
  if (['adoption', 'unreadable'].includes(comparison.situation.kind)) return [];
  const risky = changedModules.filter((module) => modulePolicy(policy, module)?.risk === 'high');
  if (isProject) return [null, ...risky];
  return isCompose && changes.some((claimed) => isComposed(comparison, claimed)) ? [COMPOSITION, ...risky] : risky;
}

export const operatorsOf = ({ operators }: Policy): Approver[] =>
  operators?.map(parseName) ?? [{ kind: 'admins', name: 'a repository admin' }];

/** One approval that a change needs, from any of its approvers. */
export interface ApprovalNeed {
  /** The owners and the operators. */
  approvers: Approver[];
  owners: Approver[];
  /** The paths that CODEOWNERS gives the owners, or null where they answer for the whole scope. */
  paths: string[] | null;
}

export function approvalNeeds(facts: Facts, codeOwners: CodeOwners): Map<ApprovalScope, ApprovalNeed[]> {
  const { comparison, changes, policy } = facts;
  const scopes = new Set(approvalScopes(facts));
  const risky = changes.filter(({ modules }) => modules.some((module) => scopes.has(module)));
  const shares = reviewSharesOf(comparison, codeOwners, risky);
  const operators = operatorsOf(policy);
  const needsOf = (module: string): ApprovalNeed[] =>
    (shares.get(module) ?? []).map(({ reviewers, paths }) => ({
      approvers: [...reviewers.map(parseName), ...operators],
      owners: reviewers.map(parseName),
      paths: modulePolicy(policy, module)?.reviewers ? null : paths,
    }));
  return new Map(
    [...scopes].map((scope) => [
      scope,
      isModuleScope(scope) ? needsOf(scope) : [{ approvers: operators, owners: [], paths: null }],
    ]),
  );
}

/** The groups that decide whether someone is among some approvers: none, for one who is named outright. */
export const decidingGroups = (approvers: readonly Approver[], login: string): ApproverGroup[] =>
  approvers.some((approver) => isUser(approver, login))
    ? []
    : approvers.filter((approver) => approver.kind === 'team' || approver.kind === 'admins');

export interface Authority {
  mayApprove: boolean;
  /** The groups that might have given it. */
  unverified: ApproverGroup[];
}

export function authorityOf(approvers: readonly Approver[], login: string, memberships: Memberships): Authority {
  const groups = decidingGroups(approvers, login);
  const membership = ({ name }: ApproverGroup): Membership => memberships.get(login)?.get(name) ?? 'unverified';
  return {
    mayApprove:
      approvers.some((approver) => isUser(approver, login)) || groups.some((group) => membership(group) === 'member'),
    unverified: groups.filter((group) => membership(group) === 'unverified'),
  };
}
