// The Modules that one side of a merge renamed, so that what the other side says of them can follow.
import { CommitTree } from '../../git/commit-tree.js';
import { lastCommitsHolding } from '../../git/former-paths.js';
import { decodeText } from '../../model/formats/encoding.js';
import { objectOrEmpty } from '../../model/formats/protocol-file.js';
import { type JsonObject, sameJson } from '../../model/json-value.js';
import { LIMITS } from '../../model/limits.js';
import { metadataPath } from '../../model/paths.js';
import type { ProjectPlan } from '../plan.js';
import type { Renaming } from '../rename/references.js';
import { type ConflictedFile, valueIn } from './conflicted-files.js';
import { sidesOf } from './markers.js';
import { entriesIn, itemsAt } from './spec-values.js';

const metadataOf = ({ entry }: JsonObject): string => metadataPath(String(entry));

const lacking = (records: readonly JsonObject[], others: readonly JsonObject[]): JsonObject[] =>
  records.filter(({ id }) => !others.some((other) => other.id === id));

/** The metadata that some records last had on this branch, by path. */
async function formerMetadata(plan: ProjectPlan, records: readonly JsonObject[]): Promise<Map<string, unknown>> {
  const { checkout, root } = plan;
  const paths = records.map((record) => root + metadataOf(record));
  const metadata = new Map<string, unknown>();
  for (const [path, commit] of await lastCommitsHolding(checkout, paths)) {
    const content = (await new CommitTree(checkout.objects, commit).read([path], LIMITS.fileBytes)).get(path);
    if (content && 'bytes' in content) metadata.set(path.slice(root.length), valueIn(decodeText(content.bytes)));
  }
  return metadata;
}

const identitiesIn = (metadata: unknown): unknown[] =>
  [objectOrEmpty(objectOrEmpty(metadata).document), ...itemsAt(metadata, 'defines')].map(({ id }) => id);

function renamingOf(from: string, to: string, before: unknown, after: unknown): Renaming {
  const renamed = identitiesIn(after);
  const pairs = identitiesIn(before).map((id, index): [string, string] => [String(id), String(renamed[index] ?? id)]);
  return { from, to, identities: new Map([...pairs, [from, to]]), folder: null };
}

/** A record that a side added is a removed one under another name if it has the same document, or the same entries. */
export async function renamedModules(plan: ProjectPlan, files: readonly ConflictedFile[]): Promise<Renaming[]> {
  const registry = files.find(({ kind }) => kind === 'registry')?.texts;
  if (!registry) return [];
  const base = itemsAt(valueIn(registry.base), 'modules');
  const sides = (['ours', 'theirs'] as const).map((side) => {
    const records = itemsAt(valueIn(registry[side]), 'modules');
    const added = lacking(records, base);
    return { side, added, removed: added.length > 0 ? lacking(base, records) : [] };
  });
  const former = await formerMetadata(
    plan,
    sides.flatMap(({ removed }) => removed),
  );
  const renamings: Renaming[] = [];
  for (const { side, added, removed } of sides) {
    for (const record of removed.length > 0 ? added : []) {
      const path = metadataOf(record);
      const text = files.find((file) => file.path === path)?.texts[side] ?? (await plan.text(path));
      // Of a file that both sides renamed, Git stages its own merge.
      const after = valueIn(sidesOf(text)?.[side] ?? text);
      const bindsTheSame = (other: JsonObject): boolean =>
        entriesIn(after).length > 0 && sameJson(entriesIn(after), entriesIn(former.get(metadataOf(other))));
      const old = removed.find(({ entry }) => entry === record.entry) ?? removed.find(bindsTheSame);
      if (old) renamings.push(renamingOf(String(old.id), String(record.id), former.get(metadataOf(old)), after));
    }
  }
  return renamings;
}
