// `--format html`. Import this lazily: it holds the page's whole script.

import { pageModules } from '../check/map.js';
import type { WorkingProject } from '../check/validate.js';
import type { AuditReport } from '../report/audit.js';
import { toPageAudit } from '../report/page-data.js';
import { renderPage } from '../report/render/html.js';
import { print } from './output.js';

/** The project must be readable. The page opens on the Modules around the `named` ones. */
export async function printPage(
  working: WorkingProject,
  audit: AuditReport | null,
  named: readonly string[] = [],
): Promise<void> {
  const modules = await pageModules(working);
  print(renderPage({ modules, named: [...named], audit: audit && toPageAudit(audit, working.trees.root) }));
}
