// Reads the spec files that are in conflict.
import { refusal } from '../../edit/file-edit.js';
import { readConflicts, untouchedAmong, type Versions } from '../../git/worktree/conflicts.js';
import { decodeText } from '../../model/formats/encoding.js';
import { parseJsonText } from '../../model/formats/json.js';
import { itemsAt, listOrEmpty } from '../../model/formats/protocol-file.js';
import { LIMITS, tooLarge } from '../../model/limits.js';
import { metadataPath, POLICY_PATH, REGISTRY_PATH } from '../../model/paths.js';
import type { ProjectPlan } from '../plan.js';
import { sidesOf } from './markers.js';

export type SpecKind = 'registry' | 'policy' | 'glossary' | 'metadata';

export interface ConflictedFile {
  /** From the project root. */
  path: string;
  kind: SpecKind;
  /** A side is null where it removed the file. Where neither did, each is JSON. */
  texts: Versions<string>;
}

/** Undefined for no text, and for one that is not JSON. */
export function valueIn(text: string | null): unknown {
  const parsed = text === null ? null : parseJsonText(text);
  return parsed && 'value' in parsed ? parsed.value : undefined;
}

async function stagedTexts(plan: ProjectPlan, path: string, oids: Versions<string>): Promise<Versions<string>> {
  const read = async (oid: string | null): Promise<string | null> => {
    const [blob] = oid === null ? [] : await plan.checkout.objects.blobs([oid], LIMITS.fileBytes);
    if (blob && !('bytes' in blob)) throw refusal(`${plan.root}${path} ${tooLarge(blob.size)}.`);
    return blob ? decodeText(blob.bytes) : null;
  };
  return { base: await read(oids.base), ours: await read(oids.ours), theirs: await read(oids.theirs) };
}

/** Whatever any version of the registry names. Other files that look like spec files are somebody's code. */
async function specKinds(plan: ProjectPlan, oids: Versions<string> | undefined): Promise<Map<string, SpecKind>> {
  const staged = oids ? Object.values(await stagedTexts(plan, REGISTRY_PATH, oids)) : [];
  const records = [await plan.text(REGISTRY_PATH), ...staged].flatMap((text) => itemsAt(valueIn(text), 'modules'));
  const kinds = new Map<string, SpecKind>();
  for (const { entry, owns, glossary } of records) {
    for (const reading of [entry, ...listOrEmpty(owns)]) kinds.set(metadataPath(String(reading)), 'metadata');
    if (typeof glossary === 'string') kinds.set(glossary, 'glossary');
  }
  return kinds.set(REGISTRY_PATH, 'registry').set(POLICY_PATH, 'policy');
}

/**
 * A file that has no markers left, or is gone, was resolved by hand. Where one that still has some was edited, its
 * own two sides stand in for Git's, so that each edit counts as made by both.
 */
export async function readConflictedFiles(plan: ProjectPlan): Promise<ConflictedFile[]> {
  const { checkout, root } = plan;
  const conflicts = await readConflicts(checkout);
  if (conflicts.size === 0) return [];
  const unmerged = [...(await specKinds(plan, conflicts.get(root + REGISTRY_PATH)))].flatMap(([path, kind]) => {
    const oids = conflicts.get(root + path);
    return oids && plan.holdsFiles(path) ? [{ path, kind, oids }] : [];
  });
  const untouched = await untouchedAmong(
    checkout,
    unmerged.map(({ path }) => root + path),
  );
  const files: ConflictedFile[] = [];
  for (const { path, kind, oids } of unmerged) {
    const staged = await stagedTexts(plan, path, oids);
    const sides = sidesOf(await plan.text(path));
    const isRemoved = staged.ours === null || staged.theirs === null;
    if (sides === null && !isRemoved) continue;
    const texts = isRemoved || untouched.has(root + path) ? staged : { ...staged, ...sides };
    if (!isRemoved && Object.values(texts).some((text) => text !== null && valueIn(text) === undefined))
      throw refusal(
        `a version of ${root}${path} is not JSON, so its conflict cannot be resolved by value. Resolve it by hand.`,
      );
    files.push({ path, kind, texts });
  }
  return files;
}
