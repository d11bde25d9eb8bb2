// Applies a renaming to every spec file and reading of a project.
import { isUtf8 } from 'node:buffer';
import { rawBytes, rewritten } from '../../edit/saved-text.js';
import { decodeText, isMarkedUtf16 } from '../../model/formats/encoding.js';
import { metadataPath, POLICY_PATH, REGISTRY_PATH } from '../../model/paths.js';
import type { ProjectPlan } from '../plan.js';
import { movedPath, type Renaming, renamedPolicy, renamedReading, renamedSpecFile } from './references.js';

/** A reading that is not Unicode is edited byte by byte, so that what it holds survives. */
export const changeReading = (plan: ProjectPlan, reading: string, change: (text: string) => string): Promise<void> =>
  plan.change(reading, (bytes) =>
    isUtf8(bytes) || isMarkedUtf16(bytes)
      ? rewritten(bytes, change(decodeText(bytes)))
      : rawBytes(change(bytes.toString('latin1'))),
  );

export async function moveFile(plan: ProjectPlan, from: string, to: string): Promise<void> {
  const bytes = await plan.read(from);
  await plan.change(from, () => null);
  plan.create(to, '');
  await plan.change(to, () => bytes);
}

export async function carryReferences(plan: ProjectPlan, renaming: Renaming): Promise<void> {
  const { project, specs } = await plan.project();
  const { root } = plan;
  for (const reading of specs.readings.keys())
    await changeReading(plan, reading, (text) => renamedReading(text, root + reading, renaming));
  for (const file of [REGISTRY_PATH, ...project.readings.map(metadataPath), project.glossary ?? []].flat())
    await plan.changeText(file, (text) => renamedSpecFile(text, root + file, renaming));
  if ((await plan.read(POLICY_PATH)) !== null)
    await plan.changeText(POLICY_PATH, (text) => renamedPolicy(text, renaming));
  for (const file of renaming.folder?.files ?? []) {
    const path = file.slice(root.length);
    await moveFile(plan, path, movedPath(path, renaming.folder));
  }
}
