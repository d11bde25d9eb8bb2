// Puts a declaration into a message file. A hook is not told of `--cleanup`, so each way of doing it is tried against every
// clean-up that Git might apply, and only one that harms none is used.

import { type Bytes, textOf } from '../model/formats/bytes.js';
import {
  aborts,
  type Cleanup,
  type CommitSettings,
  cleanUp,
  cleanupsOf,
  isBlankToGit,
  subjectLines,
  trimmed,
} from './cleanup.js';
import { placesIn, withoutOlder } from './draft.js';
import { parseTrailerLines, parseTrailers } from './trailers.js';

/** Reads as a Markdown heading, and goes when Git strips comments. So it can follow a subject that would go too. */
const AS_COMMENT = '# ';

interface Candidate {
  file: Bytes;
  trailers: readonly Bytes[];
}

/** A comment cannot be folded, so its indented lines are joined again. */
const asComments = (trailers: readonly Bytes[]): Bytes[] =>
  trailers
    .join('\n')
    .replaceAll('\n ', ' ')
    .split('\n')
    .map((line) => AS_COMMENT + line);

/** Whether the trailers survive a clean-up, in a place where they are read. */
function isRead({ file, trailers }: Candidate, cleanup: Cleanup): boolean {
  const message = cleanUp(file, cleanup);
  const [read, meant] = [parseTrailers(textOf(message)), parseTrailerLines(trailers.map(textOf))];
  return (
    `${message}\n`.includes(`\n${trailers.join('\n')}\n`) &&
    (['modules', 'taskTypes'] as const).every((key) => (meant[key] ?? []).every((name) => read[key]?.includes(name)))
  );
}

/**
 * The file with `trailers` in place of an older declaration, or null if no place is safe. `stampedEvidence` is what the
 * hook is known to have written, as opposed to the author.
 */
export function stamp(
  file: Bytes,
  trailers: readonly Bytes[],
  settings: CommitSettings,
  stampedEvidence: readonly string[] = [],
): Bytes | null {
  const { expected, possible } = cleanupsOf(file, settings);
  const forms = [trailers, asComments(trailers)];
  const { rest, removed } = withoutOlder(file, expected, stampedEvidence);
  const addedTo = (base: Bytes): Candidate[] =>
    placesIn(base, expected).flatMap((place) => forms.map((form) => ({ file: place(form), trailers: form })));
  const candidates = [
    ...(removed.length > 0 ? addedTo(rest) : []),
    ...forms.map((form) => ({ file, trailers: form })),
    ...addedTo(file),
  ];

  const ours = new Set([...forms.flat(), ...removed].map(trimmed));
  const authorsPart = (version: Bytes, cleanup: Cleanup): string => {
    const message = cleanUp(version, cleanup);
    const lines = message.split('\n').filter((line) => !isBlankToGit(line) && !ours.has(trimmed(line)));
    return JSON.stringify([aborts(message, cleanup, settings.template), subjectLines(message), lines]);
  };
  const unstamped = possible.map((cleanup) => authorsPart(file, cleanup));
  const isHarmless = (candidate: Candidate): boolean =>
    possible.every((cleanup, index) => authorsPart(candidate.file, cleanup) === unstamped[index]);
  const firstReadUnder = (cleanups: readonly Cleanup[]): Candidate | undefined =>
    candidates.find((candidate) => cleanups.some((cleanup) => isRead(candidate, cleanup)) && isHarmless(candidate));
  return (firstReadUnder([expected]) ?? firstReadUnder(possible))?.file ?? null;
}
