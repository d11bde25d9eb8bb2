import { fullName, nearest } from '../../model/identity.js';
import { POLICY_PATH } from '../../model/paths.js';
import { edit, type StructureRule } from '../rule.js';

export const policyUnknownModule: StructureRule = {
  id: 'policy.unknown-module',
  severity: 'warning',
  when: "A key of the policy's `modules` names no Module.",
  why: 'A mistyped key gives its risk and its reviewers to nobody.',
  fix: 'Correct the key, or remove it.',
  reads: [],
  inspect({ project: { policy, modules } }) {
    const known = new Set(policy.modules.length > 0 ? [...modules.keys()].map(fullName) : []);
    return policy.modules
      .filter(({ key }) => !known.has(fullName(key.toLowerCase())))
      .map(({ key }) => ({
        place: { path: POLICY_PATH, at: ['modules', key] },
        subject: key,
        message: `the policy names ${key}, which is not a Module, so its risk and reviewers apply to nothing`,
        remedies: [edit(`correct the key (the nearest is ${nearest(fullName(key), known) ?? 'none'}), or remove it`)],
      }));
  },
};
