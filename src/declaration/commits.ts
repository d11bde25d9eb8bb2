// What a change's commits declare: by their trailers, by those that a squash kept, and by the commits that they revert.
import { lazy } from '../model/collections.js';
import { moduleNamed } from '../model/identity.js';
import { declares, type Fields } from './declaration.js';
import { parseTitle } from './precedence.js';
import { declarationsIn, looseKeysOf, type MessagePart, mayDeclare, partsOf } from './squash.js';
import { joinFields } from './trailers.js';

export interface Revert {
  /** Its id, which may be abbreviated. */
  commit: string;
  /** For a merge, the parent that it was merged into. */
  mainline: string | null;
}

/** Neither is asked unless a message needs it. */
export interface History {
  knownModules(): Promise<ReadonlySet<string>>;
  /** For each revert, the messages of the commits that it undoes, or none if they are unknown. */
  revertedMessages(reverts: readonly Revert[]): Promise<string[][]>;
}

/** Each revert of a revert takes one more look-up. */
const LONGEST_CHAIN = 10;
const MOST_REVERTS = 200;

/** As Git words it, wherever it stands in a sentence. With `--reference`, each id is short and has its subject after it. */
const REVERT =
  /(?<![\w"`])This\s+reverts\s+commit\s+([0-9a-f]{7,64})\b(?:(?: \(.{0,500}\))?, reversing\s+changes made to ([0-9a-f]{7,64})\b)?/gi;
/** The subject of a squash, which was its pull request's title. */
const FORMER_TITLE = /^.* \(#\d+\)(?=\r?\n|$)/;

export const revertsIn = (body: readonly string[]): Revert[] =>
  [...body.join('\n').matchAll(REVERT)].map(([, commit = '', mainline]) => ({
    commit: commit.toLowerCase(),
    mainline: mainline?.toLowerCase() ?? null,
  }));

interface Pending {
  message: string;
  /** For a reverted commit, the keys that the revert gives itself, such as its own evidence. */
  overrides: Fields | null;
}

/** The declarations of all a change's commits, joined. */
export async function declaredByCommits(messages: readonly string[], history: History): Promise<Fields> {
  const knownModules = lazy(() => history.knownModules());
  const moduleTest = async (): Promise<(name: string) => boolean> => {
    const known = await knownModules();
    return (name) => moduleNamed(name, (id) => known.has(id)) !== null;
  };
  const scopeOf = async (message: string): Promise<Fields> => {
    const known = await knownModules();
    return parseTitle(FORMER_TITLE.exec(message)?.[0] ?? '', (id) => known.has(id));
  };
  /** A reverted commit is not the author's to correct, so a name that is no Module, or no longer one, is left out. */
  const inherit = async ({ modules = [], ...rest }: Fields, overrides: Fields): Promise<Fields[]> => {
    const known = modules.filter(await moduleTest());
    return [{ ...(known.length > 0 && { modules: known }), ...rest, ...overrides }].filter(declares);
  };

  const found: Fields[] = [];
  const followed = new Set<string>();
  let pending: Pending[] = messages.map((message) => ({ message, overrides: null }));
  for (let depth = 0; pending.length > 0; depth += 1) {
    const reverts: (Revert & { overrides: Fields })[] = [];
    for (const { message, overrides } of pending) {
      const parts: { part: MessagePart; own: Fields[] }[] = [];
      for (const part of partsOf(message))
        parts.push({ part, own: mayDeclare(part.body) ? declarationsIn(part, await moduleTest()) : [part.closing] });
      const declared = parts.flatMap(({ own }) => own);
      if (overrides && !declared.some(declares))
        declared.push({ ...parts.at(-1)?.part.closing, ...(await scopeOf(message)) });
      for (const fields of declared) found.push(...(overrides ? await inherit(fields, overrides) : [fields]));

      for (const { part, own } of parts) {
        const undone = own.some(declares) || depth === LONGEST_CHAIN ? [] : revertsIn(part.body);
        const given = undone.length > 0 ? looseKeysOf(part) : {};
        for (const revert of undone) {
          if (followed.has(revert.commit) || followed.size === MOST_REVERTS) continue;
          followed.add(revert.commit);
          reverts.push({ ...revert, overrides: { ...given, ...overrides } });
        }
      }
    }
    const reverted = reverts.length > 0 ? await history.revertedMessages(reverts) : [];
    pending = reverts.flatMap(({ overrides }, index) =>
      (reverted[index] ?? []).map((message) => ({ message, overrides })),
    );
  }
  return joinFields(found);
}
