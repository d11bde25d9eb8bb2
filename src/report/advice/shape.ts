// Advice on how the project is divided: Modules that are really one, and a Module that is really several.
import { addTo, sortedUnique, unique } from '../../model/collections.js';
import { fullName, shortName } from '../../model/identity.js';
import { firstFree, namesForDirectory, slugOf } from '../../model/naming.js';
import { directoriesOf, isDirectory, pathFault } from '../../model/paths.js';
import { isQuiet, modulePolicy } from '../../model/policy.js';
import { listed, names, percentage } from '../../model/words.js';
import type { Advice } from '../audit.js';
import { commandFor } from '../fixes/context.js';
import { byPeople, type Evidence, type Replayed, ranked, typedPath } from './evidence.js';

const NEARLY_ALWAYS = 0.8;
const MOST_COMMITS = 0.5;
/** Fewer commits show no habit, nor does a smaller share of a long history. */
const FEWEST_COMMITS = 3;
const SMALLEST_SHARE = 0.02;
/** A commit that writes more Modules is a sweep, such as a release, and says nothing of any two. */
const WIDEST_COMMIT = 8;
const SMALLEST_PART = 0.1;
const MOST_PARTS = 3;

const freeName = ({ project }: Evidence, wished: readonly string[], taken: readonly string[] = []): string =>
  firstFree(wished, (name) => project.modules.has(fullName(name)) || taken.includes(name));

/** Groups in which each Module nearly always changes with the first, and the first with it. */
function coupledGroups(commits: readonly Replayed[], isMergeable: (module: string) => boolean): string[][] {
  const byModule = new Map(ranked(commits, ({ modules }) => modules.filter(isMergeable)));
  const fewest = Math.max(FEWEST_COMMITS, commits.length * SMALLEST_SHARE);
  const groups = new Map<string, string[]>();
  const grouped = new Set<string>();
  for (const [first, own] of byModule) {
    if (grouped.has(first)) continue;
    for (const [other, together] of ranked(own, ({ modules }) => modules.filter(isMergeable))) {
      const busier = Math.max(own.length, byModule.get(other)?.length ?? 0);
      if (grouped.has(other) || together.length < Math.max(fewest, busier * NEARLY_ALWAYS)) continue;
      addTo(groups, first, other);
    }
    const group = groups.get(first) ?? [];
    if (group.length > 1) for (const module of group) grouped.add(module);
  }
  return [...groups.values()].filter((group) => group.length > 1).map(sortedUnique);
}

function coupledAdvice(evidence: Evidence): Advice[] {
  const { project, fixContext, existing } = evidence;
  const commits = byPeople(evidence).filter(({ modules }) => modules.length <= WIDEST_COMMIT);
  // A merger would drop a Module's risk, the root Module has to stay, and `new module` takes only directories.
  const isMergeable = (module: string): boolean =>
    module !== project.outline.rootModule &&
    project.entriesOf(module).every(({ entry }) => isDirectory(entry)) &&
    (modulePolicy(project.policy, module)?.risk ?? 'low') === 'low';
  return coupledGroups(commits, isMergeable).map((modules) => {
    const counts = commits.map((commit) => modules.filter((module) => commit.modules.includes(module)).length);
    const [together, any] = [counts.filter((count) => count === modules.length), counts.filter((count) => count > 0)];
    const entries = modules.flatMap((module) => project.entriesOf(module).map(({ entry }) => entry));
    const paths = entries.filter((entry) => existing.has(entry)).map((entry) => typedPath(evidence, entry));
    const name = freeName(evidence, [slugOf(modules.slice(0, 2).map(shortName).join('-'))]);
    return {
      kind: 'coupled',
      modules,
      text: `${names(modules)} changed together in ${together.length} of the ${any.length} commits that changed any of them. As one Module, they would need one name.`,
      commands: [
        commandFor(fixContext, ['new', 'module', name, ...paths]),
        commandFor(fixContext, ['init', '--update']),
      ],
      policy: null,
    };
  });
}

/** The busiest parts of a Module: its outermost directories that each take a fair share of its commits, but not all. */
function busiestParts(evidence: Evidence, module: string, commits: readonly Replayed[]): [string, Replayed[]][] {
  const { project, existing } = evidence;
  const written = ({ code }: Replayed): string[] =>
    code.flatMap(({ path, modules }) => (modules.includes(module) && !isQuiet(project.policy, path) ? path : []));
  const isPart = (directory: string): boolean =>
    existing.has(directory) &&
    pathFault(directory) === null &&
    project.bindings.exactly(directory).length === 0 &&
    project.bindings.below(directory).length === 0 &&
    project.bindingsOf(`${directory}any`).some((holding) => holding.module === module);
  const directories = ranked(commits, (commit) => written(commit).flatMap(directoriesOf)).filter(
    ([directory, own]) => own.length >= commits.length * SMALLEST_PART && isPart(directory),
  );
  const inAnyPart = unique(directories.flatMap(([, own]) => own)).length;
  // A directory such as `src/` is the Module itself under another name.
  const smaller = directories.filter(([, own]) => own.length < inAnyPart * NEARLY_ALWAYS);
  const outermost = smaller.filter(([path]) => !smaller.some(([other]) => other !== path && path.startsWith(other)));
  return outermost.slice(0, MOST_PARTS);
}

function dominantAdvice(evidence: Evidence): Advice[] {
  const commits = byPeople(evidence).filter(({ modules }) => modules.length > 0);
  const [[module, own] = ['', []]] = ranked(commits, ({ modules }) => modules);
  if (own.length < FEWEST_COMMITS || own.length <= commits.length * MOST_COMMITS) return [];
  const parts = busiestParts(evidence, module, own);
  const taken: string[] = [];
  const commands = parts.map(([path]) => {
    taken.push(freeName(evidence, namesForDirectory(path), taken));
    return commandFor(evidence.fixContext, ['new', 'module', ...taken.slice(-1), typedPath(evidence, path)]);
  });
  const busiest = listed(parts.map(([path, some]) => `${evidence.root}${path} (${some.length})`));
  const seen = `${shortName(module)} is in ${own.length} of the ${commits.length} commits by people that write a Module (${percentage(own.length, commits.length)}), so declaring it bounds little.`;
  const text =
    parts.length > 0
      ? `${seen} Its busiest parts could be Modules of their own: ${busiest}.`
      : `${seen} No directory of it stands out, so choose a part yourself, and give it a Module with \`writeset new module NAME DIR\`.`;
  return [{ kind: 'dominant', modules: [module], text, commands, policy: null }];
}

/** A Module that is to be joined with another is not also to be divided. */
export function shapeAdvice(evidence: Evidence): Advice[] {
  const coupled = coupledAdvice(evidence);
  const isJoined = (module: string): boolean => coupled.some(({ modules }) => modules.includes(module));
  return [...dominantAdvice(evidence).filter(({ modules }) => !modules.some(isJoined)), ...coupled];
}
