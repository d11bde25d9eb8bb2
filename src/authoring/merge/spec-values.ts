// What merging by value has to know about each kind of spec file.
import { compareText } from '../../model/collections.js';
import { itemsAt, listOrEmpty, objectOrEmpty } from '../../model/formats/protocol-file.js';
import { shortName } from '../../model/identity.js';
import { type JsonObject, sameJson } from '../../model/json-value.js';
import { listed } from '../../model/words.js';
import { entriesIn } from '../rename/successors.js';
import { type Merged, mergeValues, type Sides } from './values.js';

/** Only which Modules exist, and where, is merged. The mirror is refreshed from their metadata afterwards. */
export function mergeRegistries({ base, ours, theirs }: Sides): Merged {
  const bare = (registry: unknown): JsonObject => ({
    ...objectOrEmpty(registry),
    modules: itemsAt(registry, 'modules').map(({ id, entry }) => ({ id, entry })),
  });
  const { value, clashes } = mergeValues({ base: bare(base), ours: bare(ours), theirs: bare(theirs) });
  const records = new Map([theirs, ours].flatMap((side) => itemsAt(side, 'modules')).map((item) => [item.id, item]));
  const modules = itemsAt(value, 'modules').map((record) => ({ ...records.get(record.id), ...record }));
  return { value: { ...objectOrEmpty(value), modules }, clashes };
}

export function mergeGlossaries(sides: Sides): Merged {
  const { value, clashes } = mergeValues(sides);
  const concepts = itemsAt(value, 'concepts').sort((a, b) => compareText(String(a.id), String(b.id)));
  return { value: { ...objectOrEmpty(value), concepts }, clashes };
}

const recordIn = (metadata: unknown): JsonObject =>
  objectOrEmpty(objectOrEmpty(objectOrEmpty(metadata).extensions).writeset);

/** The targets of `uses` that a list of `extensions.writeset` does not mark. */
const unmarked = (metadata: unknown, list: string): unknown[] =>
  itemsAt(objectOrEmpty(metadata).module, 'uses')
    .map(({ target }) => target)
    .filter((target) => !listOrEmpty(recordIn(metadata)[list]).includes(target));

/** An edge that one side added for its code, or by hand, is not for tests alone, or derived, because of the other. */
function withWiderEdges(merged: unknown, { base, ours, theirs }: Sides): unknown {
  const narrowed = ['testUses', 'uses'].flatMap((list) => {
    const added = [ours, theirs]
      .flatMap((side) => unmarked(side, list))
      .filter((target) => !unmarked(base, list).includes(target));
    const marks = listOrEmpty(recordIn(merged)[list]);
    return marks.length > 0 ? [[list, marks.filter((target) => !added.includes(target))]] : [];
  });
  if (narrowed.length === 0) return merged;
  const writeset = { ...recordIn(merged), ...Object.fromEntries(narrowed) };
  return { ...objectOrEmpty(merged), extensions: { ...objectOrEmpty(objectOrEmpty(merged).extensions), writeset } };
}

export function mergeMetadata(sides: Sides): Merged {
  const [ours, theirs] = [entriesIn(sides.ours), entriesIn(sides.theirs)];
  if (sides.base === undefined && !sameJson(ours, theirs)) {
    const owner = shortName(String(objectOrEmpty(objectOrEmpty(sides.ours).document).owner));
    const clash = `both sides added ${owner}, one for ${listed(ours, 3)} and the other for ${listed(theirs, 3)}`;
    return { value: sides.ours, clashes: [`${clash} (abort, \`writeset rename\` one of them, and start again)`] };
  }
  const { value, clashes } = mergeValues(sides);
  return { value: withWiderEdges(value, sides), clashes };
}
