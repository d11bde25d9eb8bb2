// The Modules of the working tree, as a report and as what the page shows.

import { readCodeOwners } from '../read/code-owners.js';
import { projectTrees } from '../read/comparison.js';
import { type MapReport, toMapReport } from '../report/map.js';
import { type PageModule, toPageModules } from '../report/page-data.js';
import type { WorkingProject } from './validate.js';

export const mapReport = async ({ trees, head }: WorkingProject): Promise<MapReport> =>
  toMapReport(head, trees.root, await readCodeOwners(await trees.head));

export async function pageModules(working: WorkingProject): Promise<PageModule[]> {
  const { trees, head } = working;
  const { modules } = await mapReport(working);
  const files = await (await projectTrees(trees)).head.list(['']);
  return toPageModules(modules, head.project, trees.root, files);
}
