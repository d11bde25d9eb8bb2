// What `init` does with imports: whether it reads them, and what it says where it could not.
import { languageOf } from '../../dependencies/imports/languages.js';
import type { Workspace } from '../../dependencies/workspace.js';
import { nearestBinders } from '../../judge/crossing.js';
import { groupBy, sortedUnique } from '../../model/collections.js';
import type { FoundDependencies } from '../../model/dependency.js';
import { POLICY_PATH } from '../../model/paths.js';
import { isQuiet } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import { counted } from '../../model/words.js';
import { boundFiles, readImports } from '../../read/dependencies.js';
import type { ProjectPlan } from '../plan.js';
import { unusedPartNotes } from '../uses.js';
import { type Origin, readOrigins } from './origin.js';

const MOST_FAULTS = 3;

/** Languages whose imports are not read, by their files' endings. */
const OTHER_LANGUAGES: readonly [name: string, ending: RegExp][] = [
  ['C or C++', /\.(?:c|cc|cpp|cxx|h|hpp)$/],
  ['C#', /\.cs$/],
  ['Clojure', /\.clj[sc]?$/],
  ['Dart', /\.dart$/],
  ['Elixir', /\.exs?$/],
  ['Erlang', /\.erl$/],
  ['F#', /\.fs$/],
  ['Haskell', /\.hs$/],
  ['Julia', /\.jl$/],
  ['Lua', /\.lua$/],
  ['Objective-C', /\.mm?$/],
  ['OCaml', /\.mli?$/],
  ['Perl', /\.p[lm]$/],
  ['PHP', /\.php$/],
  ['R', /\.R$/],
  ['Ruby', /\.rb$/],
  ['Rust', /\.rs$/],
  ['Scala', /\.scala$/],
  ['shell', /\.(?:ba|z)?sh$/],
  ['Swift', /\.swift$/],
  ['Terraform', /\.tf$/],
  ['Zig', /\.zig$/],
];

const languageNameOf = (path: string): string | undefined =>
  languageOf(path)?.name ?? OTHER_LANGUAGES.find(([, ending]) => ending.test(path))?.[0];

/** Whether the policy has `imports`, with whatever value. Without it, the edges come from the manifests alone. */
export const readsImports = async (plan: ProjectPlan): Promise<boolean> =>
  (await plan.read(POLICY_PATH)) !== null && 'imports' in (await plan.json(POLICY_PATH));

export async function importsOf(plan: ProjectPlan): Promise<FoundDependencies | null> {
  if (!(await readsImports(plan))) return null;
  return readImports(plan.tree, plan.root, await boundFiles(plan.tree, (await plan.project()).project));
}

/** So that an empty impact is never a surprise. */
function mainLanguageNotes(
  project: Project,
  code: readonly string[],
  workspace: Workspace,
  imports: FoundDependencies,
): string[] {
  const [[language, files] = []] = [...groupBy(code, languageNameOf)].sort(([, a], [, b]) => b.length - a.length);
  if (!files) return [];
  const modules = new Set(files.flatMap((path) => project.bindingsOf(path).map(({ module }) => module)));
  const isRead =
    imports.dependencies.some(({ from }) => languageNameOf(from) === language) ||
    workspace.dependencies.some(({ to }) => project.bindingsOf(to).some(({ module }) => modules.has(module)));
  if (isRead) return [];
  const cause = files.some(languageOf)
    ? 'none of its imports leads to a file of the project'
    : 'its imports are not read';
  return [
    `no dependency was found in ${language}, the main language here: ${cause}, and no manifest links its packages. Its impact follows only the edges that you record with \`writeset uses MODULE OTHER\``,
  ];
}

/** A manifest leads only to its package's Module, so in a language that is not read nothing leads to a part of it. */
function unlinkedPartNotes(project: Project, code: readonly string[], origins: ReadonlyMap<string, Origin>): string[] {
  const unread = code.filter((path) => !languageOf(path));
  const parts = sortedUnique(unread.flatMap((path) => nearestBinders(project, path))).flatMap((part) => {
    const directory = origins.get(part)?.directory;
    const around = directory === undefined ? [] : project.entriesAround(directory);
    return around.flatMap(({ module }) => (origins.get(module)?.package === undefined ? [] : [{ part, module }]));
  });
  return [...groupBy(parts, ({ module }) => module)].flatMap(([outer, group]) =>
    unusedPartNotes(
      project,
      outer,
      group.map(({ part }) => part),
    ),
  );
}

export async function importNotes(
  plan: ProjectPlan,
  workspace: Workspace,
  imports: FoundDependencies,
): Promise<string[]> {
  const { project } = await plan.project();
  const { policy } = project;
  const code = (await boundFiles(plan.tree, project)).filter((path) => languageNameOf(path) && !isQuiet(policy, path));
  // Fixtures are often broken on purpose.
  const faults = imports.faults.filter(({ path }) => !isQuiet(policy, path));
  const rest = faults.length - MOST_FAULTS;
  return [
    ...mainLanguageNotes(project, code, workspace, imports),
    ...unlinkedPartNotes(project, code, await readOrigins(plan)),
    ...faults
      .slice(0, MOST_FAULTS)
      .map(({ path, line, cause }) => `not every import was read: ${plan.root}${path}:${line} ${cause}`),
    ...(rest > 0 ? [`nor in ${counted(rest, 'more file')}, which \`writeset validate\` lists`] : []),
  ];
}
