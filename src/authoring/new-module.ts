import { refusal } from '../edit/file-edit.js';
import { isRegularFile } from '../git/tree.js';
import { nearestBinders } from '../judge/crossing.js';
import { addTo, sortedUnique } from '../model/collections.js';
import { fullName, shortName } from '../model/identity.js';
import { covers, isDirectory, pathFault, withoutSlash } from '../model/paths.js';
import { profileBinds } from '../model/policy.js';
import { listed, names } from '../model/words.js';
import { cover } from './cover.js';
import { dropEmptyRealizations } from './empty-realizations.js';
import { addEntries, reaches, removeEntries } from './entries.js';
import { inheritPolicy } from './inherit-policy.js';
import { linkModule } from './init/uses.js';
import { addModules, checkedName } from './modules.js';
import type { PlanResult, ProjectPlan } from './plan.js';
import { refreshMirror } from './registry.js';
import { existingProject, requestedEntries } from './request.js';
import { unusedPartNotes } from './uses.js';

/** The new Module takes its directories from whoever bound them, and leaves other Modules inside them alone. */
export async function planNewModule(
  plan: ProjectPlan,
  typedName: string,
  typed: readonly string[],
): Promise<PlanResult> {
  const { project: before, specs } = await existingProject(plan);
  const name = checkedName(before, typedName, 'new module');
  const requested = await requestedEntries(plan, typed);
  const tree = await plan.files();
  const file = requested.find((entry) => !isDirectory(entry) && isRegularFile(tree.get(entry)));
  if (file !== undefined)
    throw refusal(`${file} is a file. Name a directory, and add single files afterwards with \`writeset bind\`.`);

  const isRequested = (path: string): boolean => requested.some((entry) => covers(entry, path));
  const narrowed = before.outline.bindings.filter(({ entry }) =>
    requested.some(
      (wanted) => withoutSlash(entry) === withoutSlash(wanted) || (!before.carvesOut && covers(entry, wanted)),
    ),
  );
  await removeEntries(plan, narrowed);
  const { project } = await plan.project();
  const paths = [...tree.keys()];
  const taken = requested
    .filter(
      (entry) => !requested.some((wide) => wide !== entry && covers(wide, entry) && reaches(project, wide, entry)),
    )
    .map((within) => ({
      within,
      isWhole: true,
      files: paths.filter(
        (path) =>
          covers(within, path) &&
          profileBinds(project.policy.profile, within, path) &&
          project.bindings.covering(path).every(({ entry }) => entry.length < within.length),
      ),
    }));
  const empty = taken.find(({ files }) => files.length === 0);
  if (empty) throw refusal(`${empty.within} has no file that is free to bind. Name another directory.`);

  const entries = [...cover(project, taken).values()].flat();
  const kept = new Map<string, string[]>();
  for (const { module, entry } of narrowed) {
    const files = paths.filter((path) => covers(entry, path) && profileBinds(project.policy.profile, entry, path));
    const rest = { within: entry, files: files.filter((path) => !isRequested(path)) };
    const own = [...project.entriesOf(module).map((binding) => binding.entry), ...(kept.get(module) ?? [])];
    for (const narrow of cover(project, [rest, ...taken]).get(rest) ?? [])
      if (!own.includes(narrow)) addTo(kept, module, narrow);
  }
  const unnameable = [entries, ...kept.values()].flat().find((entry) => pathFault(entry) !== null);
  if (unnameable !== undefined)
    throw refusal(`${unnameable} would need an entry of its own, but it ${pathFault(unnameable)}. Rename it first.`);
  await addEntries(plan, kept);
  const emptied = await dropEmptyRealizations(plan, specs);
  await addModules(plan, [{ name, entries }]);
  const linked = await linkModule(plan, fullName(name));
  const inherited = await inheritPolicy(plan, before);
  await refreshMirror(plan);
  const after = (await plan.project()).project;
  const [former] = requested
    .flatMap((entry) => nearestBinders(before, entry))
    .filter((id) => id !== before.outline.rootModule);
  return {
    notes: [
      `${name} is a new Module, and binds ${listed(entries)}`,
      ...narrowed.map(({ module, entry }) => {
        const rest = (kept.get(module) ?? []).filter((narrow) => covers(entry, narrow));
        return `${shortName(module)} no longer binds ${entry}${rest.length > 0 ? `, but keeps ${listed(rest)}` : ''}`;
      }),
      ...requested.flatMap((entry) => {
        const outer = sortedUnique(project.entriesAround(entry).map(({ module }) => module));
        return outer.length > 0 ? `${entry} is carved out of ${names(outer)}, whose entries stay as they are` : [];
      }),
      ...inherited,
      ...emptied,
      ...linked,
      ...(former ? unusedPartNotes(after, former, [fullName(name)]) : []),
      'a new Module needs the task type compose: `writeset declare --add --task-type compose,implement`',
    ],
  };
}
