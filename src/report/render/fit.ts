// GitHub refuses text that is too long, and does not trim it. Limits are in UTF-8 bytes, which is never too lax.

const SHORTENED = 'Some of the report did not fit here. The `report` output of the job has all of it.';
const ROWS = [5000, 1000, 200, 30, 10, 3];

export function clipBytes(text: string, mostBytes: number): string {
  const bytes = Buffer.from(text);
  if (bytes.length <= mostBytes) return text;
  return `${bytes.toString('utf8', 0, mostBytes - 3).replace(/\uFFFD$/, '')}…`;
}

const joined = (sections: readonly string[]): string => `${sections.join('\n\n')}\n`;

/** A page with the longest lists that fit. At the last, whole sections go, so that no code block is left open. */
export function fitPage(sectionsWith: (rows: number) => string[], mostRows: number, mostBytes: number): string {
  let sections: string[] = [];
  for (const rows of ROWS.filter((count) => count <= mostRows)) {
    sections = sectionsWith(rows);
    if (Buffer.byteLength(joined(sections)) <= mostBytes) return joined(sections);
  }
  let room = mostBytes - SHORTENED.length - 1;
  const kept = sections.filter((section) => {
    const size = Buffer.byteLength(section) + 2;
    if (size > room) return false;
    room -= size;
    return true;
  });
  return joined([...kept, SHORTENED]);
}
