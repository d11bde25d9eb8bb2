// Every rule, in the order that its findings are reported.
import type { ChangeRule, Rule, StructureRule } from '../rule.js';
import { approvalRequired } from './approval-required.js';
import { bindsDisjoint } from './binds-disjoint.js';
import { bindsExists } from './binds-exists.js';
import { bindsInstalled } from './binds-installed.js';
import { bindsNoSpec } from './binds-no-spec.js';
import { bindsUnbound } from './binds-unbound.js';
import { changeUnmerged } from './change-unmerged.js';
import { conceptRetired } from './concept-retired.js';
import { containsAcyclic } from './contains-acyclic.js';
import { containsSingleParent } from './contains-single-parent.js';
import { contractFence } from './contract-fence.js';
import { contractUnversioned } from './contract-unversioned.js';
import { declarationInvalid } from './declaration-invalid.js';
import { declarationMissing } from './declaration-missing.js';
import { declarationTooWide } from './declaration-too-wide.js';
import { declarationUnused } from './declaration-unused.js';
import { documentEntry } from './document-entry.js';
import { documentPair } from './document-pair.js';
import { evidenceMissing } from './evidence-missing.js';
import { externalExists } from './external-exists.js';
import { externalNoOverlap } from './external-no-overlap.js';
import { glossaryDeclared } from './glossary-declared.js';
import { glossaryOwner } from './glossary-owner.js';
import { glossarySchema } from './glossary-schema.js';
import { grantRefused } from './grant-refused.js';
import { nodeId } from './node-id.js';
import { ownsUnique } from './owns-unique.js';
import { participatesComplementary } from './participates-complementary.js';
import { participatesVersion } from './participates-version.js';
import { policyUnknownModule } from './policy-unknown-module.js';
import { projectUnreadable } from './project-unreadable.js';
import { promiseUnchanged } from './promise-unchanged.js';
import { promiseUndeclared } from './promise-undeclared.js';
import { registryMirror } from './registry-mirror.js';
import { registryWrite } from './registry-write.js';
import { relationEndpoints } from './relation-endpoints.js';
import { reliesOnOwned } from './relies-on-owned.js';
import { termLink } from './term-link.js';
import { usesNoSelf } from './uses-no-self.js';
import { usesUnique } from './uses-unique.js';
import { writeOnlyPaths } from './write-only-paths.js';
import { writeProtected } from './write-protected.js';
import { writeShared } from './write-shared.js';
import { writeTaskType } from './write-task-type.js';
import { writeUnbound } from './write-unbound.js';
import { writeUndeclared } from './write-undeclared.js';

export const CHANGE_RULES: readonly ChangeRule[] = [
  declarationInvalid,
  declarationMissing,
  declarationTooWide,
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
  evidenceMissing,
  approvalRequired,
  declarationUnused,
  changeUnmerged,
];

export const STRUCTURE_RULES: readonly StructureRule[] = [
  registryMirror,
  documentPair,
  documentEntry,
  ownsUnique,
  nodeId,
  relationEndpoints,
  containsAcyclic,
  containsSingleParent,
  usesNoSelf,
  usesUnique,
  reliesOnOwned,
  participatesVersion,
  participatesComplementary,
  contractFence,
  glossaryDeclared,
  glossarySchema,
  termLink,
  bindsExists,
  bindsDisjoint,
  bindsNoSpec,
  bindsInstalled,
  bindsUnbound,
  externalExists,
  externalNoOverlap,
  policyUnknownModule,
];

export const RULES: readonly Rule[] = [projectUnreadable, ...CHANGE_RULES, ...STRUCTURE_RULES, grantRefused];
