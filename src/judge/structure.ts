import { groupBy, lazy } from '../model/collections.js';
import { sameJson } from '../model/json-value.js';
import type { Concept } from '../model/spec-files.js';
import { type Comparison, type Side, type Snapshot, specsOf } from './comparison.js';
import type { Facts } from './facts.js';
import type { Finding, FindingDetails } from './finding.js';
import { narrowed } from './focus.js';
import { changedParts } from './needs.js';
import type { StructureRule } from './rule.js';
import { findingOf } from './rule.js';
import { STRUCTURE_RULES } from './rules/index.js';
import { registryMirror } from './rules/project.js';

export const inspectWith = (rule: StructureRule, snapshot: Snapshot): Finding[] =>
  rule.inspect(snapshot).map((details) => findingOf(rule, details));

/** Every structure finding of a tree that was loaded whole. */
export const allStructureFindings = (snapshot: Snapshot): Finding[] =>
  STRUCTURE_RULES.flatMap((rule) => inspectWith(rule, snapshot));

/**
 * The findings with a fault that the old ones lack. They are counted, so one old fault excuses only itself.
 * A fault may go from one of the `moved` files to another, and stay old.
 */
export function withNewFaults(
  findings: readonly Finding[],
  old: readonly Finding[],
  moved: ReadonlySet<string> = new Set(),
): Finding[] {
  const keysOf = ({ rule, place, subject, faults = [''] }: Finding): string[] =>
    faults.map((fault) => [rule, place && moved.has(place.path) ? '' : place?.path, subject, fault].join('\0'));
  const excuses = groupBy(old.flatMap(keysOf), (key) => key);
  return findings.filter((finding) => keysOf(finding).filter((key) => !excuses.get(key)?.pop()).length > 0);
}

/** A stale record is always reported, but blocks only the change that touches it or its block. */
function staleRecords({ base, head }: Comparison): FindingDetails[] {
  const untouched = (module = ''): boolean => {
    if (base.project === head.project) return true;
    const [before, after] = [specsOf(base).modules.get(module), specsOf(head).modules.get(module)];
    return (
      before?.mainDocument === after?.mainDocument &&
      sameJson(before?.mirror, after?.mirror) &&
      sameJson(before?.block.json, after?.block.json)
    );
  };
  return registryMirror
    .inspect(head)
    .map((details) => (untouched(details.subject) ? { ...details, severity: 'warning' } : details));
}

const tiesOf = (concept: Concept | undefined): unknown =>
  concept && [concept.owner, concept.explanation, concept.references];

/** The structure findings that the head has and the base does not, so that an old fault blocks nobody else. */
export function introducedFindings({ comparison, specDifference }: Facts): Finding[] {
  const { base, head, situation } = comparison;
  if (situation.kind === 'removal') return [];
  if (situation.kind === 'adoption') return allStructureFindings(head);
  if (situation.kind === 'repair')
    return allStructureFindings(head).map((finding) => ({ ...finding, severity: 'warning' }));
  const parts: Set<string> = changedParts(
    comparison.changes.map(({ path }) => path),
    base.project,
  );
  if (specDifference.concepts.some(({ before, after }) => !sameJson(tiesOf(before), tiesOf(after))))
    parts.add('concepts');
  const moved = lazy(
    () => new Set(comparison.changes.flatMap(({ path, before, after }) => (before && after ? [] : path))),
  );
  const newIn = (trees: Record<Side, Snapshot>, rule: StructureRule): Finding[] => {
    const findings = inspectWith(rule, trees.head);
    return findings.length > 0 ? withNewFaults(findings, inspectWith(rule, trees.base), moved()) : [];
  };
  const near = narrowed(comparison, specDifference.concepts);
  return STRUCTURE_RULES.flatMap((rule) => {
    if (rule === registryMirror) return staleRecords(comparison).map((details) => findingOf(rule, details));
    if (!parts.has('metadata') && !rule.reads.some((part) => part === 'listing' || parts.has(part))) return [];
    // A finding may name every Module that shares its fault, so what is reported comes from the whole trees.
    return near && newIn(near, rule).length === 0 ? [] : newIn(comparison, rule);
  });
}
