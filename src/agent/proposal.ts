// What an edit tool is about to do, in terms common to every agent.

/** The text that a file would have, given what it has now (null if absent). Undefined if the payload does not tell. */
export type Rewrite = (current: string | null) => string | undefined;

export interface Write {
  kind: 'write';
  path: string;
  /** The file whose text is rewritten, when the edit moves it here. */
  from?: string;
  /** If no file is at the path, the tool looks for one whose path ends so. */
  isSoughtIfMissing?: boolean;
  rewrite: Rewrite;
}

export type Proposal = Write | { kind: 'delete'; path: string };

export interface Replacement {
  old_string?: string;
  new_string?: string;
  replace_all?: boolean;
}

function replaced(
  text: string | null,
  { old_string: from, new_string: to, replace_all }: Replacement,
): string | undefined {
  if (from === undefined || to === undefined) return undefined;
  if (from === '') return text ? undefined : to;
  // The tools match a file that has CRLF endings against plain newlines, and keep its endings.
  const spell = (part: string): string =>
    text?.includes('\r\n') && !from.includes('\r') ? part.replace(/\r?\n/g, '\r\n') : part;
  const [sought, put] = text?.includes(spell(from)) ? [spell(from), spell(to)] : [from, to];
  if (!text?.includes(sought)) return undefined;
  return replace_all ? text.replaceAll(sought, () => put) : text.replace(sought, () => put);
}

export const writing = (path: string, content: string | undefined): Write => ({
  kind: 'write',
  path,
  rewrite: () => content,
});

export const replacing = (path: string, replacements: readonly Replacement[]): Write => ({
  kind: 'write',
  path,
  rewrite(current) {
    let text = current;
    for (const replacement of replacements) {
      const next = replaced(text, replacement);
      if (next === undefined) return undefined;
      text = next;
    }
    return replacements.length > 0 ? (text ?? undefined) : undefined;
  },
});

/** `after` is the number of lines that come before the new text. */
export const inserting = (path: string, after: number | undefined, text: string | undefined): Write => ({
  kind: 'write',
  path,
  rewrite: (current) =>
    after === undefined || text === undefined ? undefined : current?.split('\n').toSpliced(after, 0, text).join('\n'),
});
