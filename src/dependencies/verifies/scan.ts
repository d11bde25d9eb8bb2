// Finds the scenarios that source files name, as Concorde reads them.
import type { Content } from '../../git/tree.js';
import { uniqueBy } from '../../model/collections.js';
import { decodeText, isUnmarkedUtf16, UNMARKED_UTF16 } from '../../model/formats/encoding.js';
import { lineCounter, positionAt } from '../../model/formats/text.js';
import { LIMITS, tooLarge } from '../../model/limits.js';
import type { FoundVerifications } from '../../model/verification.js';
import { type Named, scanDecorators } from './python.js';

const COMMENT = /^[^\S\n\u2028\u2029]*\/\/[^\S\n]*verifies:(.*)/gm;
/** Quotes around a name, and a full stop after it. */
const MARKS = /^[`'"]|[`'"]?\.?$/g;
const DECORATOR = /^[ \t]*@[\w. \t]*\bverifies\b/m;

/** Concorde goes by lines here, so one inside a template or a block comment counts too. */
const scanComments = (text: string): Named[] =>
  [...text.matchAll(COMMENT)].flatMap(({ 1: list = '', index }) =>
    list.split(/[,;\s]+/).map((word) => ({ name: word.replace(MARKS, ''), at: index })),
  );

function scanFile(path: string, content: Content): FoundVerifications {
  const unread = (cause: string): FoundVerifications => ({ verifications: [], faults: [{ path, line: 1, cause }] });
  if (!('bytes' in content)) return unread(tooLarge(content.size, LIMITS.searchedBytes));
  if (isUnmarkedUtf16(content.bytes)) return unread(UNMARKED_UTF16);
  const text = decodeText(content.bytes).replace(/\r\n?/g, '\n');
  const isPython = path.endsWith('.py');
  if (isPython && !DECORATOR.test(text)) return { verifications: [], faults: [] };
  const { named, fault } = isPython ? scanDecorators(text) : { named: scanComments(text), fault: null };
  const lineAt = lineCounter(text);
  // Any other word is prose, as in "verifies: that it rounds".
  const scenarios = named.filter(({ name }) => name.startsWith('scenario.'));
  return {
    verifications: uniqueBy(scenarios, ({ name, at }) => `${at} ${name}`).map(({ name, at }) => ({
      scenario: name,
      path,
      line: lineAt(at),
    })),
    faults: fault ? [{ path, line: positionAt(text, fault.at).line, cause: fault.cause }] : [],
  };
}

export function scanVerifications(files: Iterable<readonly [string, Content]>): FoundVerifications {
  const scanned = [...files].map(([path, content]) => scanFile(path, content));
  return {
    verifications: scanned.flatMap(({ verifications }) => verifications),
    faults: scanned.flatMap(({ faults }) => faults),
  };
}
