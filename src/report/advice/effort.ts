// Advice that spares authors a line, or a trip to an operator.
import { literalGlob } from '../../model/formats/globs.js';
import { counted, listed, percentage } from '../../model/words.js';
import type { Advice } from '../audit.js';
import { commandFor } from '../fixes/context.js';
import { byPeople, type Evidence, policyLines, ranked } from './evidence.js';

const MOST_PATHS = 5;

export function implicitAdvice(evidence: Evidence): Advice[] {
  const { implicit } = evidence.project.policy;
  const declaring = byPeople(evidence).filter(({ needs }) => needs === 'declaration');
  const savedBy = (most: number): number =>
    declaring.filter(({ modules }) => modules.length > implicit && modules.length <= most).length;
  const most = [implicit + 1, implicit + 2].find((candidate) => savedBy(candidate) > 0);
  if (most === undefined) return [];
  const further = savedBy(most + 1) > savedBy(most) ? `, and ${most + 1} would save ${savedBy(most + 1)}` : '';
  const text = `"implicit": ${most} would save ${savedBy(most)} of the ${counted(declaring.length, 'declaration')} that people would have written (${percentage(savedBy(most), declaring.length)})${further}. The price is that a change to the wrong ${most === 1 ? 'Module' : 'Modules'} alone passes too.`;
  return [{ kind: 'implicit', modules: [], text, commands: [], policy: `"implicit": ${most}` }];
}

export function upkeepAdvice({ replayed, project, root, fixContext }: Evidence): Advice[] {
  const pathsBy = (key: 'unbound' | 'protected'): string[] =>
    ranked(replayed, (commit) => commit[key]).map(([path]) => path);
  const shown = (paths: readonly string[]): string =>
    listed(
      paths.map((path) => root + path),
      MOST_PATHS,
    );
  const [unbound, generated] = [pathsBy('unbound'), pathsBy('protected').filter((path) => project.isGenerated(path))];
  const toBind: Advice = {
    kind: 'upkeep',
    modules: [],
    text: `Commits wrote files that have no Module: ${shown(unbound)}. Give them one.`,
    commands: [commandFor(fixContext, ['init', '--update'])],
    policy: null,
  };
  const toOpen: Advice = {
    kind: 'upkeep',
    modules: [],
    text: `Commits wrote generated files, which takes a project-level change: ${shown(generated)}. Open those that any change may regenerate.`,
    commands: [],
    policy: policyLines(
      'open',
      '[]',
      generated.slice(0, MOST_PATHS).map((path) => JSON.stringify(literalGlob(path))),
    ),
  };
  return [...(unbound.length > 0 ? [toBind] : []), ...(generated.length > 0 ? [toOpen] : [])];
}
