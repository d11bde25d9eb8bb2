// How the project was divided, beyond its workspace. The root Module's metadata remembers it for updates.
import * as z from 'zod';
import { refusal } from '../../edit/file-edit.js';
import { setJson } from '../../edit/json.js';
import { unique } from '../../model/collections.js';
import { sameJson } from '../../model/json-value.js';
import { metadataPath } from '../../model/paths.js';
import { rootModuleOf } from '../modules.js';
import type { ProjectPlan } from '../plan.js';
import { checkedChoices, chosenIn } from './chosen.js';
import { ORIGIN } from './origin.js';
import { sourceFilesAmong } from './source-files.js';
import { directoriesToSplit } from './split.js';
import { canBeModule, type Layout, type Survey } from './survey.js';

const paths = z.array(z.string().min(1));
const layoutSchema = z.object({ modules: paths.optional(), split: paths.optional() });
const metadataSchema = z.object({ extensions: z.object({ writeset: z.looseObject({}) }) });

/** The metadata that holds the layout, or else the one that would. */
async function readLayout(plan: ProjectPlan): Promise<{ file: string; layout: Layout }> {
  const { specs } = await plan.project();
  const root = rootModuleOf(specs);
  const files = [...(root ? [root] : []), ...specs.modules.values()].map(({ mainDocument }) =>
    metadataPath(mainDocument),
  );
  for (const file of files) {
    const layout = layoutSchema.safeParse(
      metadataSchema.safeParse(await plan.json(file)).data?.extensions.writeset ?? {},
    );
    if (!layout.success)
      throw refusal(
        `${plan.root}${file} must have a list of paths at ${[...ORIGIN, layout.error.issues[0]?.path[0]].join('.')}. Correct that first.`,
      );
    if (layout.data.modules || layout.data.split) return { file, layout: layout.data };
  }
  return { file: files[0] ?? '', layout: {} };
}

/** Without `split`, the Modules were drawn by people or by the first release, and an update must not draw them finer. */
export const isFinelyDivided = async (plan: ProjectPlan): Promise<boolean> =>
  (await readLayout(plan)).layout.split !== undefined;

/** Adds the values of `--modules` to what is remembered. Only a new project that is no workspace is split. */
export async function settleLayout(
  plan: ProjectPlan,
  survey: Survey,
  typed: readonly string[],
  isNew: boolean,
): Promise<{ layout: Layout; notes: string[] }> {
  const { file, layout: earlier } = await readLayout(plan);
  const layout = { ...earlier };
  if (typed.length > 0) layout.modules = unique([...(earlier.modules ?? []), ...checkedChoices(survey, typed)]);
  const isWorkspace = survey.packages.some((directory) => canBeModule(survey, directory));
  if (isNew)
    layout.split = isWorkspace ? [] : directoriesToSplit(sourceFilesAmong(survey.files), chosenIn(survey, layout));
  for (const key of ['modules', 'split'] as const) {
    const value = layout[key];
    if (value && !sameJson(value, earlier[key]))
      await plan.changeText(file, (text) => setJson(text, [...ORIGIN, key], value));
  }
  const last = isNew ? layout.split?.at(-1) : undefined;
  return { layout, notes: last ? [`${last} holds most of the source, so each of its sub-packages is a Module`] : [] };
}
