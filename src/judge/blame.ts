// Which findings of a branch someone answers for, who found it in an earlier state and wrote some paths.
import { sameJson } from '../model/json-value.js';
import type { Facts } from './facts.js';
import type { Finding } from './finding.js';
import type { Verdict } from './judge.js';
import { glossaryOwner } from './rules/write.js';
import { withNewFaults } from './structure.js';

const conceptIn = ({ comparison }: Facts, id = ''): unknown => comparison.head.specs?.concepts.get(id)?.json;

/** A second write where there was a stray one already gives the same finding, and is a fault of its own. */
function isWrittenAgain(finding: Finding, now: Facts, earlier: Facts, written: ReadonlySet<string>): boolean {
  const { kind, rule, place, subject, modules = [] } = finding;
  if (kind !== 'write') return false;
  if (rule === glossaryOwner.id) return !sameJson(conceptIn(now, subject), conceptIn(earlier, subject));
  if (place) return written.has(place.path);
  return now.changes.some(
    (claimed) => written.has(claimed.change.path) && claimed.modules.some((module) => modules.includes(module)),
  );
}

/** `written` are the paths that differ between the heads of the two verdicts, from the project root. */
export function findingsSince(earlier: Verdict, now: Verdict, written: ReadonlySet<string>): Finding[] {
  // A stale record turns from a warning into an error once its block is edited.
  const old = earlier.findings.filter(({ severity }) => severity === 'error');
  const introduced = new Set(withNewFaults(now.findings, old));
  return now.findings.filter(
    (finding) => introduced.has(finding) || isWrittenAgain(finding, now.facts, earlier.facts, written),
  );
}
