// Hands a dropped Module's main document to another. Concorde allows an owner one `module.md` of the role `module`.
import { posix } from 'node:path';
import { withLineEndingsOf } from '../../edit/saved-text.js';
import { formatJson } from '../../model/json-value.js';
import { firstFree, folderOf } from '../../model/naming.js';
import { membersOf, metadataPath } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import { documentMetadata, type NewModule } from '../documents.js';
import type { ProjectPlan } from '../plan.js';
import { changeReading, moveFile } from '../rename/carry.js';

const LINKED_MAIN_DOCUMENT = /(?<=\]\(<?|\]: ?<?|href=["'])[^\s"'()<>#]*module\.md(?![\w.])/g;

/** `to` is in the folder of `from`, so the reading's own links hold. */
async function moveDocument(plan: ProjectPlan, { readings }: Project, from: string, to: string): Promise<void> {
  for (const reading of readings) {
    if ((await plan.read(reading)) === null) continue;
    const relinked = (link: string): string =>
      posix.join(folderOf(reading), link) === from ? folderOf(link) + posix.basename(to) : link;
    await changeReading(plan, reading, (text) => text.replace(LINKED_MAIN_DOCUMENT, relinked));
  }
  await moveFile(plan, from, to);
  await moveFile(plan, metadataPath(from), metadataPath(to));
}

/**
 * Returns where the reading is afterwards. In a Concorde project it gives up its name, since its diagrams are checked
 * only under the role `module`. Elsewhere it gives up that role, and stays where people link to it.
 */
export async function inheritReading(
  plan: ProjectPlan,
  project: Project,
  { mainDocument, document }: NewModule,
  heir: string,
): Promise<string> {
  const keepsRole = project.policy.profile === 'concorde';
  const metadata = formatJson(documentMetadata(document, heir, keepsRole ? 'module' : 'implementation'));
  await plan.changeText(metadataPath(mainDocument), (text) => withLineEndingsOf(text, metadata));
  if (!keepsRole) return mainDocument;
  const isTaken = (stem: string): boolean => membersOf(`${stem}.md`).some((path) => plan.holdsFiles(path));
  const reading = `${firstFree([`${folderOf(mainDocument)}notes`], isTaken)}.md`;
  await moveDocument(plan, project, mainDocument, reading);
  return reading;
}
