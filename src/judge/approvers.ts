// What needs an approval, and who may give it.
import { modulePolicy, type Policy } from '../model/policy.js';
import type { Facts } from './case.js';
import { isUser, type Named, parseName } from './people.js';
import { reviewersOf } from './reviewers.js';

/** A Module of risk `high`, or null for a project-level change as a whole. */
export type Subject = string | null;

export type Approver = Named | { kind: 'admins'; name: string };

/** The approvers whose members only GitHub knows. */
export type Group = Extract<Approver, { kind: 'team' | 'admins' }>;

export type Membership = 'member' | 'outsider' | 'unverified';

/** By login, then by the group's name. */
export type Memberships = ReadonlyMap<string, ReadonlyMap<string, Membership>>;

export function approvalSubjects({ comparison, policy, isProject, changedModules }: Facts): Subject[] {
  if (['adoption', 'unreadable'].includes(comparison.situation.kind)) return [];
  const risky = changedModules.filter((module) => modulePolicy(policy, module)?.risk === 'high');
  return isProject ? [null, ...risky] : risky;
}

export const operatorsOf = ({ operators }: Policy): Approver[] =>
  operators?.map(parseName) ?? [{ kind: 'admins', name: 'a repository admin' }];

export const approversOf = ({ comparison, policy }: Facts, subject: Subject): Approver[] => [
  ...(subject === null ? [] : reviewersOf(comparison, subject).map(parseName)),
  ...operatorsOf(policy),
];

/** The groups that decide whether someone is among some approvers: none, for one who is named outright. */
export const decidingGroups = (approvers: readonly Approver[], login: string): Group[] =>
  approvers.some((approver) => isUser(approver, login))
    ? []
    : approvers.filter((approver) => approver.kind === 'team' || approver.kind === 'admins');

export interface Authority {
  mayApprove: boolean;
  /** The groups that might have given it. */
  unverified: Group[];
}

export function authorityOf(approvers: readonly Approver[], login: string, memberships: Memberships): Authority {
  const groups = decidingGroups(approvers, login);
  const membership = ({ name }: Group): Membership => memberships.get(login)?.get(name) ?? 'unverified';
  return {
    mayApprove:
      approvers.some((approver) => isUser(approver, login)) || groups.some((group) => membership(group) === 'member'),
    unverified: groups.filter((group) => membership(group) === 'unverified'),
  };
}
