// The two texts that a file with conflict markers stands for.

const MARKER = /^(<{7,}|\|{7,}|={7,}|>{7,})(?:[ \r\n]|$)/;

/** Each has whatever lies outside the markers. Null for a text that has none. */
export function sidesOf(text: string): { ours: string; theirs: string } | null {
  const sides = { ours: '', theirs: '' };
  let opening: string | null = null;
  let last: string | null = null;
  for (const line of text.split(/(?<=\n)/)) {
    const marker = MARKER.exec(line)?.[1];
    // The common ancestor's part may hold a conflict of its own, with longer markers.
    if (marker !== undefined && marker.length === (opening ?? marker).length) {
      opening ??= marker;
      last = marker.charAt(0);
      continue;
    }
    const isShared = last === null || last === '>';
    if (isShared || last === '<') sides.ours += line;
    if (isShared || last === '=') sides.theirs += line;
  }
  return opening === null ? null : sides;
}
