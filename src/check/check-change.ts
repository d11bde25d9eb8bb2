// The pipeline. Every surface chooses a source and calls this: source → read → judge → report.

import type { RawDeclaration } from '../declaration/declaration.js';
import type { ResolvedDeclaration } from '../declaration/resolve.js';
import { resolveDeclaration } from '../declaration/resolve.js';
import type { Comparison } from '../judge/comparison.js';
import { knownModules } from '../judge/comparison.js';
import type { Verdict } from '../judge/judge.js';
import type { ChangeRule } from '../judge/rule.js';
import type { Step } from '../judge/step.js';
import { lazy, unique } from '../model/collections.js';
import type { Depth, TreePair } from '../read/comparison.js';
import { readComparison, readContents } from '../read/comparison.js';
import { readTestChange } from '../read/verifications.js';
import type { FixContext } from '../report/fixes/context.js';
import type { Report } from '../report/report.js';
import type { ChangeSource } from '../sources/source.js';

export interface PipelineOptions {
  depth?: Depth;
  /** Judges only this part of the change, and only by the rules about its boundary. */
  step?: Step;
  /** In place of the usual change rules, to try one out. */
  rules?: readonly ChangeRule[];
}

export interface CheckResult extends Verdict {
  trees: TreePair;
  /** These two read more, so a hook that passes never asks for them. */
  fixContext(): Promise<FixContext>;
  report(): Promise<Report>;
}

/** Checks a declaration against the Modules that it may name. */
export async function resolveFor(
  source: ChangeSource,
  comparison: Comparison,
  raw: RawDeclaration,
): Promise<ResolvedDeclaration> {
  const known = knownModules(comparison);
  const resolved = resolveDeclaration(raw, known);
  if (resolved.problems.length === 0 || !source.laterModules) return resolved;
  return resolveDeclaration(raw, new Set([...known, ...(await source.laterModules())]));
}

export async function checkChange(
  source: ChangeSource,
  { depth, step, rules }: PipelineOptions = {},
): Promise<CheckResult> {
  const pending = source.trees();
  // Imported here, so that the rules load while Git is finding the changes.
  const [trees, comparison, { factsOf, hopelessPaths, judge, rulesFor }] = await Promise.all([
    pending,
    pending.then((pair) => readComparison(pair, depth)),
    import('../judge/judge.js'),
  ]);

  const raw = await source.declaration(comparison);

  const applied = rules ?? rulesFor(step);
  const known = factsOf(comparison, raw && (await resolveFor(source, comparison, raw)), source.agentSign);
  const pullRequest = (await source.pullRequest?.(known)) ?? null;
  const unread = rules ? new Set<string>() : hopelessPaths({ ...known, pullRequest });
  const content = await readContents(trees, unique(applied.flatMap((rule) => rule.readsContent?.(known) ?? [])));
  const depending = (
    comparison.situation.kind === 'change' ? applied.flatMap((rule) => rule.readsDependencies?.(known) ?? []) : []
  ).filter(({ path }) => !unread.has(path));
  const dependencyChange =
    depending.length > 0
      ? await (await import('../read/dependencies.js')).readDependencyChange(trees, unique(depending))
      : known.dependencyChange;
  const testChange = applied.some((rule) => rule.readsTests)
    ? await readTestChange(trees, known, unread)
    : known.testChange;
  const mayBeStale = comparison.situation.kind === 'change' && known.changedModules.length > 0;
  const baseProgress =
    source.catchUp && mayBeStale && applied.some((rule) => rule.readsBaseProgress)
      ? await (await import('../read/catch-up.js')).readBaseProgress(trees, comparison, source.catchUp)
      : null;
  const verdict = judge({ ...known, content, dependencyChange, testChange, baseProgress, pullRequest }, applied, step);

  const fixContext = lazy(() => source.fixContext(verdict));
  const report = async (): Promise<Report> =>
    (await import('./reports.js')).changeReport(trees, verdict, await fixContext());
  return { ...verdict, trees, fixContext, report };
}
