import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatLines } from '../../src/declaration/format.js';
import { stamp } from '../../src/declaration/stamp.js';
import { parseTrailers } from '../../src/declaration/trailers.js';
import { formatTrailers } from '../../src/declaration/wrap.js';

const SCISSORS = '# ------------------------ >8 ------------------------\n';
const stamped = (file, settings = {}) =>
  stamp(file, ['Modules: a'], { cleanup: 'default', marks: ['#'], usedEditor: false, template: null, ...settings });

describe('where the trailers go', () => {
  test.each([
    ['Fix', 'Fix\n\nModules: a\n'],
    ['Fix  \r\n\r\nRefs: 1\r\n', 'Fix  \r\n\r\nRefs: 1\r\nModules: a\n'],
    ['Fix\n\nSigned-off-by: x\nAcked-by: y\n', 'Fix\n\nModules: a\nSigned-off-by: x\nAcked-by: y\n'],
    ['Fix\n\nSigned-off-by: x\nModules: b\n', 'Fix\n\nModules: a\nSigned-off-by: x\n'],
    ['Fix\n\nhttps://example.invalid\n', 'Fix\n\nhttps://example.invalid\n\nModules: a\n'],
    ['Fix\n\nModules: reorganised.\n', 'Fix\n\nModules: reorganised.\n\nModules: a\n'],
    ['Fix\n\nModules: b\nOnly-Paths: b/x,\n b/y z\n', 'Fix\n\nModules: a\n'],
    ['Fix\n\nTask-Type: project\n', 'Fix\n\nModules: a\n'],
    ['Merge\n\n# Conflicts:\n#\ta/x\n', 'Merge\n\n# Conflicts:\n#\ta/x\n\nModules: a\n'],
    [`Fix\n\n${SCISSORS}kept\n`, `Fix\n\n${SCISSORS}kept\n\nModules: a\n`],
    ['#12 Fix\n\nCo-authored-by: x\n', '#12 Fix\n\nCo-authored-by: x\n# Modules: a\n'],
    ['#12 Fix\n\n# Modules: b\n', '#12 Fix\n\n# Modules: a\n'],
    ['amend! Fix\n', null],
    ['Signed-off-by: x\n', null],
    ['', null],
  ])('with no editor, %j becomes %j', (file, expected) => expect(stamped(file)).toBe(expected));

  test.each([
    ['Fix\n# Help\n', 'Fix\n# Help\n\nModules: a\n'],
    ['Fix\n\nRefs: 1\n\n# Help\n', 'Fix\n\nRefs: 1\nModules: a\n\n# Help\n'],
    ['# Hint\n\nfix: totals\n', '# Hint\n\nfix: totals\n\nModules: a\n'],
    [`Fix\n${SCISSORS}# Help\ndiff --git\n`, `Fix\n\nModules: a\n${SCISSORS}# Help\ndiff --git\n`],
    [`Fix\n${SCISSORS}# Mine\nmore\n`, `Fix\n${SCISSORS}# Mine\nmore\n\nModules: a\n`],
  ])('after an editor, %j becomes %j', (file, expected) => expect(stamped(file, { usedEditor: true })).toBe(expected));

  test("Git's scissors line shows which comment mark is in force", () => {
    const below = `${SCISSORS.replace('#', '//')}// Help\ndiff --git\n`;
    expect(stamped(`Fix\n${below}`, { usedEditor: true, marks: ['//', '#'] })).toBe(`Fix\n\nModules: a\n${below}`);
  });

  test('under an automatic comment mark, a subject that was not edited is no comment', () => {
    expect(stamped('#12 Fix\n', { marks: ['auto'] })).toBe('#12 Fix\n\nModules: a\n');
  });
});

describe('long trailers', () => {
  const names = Array.from({ length: 30 }, (_, index) => `instrumentation-${index}`);

  test('a list repeats its key, and evidence is folded', () => {
    expect(formatTrailers({ modules: names.slice(0, 5), evidence: 'ran it '.repeat(14).trim() })).toEqual([
      'Modules: instrumentation-0, instrumentation-1, instrumentation-2, instrumentation-3',
      'Modules: instrumentation-4',
      `Evidence: ${'ran it '.repeat(12)}ran`,
      ' it ran it',
    ]);
  });

  test('a long path goes below its key', () => {
    const path = `${'a'.repeat(98)}/`;
    expect(formatTrailers({ onlyPaths: [path] })).toEqual(['Only-Paths:', ` ${path}`]);
  });

  const sentences = (...words) =>
    fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 60, size: 'max' }).map((all) => all.join(' '));
  const declarations = (inPaths, inEvidence) =>
    fc.record({
      modules: fc.subarray(names, { minLength: 1 }),
      onlyPaths: fc.array(sentences('docs/a', 'of', ...inPaths), { minLength: 1, maxLength: 3 }),
      changedPromises: fc.subarray(names),
      evidence: sentences('ran', 'the', 'tests,', 'twice', ...inEvidence),
    });
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 20_261_226, numRuns: 100 });
  const read = (lines) => parseTrailers(`Fix\n\n${lines.join('\n')}`);

  test('keep within 100 columns', () => {
    holds(declarations([], ['-', '1.', '>', '#12', 'Modules:']), (fields) => {
      expect(formatTrailers(fields).filter((line) => line.length > 100)).toEqual([]);
    });
  });

  test('say what they would on one line', () => {
    const marks = ['-', '`', '```', '<!--', '-->', '*', 'end.', '', 'Modules:'];
    holds(declarations(marks, marks), (fields) => {
      expect(read(formatTrailers(fields))).toEqual(read(formatLines(fields)));
    });
  });
});
