// Every rule, in the order that its findings are reported.
import type { RuleKind } from '../finding.js';
import type { ChangeRule, Rule, StructureRule } from '../rule.js';
import { bindsDisjoint, bindsExists, bindsInstalled, bindsNoSpec } from './bindings.js';
import { contractFence, contractUnversioned, participatesComplementary, participatesVersion } from './contracts.js';
import {
  declarationInvalid,
  declarationMissing,
  declarationTooWide,
  declarationUnread,
  declarationUnused,
} from './declaration.js';
import { documentEntry, documentPair, nodeId, ownsUnique } from './documents.js';
import { conceptRetired, glossaryDeclared, glossarySchema, termLink } from './glossary.js';
import { grantRefused } from './grant.js';
import { usesMissing } from './imports.js';
import { linkBroken, nodeMeaning, relationMeaning, reliesOnLinked } from './links.js';
import { externalExists, externalNoOverlap, includesBound } from './material.js';
import {
  changeRootTwin,
  changeUnmerged,
  policyBackslash,
  policyUnknownModule,
  projectUnreadable,
  registryMirror,
} from './project.js';
import { promiseUnchanged, promiseUndeclared, reliesOnOwned } from './promises.js';
import { contextReconciled, relationEndpoints } from './references.js';
import { containsAcyclic, containsSingleParent, usesNoSelf, usesUnique } from './relations.js';
import { approvalRequired, evidenceMissing } from './review.js';
import { contextStale } from './stale.js';
import { documentSchema, requirementStatement, scenarioSteps } from './typos.js';
import { bindsUnbound, writeUnbound } from './unbound.js';
import { verifiesResolves } from './verifies.js';
import {
  glossaryOwner,
  registryWrite,
  writeOnlyPaths,
  writeProtected,
  writeShared,
  writeTaskType,
  writeUndeclared,
} from './write.js';

export const CHANGE_RULES: readonly ChangeRule[] = [
  declarationInvalid,
  declarationMissing,
  declarationTooWide,
  declarationUnread,
  registryWrite,
  writeProtected,
  writeUnbound,
  writeUndeclared,
  writeShared,
  writeTaskType,
  writeOnlyPaths,
  glossaryOwner,
  promiseUndeclared,
  promiseUnchanged,
  conceptRetired,
  contractUnversioned,
  usesMissing,
  verifiesResolves,
  evidenceMissing,
  approvalRequired,
  declarationUnused,
  changeRootTwin,
  changeUnmerged,
  contextStale,
];

export const STRUCTURE_RULES: readonly StructureRule[] = [
  registryMirror,
  documentPair,
  documentEntry,
  documentSchema,
  ownsUnique,
  nodeId,
  requirementStatement,
  scenarioSteps,
  relationEndpoints,
  containsAcyclic,
  containsSingleParent,
  usesNoSelf,
  usesUnique,
  reliesOnOwned,
  reliesOnLinked,
  contextReconciled,
  participatesVersion,
  participatesComplementary,
  contractFence,
  glossaryDeclared,
  glossarySchema,
  termLink,
  linkBroken,
  nodeMeaning,
  relationMeaning,
  bindsExists,
  bindsDisjoint,
  bindsNoSpec,
  bindsInstalled,
  bindsUnbound,
  externalExists,
  externalNoOverlap,
  includesBound,
  policyUnknownModule,
  policyBackslash,
];

export const RULES: readonly Rule[] = [projectUnreadable, ...CHANGE_RULES, ...STRUCTURE_RULES, grantRefused];

const KINDS = new Map(RULES.map(({ id, kind }) => [id, kind]));

/** The kind of a reported finding, which names only its rule. */
export const kindOf = ({ rule }: { rule: string }): RuleKind | undefined => KINDS.get(rule);
