// The last step before any write: what the repository's formatter would change, this changes first. A new file gets the
// formatter's style, a file that had that style keeps it, and any other file changes only where it was edited.

import { extname } from 'node:path';
import { CommitTree } from '../git/commit-tree.js';
import { repositoryPath } from '../git/worktree/user-path.js';
import type { Worktree } from '../git/worktree/worktree.js';
import { decodeText } from '../model/formats/encoding.js';
import { CONFLICT_START } from '../model/formats/text.js';
import { LIMITS } from '../model/limits.js';
import { bytesOf, type FileEdit, sameState } from './file-edit.js';
import type { Language } from './formatters/formatter.js';
import { followsStyle, styleFinder, withEndingsOf } from './formatters/styles.js';
import { laidOutJson } from './layout/json.js';
import { wrappedProse } from './layout/markdown.js';
import { type Style, withEndings } from './layout/style.js';
import { laidOutYaml } from './layout/yaml.js';
import { lineEndingOf, rewritten } from './saved-text.js';

const LANGUAGES = new Map<string, Language>([
  ['.json', 'json'],
  ['.md', 'markdown'],
  ['.yml', 'yaml'],
]);

const laidOutMarkdown = (text: string, style: Style): string =>
  withEndings(wrappedProse(text.replace(/\r\n?/g, '\n'), style), style);

const LAYOUTS = { json: laidOutJson, markdown: laidOutMarkdown, yaml: laidOutYaml };

/** Null leaves the edit as it was planned. */
function editedText(language: Language, before: string, after: string, styles: readonly Style[]): string | null {
  if (language === 'json') {
    const kept = styles.find((style) => followsStyle(before, style));
    return kept ? laidOutJson(after, withEndingsOf(before, kept)) : null;
  }
  const [style] = styles;
  if (language !== 'markdown' || !style || !after.startsWith(before)) return null;
  return before + laidOutMarkdown(after.slice(before.length), { ...style, lineEnding: lineEndingOf(after) });
}

/** A file with a merge's markers has no layout, so its committed version stands in. */
async function layoutModel({ objects, head }: Worktree, path: string, text: string): Promise<string> {
  if (!CONFLICT_START.test(text)) return text;
  const committed = (await new CommitTree(objects, head).read([path], LIMITS.fileBytes)).get(path);
  return committed && 'bytes' in committed ? decodeText(committed.bytes) : text;
}

export interface Restyled {
  edits: FileEdit[];
  notes: string[];
}

export async function restyled(checkout: Worktree & { root: string }, planned: readonly FileEdit[]): Promise<Restyled> {
  const { top, root } = checkout;
  const candidatesFor = styleFinder(top, root);
  const notes = new Set<string>();

  async function restyledBytes({ path: given, before: old }: FileEdit, bytes: Buffer): Promise<Buffer> {
    const language = LANGUAGES.get(extname(given));
    const path = language && repositoryPath(top, top, given);
    const candidates = language && path ? candidatesFor(path, language) : [];
    const [likeliest] = candidates;
    if (!language || !path || !likeliest) return bytes;
    const [before, after] = [bytesOf(old), decodeText(bytes)];
    // Bytes that are not in the file's encoding would not survive.
    if (!rewritten(bytes, after).equals(bytes)) return bytes;
    if (before?.length) {
      const styles = candidates.map(({ style }) => style);
      const model = language === 'json' ? await layoutModel(checkout, path, decodeText(before)) : decodeText(before);
      return rewritten(bytes, editedText(language, model, after, styles) ?? after);
    }
    const { style, unread } = likeliest;
    if (unread !== null)
      notes.add(
        `not all of ${style.formatter}'s settings could be read from ${unread}, so the layout of the new files is a guess. Run ${style.formatter} on them`,
      );
    return rewritten(bytes, LAYOUTS[language](after, style) ?? after);
  }

  const edits: FileEdit[] = [];
  for (const edit of planned) {
    const bytes = bytesOf(edit.after);
    const laidOut = bytes && (await restyledBytes(edit, bytes));
    if (!laidOut || laidOut.equals(bytes)) edits.push(edit);
    else {
      const after = { ...edit.after, bytes: laidOut };
      if (!sameState(edit.before, after)) edits.push({ ...edit, after });
    }
  }
  return { edits, notes: [...notes] };
}
