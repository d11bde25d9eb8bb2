// Resolves the conflicts of the spec files, before a command reads them. It resolves all of them, or none.
import { refusal } from '../../edit/file-edit.js';
import { updateJson } from '../../edit/json-update.js';
import { lineEndingOf } from '../../edit/saved-text.js';
import { allStructureFindings, withNewFaults } from '../../judge/structure.js';
import { groupBy, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { listed, names } from '../../model/words.js';
import { shellLine } from '../../report/fixes/shell.js';
import type { PlanResult, ProjectPlan } from '../plan.js';
import { refreshMirror } from '../registry.js';
import { carryReferences } from '../rename/carry.js';
import { type Renaming, renamedPolicy, renamedSpecFile } from '../rename/references.js';
import { followRenames } from '../rename/successors.js';
import { type ConflictedFile, readConflictedFiles, type SpecKind, valueIn } from './conflicted-files.js';
import { renamedModules } from './renamed-modules.js';
import { mergeGlossaries, mergeMetadata, mergeRegistries } from './spec-values.js';
import { type Merged, mergeValues, type Sides } from './values.js';

const MOST_CLASHES = 5;

const MERGERS: Record<SpecKind, (sides: Sides) => Merged> = {
  registry: mergeRegistries,
  policy: mergeValues,
  glossary: mergeGlossaries,
  metadata: mergeMetadata,
};

/** Returns its true conflicts. */
async function resolveFile(
  plan: ProjectPlan,
  { path, kind, texts }: ConflictedFile,
  renamings: readonly Renaming[],
): Promise<string[]> {
  const file = plan.root + path;
  if (texts.ours === null || texts.theirs === null)
    return [`${file} is removed on one side and changed on the other (\`git rm\` it, or \`git add\` it to keep it)`];
  const renamed = (text: string): string =>
    renamings.reduce(
      (edited, renaming) =>
        kind === 'policy' ? renamedPolicy(edited, renaming) : renamedSpecFile(edited, file, renaming),
      text,
    );
  const ours = renamed(texts.ours);
  const sides = {
    base: valueIn(texts.base && renamed(texts.base)),
    ours: valueIn(ours),
    theirs: valueIn(renamed(texts.theirs)),
  };
  const { value, clashes } = MERGERS[kind](sides);
  // Git's versions have the line endings of the repository, and not those of the checkout.
  await plan.changeText(path, (working) => updateJson(ours.replace(/\r?\n/g, lineEndingOf(working)), () => value));
  return clashes.map((clash) => `in ${file}, ${clash}`);
}

function refuseClashes(clashes: readonly string[]): void {
  if (clashes.length === 0) return;
  const more = clashes.length > MOST_CLASHES ? `; and ${clashes.length - MOST_CLASHES} more` : '';
  throw refusal(
    `the two sides disagree: ${clashes.slice(0, MOST_CLASHES).join('; ')}${more}. Settle that by hand, and run this again to resolve the rest.`,
  );
}

const rivalNames = (renamings: readonly Renaming[]): string[] =>
  [...groupBy(renamings, ({ from }) => from)].flatMap(([from, rivals]) => {
    const chosen = unique(rivals.map(({ to }) => to));
    return chosen.length > 1 ? `they rename ${shortName(from)} to ${names(chosen)}` : [];
  });

/** Runs a planner on the project as it is once its conflicts are resolved. `isStaged` leaves out the advice to add. */
export async function afterResolving<T extends PlanResult>(
  plan: ProjectPlan,
  planner: () => Promise<T>,
  isStaged = false,
): Promise<T> {
  const files = await readConflictedFiles(plan);
  if (files.length === 0) return planner();
  const renamings = await renamedModules(plan, files);
  refuseClashes(rivalNames(renamings));
  const clashes: string[] = [];
  for (const file of files) clashes.push(...(await resolveFile(plan, file, renamings)));
  refuseClashes(clashes);
  for (const renaming of renamings) await carryReferences(plan, renaming);
  const followed = await followRenames(plan);
  await refreshMirror(plan);

  // What the two sides break together is for `validate` to show, which it cannot until they are merged.
  const faults = allStructureFindings(await plan.snapshot());
  const result = await planner();
  const written = plan.edits.map(({ path }) => `${plan.checkout.prefix === '' ? '' : ':/'}${path}`);
  const errors = allStructureFindings(await plan.snapshot()).filter(({ severity }) => severity === 'error');
  return {
    ...result,
    notes: [
      `the conflicts in ${listed(files.map(({ path }) => plan.root + path))} are resolved`,
      ...followed,
      ...result.notes,
      ...(errors.length > 0 ? ['the merged project has faults, which `writeset validate` shows'] : []),
      ...(isStaged ? [] : [`tell Git so, and continue: \`${shellLine(['git', 'add', '--', ...written])}\``]),
    ],
    intends: (finding) => withNewFaults([finding], faults).length === 0 || (result.intends?.(finding) ?? false),
  };
}
