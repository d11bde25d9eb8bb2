// Which of a Module's documents takes a new section, and adding it there.
import { refusal } from '../../edit/file-edit.js';
import { appendJson } from '../../edit/json.js';
import { withParagraph } from '../../edit/saved-text.js';
import { CommitTree } from '../../git/commit-tree.js';
import { closesFence, type Fence, openingFence } from '../../model/formats/markdown.js';
import { objectOrEmpty } from '../../model/formats/protocol-file.js';
import { splitLines } from '../../model/formats/text.js';
import { shortName } from '../../model/identity.js';
import { firstFree, folderOf, slugOf } from '../../model/naming.js';
import type { ModuleOutline } from '../../model/outline.js';
import { foldPath, membersOf, metadataPath, REGISTRY_PATH } from '../../model/paths.js';
import type { PromiseKind } from '../../model/reading.js';
import { documentMetadata, identitySource, type Role } from '../documents.js';
import type { ProjectPlan } from '../plan.js';
import { refreshMirror } from '../registry.js';
import { requestedPath } from '../request.js';

const roleOf = async (plan: ProjectPlan, reading: string): Promise<unknown> =>
  objectOrEmpty((await plan.json(metadataPath(reading))).document).role;

/** The document that the user named, which must be the Module's and have the role. */
export async function namedDocument(
  plan: ProjectPlan,
  { id, documents }: ModuleOutline,
  typed: string,
  role: Role,
): Promise<string> {
  const reading = requestedPath(plan, typed);
  if (!documents.includes(reading))
    throw refusal(
      `${typed} is not a document of ${shortName(id)}. Add it with \`writeset new document --role ${role}\`.`,
    );
  if ((await roleOf(plan, reading)) !== role)
    throw refusal(`this belongs in a document with the role ${role}, and ${typed} is not one. Name another, or none.`);
  return reading;
}

async function createImplementationDocument(plan: ProjectPlan, { id, mainDocument }: ModuleOutline): Promise<string> {
  const { project, specs } = await plan.project();
  const readingOf = (stem: string): string => `${folderOf(mainDocument)}${stem}.md`;
  const registered = new Set(project.readings.map(foldPath));
  const isTaken = (reading: string): boolean =>
    registered.has(foldPath(reading)) || membersOf(reading).some((path) => plan.holdsFiles(path));
  const stem = firstFree(['promises'], (wished) => isTaken(readingOf(wished)));
  const reading = readingOf(stem);
  const document = identitySource(specs)(`document.${slugOf(shortName(id))}.${stem}`);
  plan.create(reading, `# Promises of ${shortName(id)}\n`);
  plan.create(metadataPath(reading), documentMetadata(document, id, 'implementation'));
  await plan.changeText(metadataPath(mainDocument), (text) => appendJson(text, ['module', 'owns'], [reading]));
  await refreshMirror(plan);
  return reading;
}

/** The implementation document with the most promises of this kind, or the first, or a new one. */
export async function implementationDocument(
  plan: ProjectPlan,
  module: ModuleOutline,
  kind: PromiseKind,
): Promise<string> {
  const { specs } = await plan.project();
  const suitable: string[] = [];
  for (const reading of module.documents)
    if ((await roleOf(plan, reading)) === 'implementation') suitable.push(reading);
  const alike = (reading: string): number =>
    specs.readings.get(reading)?.promises.filter((promise) => promise.kind === kind).length ?? 0;
  return suitable.sort((a, b) => alike(b) - alike(a))[0] ?? createImplementationDocument(plan, module);
}

/** The line of the fence that a text leaves open, or null. */
function unclosedFenceLine(text: string): number | null {
  let open: { fence: Fence; line: number } | null = null;
  for (const [index, line] of splitLines(text).entries()) {
    const fence = openingFence(line);
    if (open === null) open = fence && { fence, line: index + 1 };
    else if (closesFence(line, open.fence)) open = null;
  }
  return open?.line ?? null;
}

/** Returns where the section starts, as `path:line`. */
export async function appendSection(plan: ProjectPlan, reading: string, section: string): Promise<string> {
  // Only its author knows where the block was meant to end.
  const unclosed = unclosedFenceLine(await plan.text(reading));
  if (unclosed !== null)
    throw refusal(
      `${plan.root}${reading}:${unclosed} opens a code block that is never closed, so anything added would be part of it. Close it first.`,
    );
  await plan.change(reading, (bytes) => withParagraph(bytes, section));
  const line = splitLines(await plan.text(reading)).length - splitLines(section).length + 1;
  return `${plan.root}${reading}:${line}`;
}

/** A document that an earlier run made and did not stage needs its metadata and its registration staged too. */
export async function filesToStage(plan: ProjectPlan, module: ModuleOutline, reading: string): Promise<string[]> {
  const { objects, head } = plan.checkout;
  const committed = await new CommitTree(objects, head).find([plan.root + metadataPath(reading)]);
  return committed.size > 0 ? [reading] : [...membersOf(reading), metadataPath(module.mainDocument), REGISTRY_PATH];
}
