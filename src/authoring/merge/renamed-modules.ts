// The Modules that one side of a conflict renamed, so that both sides can be compared under the new names.
import { uniqueBy } from '../../model/collections.js';
import { itemsAt, objectOrEmpty } from '../../model/formats/protocol-file.js';
import { fullName } from '../../model/identity.js';
import type { JsonObject } from '../../model/json-value.js';
import { REGISTRY_PATH } from '../../model/paths.js';
import type { ProjectPlan } from '../plan.js';
import type { Renaming } from '../rename/references.js';
import { lastRecorded, metadataOf, type Recorded, renamingAmong } from '../rename/successors.js';
import { type ConflictedFile, valueIn } from './conflicted-files.js';
import { sidesOf } from './markers.js';

/** The identities that the base of some conflicts has, and a side's registry does not. */
function lostIn(files: readonly ConflictedFile[], records: readonly JsonObject[]): string[] {
  const named = files.flatMap(({ kind, texts }) => {
    const base = objectOrEmpty(valueIn(texts.base));
    if (kind === 'policy') return Object.keys(objectOrEmpty(base.modules)).map((key) => fullName(key.toLowerCase()));
    if (kind === 'registry') return itemsAt(base, 'modules').map(({ id }) => id);
    const relations = ['uses', 'contains'].flatMap((key) => itemsAt(base.module, key));
    return [
      objectOrEmpty(base.document).owner,
      ...relations.map(({ target }) => target),
      ...itemsAt(base, 'concepts').map(({ owner }) => owner),
    ];
  });
  const ids = new Set(records.map(({ id }) => id));
  return named.filter((id) => typeof id === 'string').filter((id) => !ids.has(id));
}

export async function renamedModules(plan: ProjectPlan, files: readonly ConflictedFile[]): Promise<Renaming[]> {
  const versionOf = async (path: string, side: 'ours' | 'theirs'): Promise<unknown> => {
    const text = files.find((file) => file.path === path)?.texts[side] ?? (await plan.text(path));
    // Of a file that both sides renamed, Git stages its own merge.
    return valueIn(sidesOf(text)?.[side] ?? text);
  };
  const renamings: Renaming[] = [];
  for (const side of ['ours', 'theirs'] as const) {
    const records = itemsAt(await versionOf(REGISTRY_PATH, side), 'modules');
    for (const former of await lastRecorded(plan, lostIn(files, records))) {
      const added: Recorded[] = [];
      for (const record of records.filter(({ id }) => !former.contemporaries.includes(id)))
        added.push({ record, metadata: await versionOf(metadataOf(record), side) });
      renamings.push(...renamingAmong(former, added));
    }
  }
  return uniqueBy(renamings, ({ from, to }) => `${from} ${to}`);
}
