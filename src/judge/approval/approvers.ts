// What needs an approval, and who may give it.

import type { CodeOwners } from '../../model/formats/codeowners.js';
import { isUser, type Named, parseName } from '../../model/people.js';
import { modulePolicy, type Policy } from '../../model/policy.js';
import type { Facts } from '../facts.js';
import { reviewersOf } from '../impact/reviewers.js';
import type { ApprovalScope, Membership, Memberships } from './reviews.js';

export type Approver = Named | { kind: 'admins'; name: string };

/** The approvers whose members only GitHub knows. */
export type ApproverGroup = Extract<Approver, { kind: 'team' | 'admins' }>;

export function approvalScopes({ comparison, policy, isProject, changedModules }: Facts): ApprovalScope[] {
  if (['adoption', 'unreadable'].includes(comparison.situation.kind)) return [];
  const risky = changedModules.filter((module) => modulePolicy(policy, module)?.risk === 'high');
  return isProject ? [null, ...risky] : risky;
}

export const operatorsOf = ({ operators }: Policy): Approver[] =>
  operators?.map(parseName) ?? [{ kind: 'admins', name: 'a repository admin' }];

export const approversOf = (
  { comparison, policy }: Facts,
  codeOwners: CodeOwners,
  scope: ApprovalScope,
): Approver[] => [
  ...(scope === null ? [] : reviewersOf(comparison, codeOwners, scope).map(parseName)),
  ...operatorsOf(policy),
];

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
