// Most edits are below a file's imports. Seeing that takes no parser, which is most of what `imports` costs a commit.

/** Wherever an import may start: its keyword, and then the quote, or a comment that may come before that. */
const MAY_START = /\b(?:from|import|require)\s*(?:\(\s*)?(?=(['"`/]))/g;

/** Its name, and the mark after it, which tells a call's only argument from the start of a longer one. */
const NAME = /(?:'[^'\\]*'|"[^"\\]*"|`[^`\\$]*`)\s*\S/y;

/** True only if the texts are the same up to the end of every import that the new one can have. */
export function isEditedBelowImports(before: string, after: string): boolean {
  const starts = [...after.matchAll(MAY_START)];
  const last = starts.at(-1);
  if (last === undefined || starts.some(([, next]) => next === '/')) return false;
  NAME.lastIndex = last.index + last[0].length;
  return NAME.test(after) && before.startsWith(after.slice(0, NAME.lastIndex));
}
