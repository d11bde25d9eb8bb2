import { expect, test } from 'vitest';
import { refuseUnmarkedUtf16, rewritten, withParagraph } from '../../../src/edit/saved-text.js';

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file saved as %s stays so', (_, saved) => {
  const file = saved('é\r\n');
  expect(() => refuseUnmarkedUtf16('file', file)).not.toThrow();
  expect(rewritten(file, 'ü')).toEqual(saved('ü'));
  expect(withParagraph(file, 'ü\n')).toEqual(saved('é\r\n\r\nü\r\n'));
  expect(withParagraph(file, 'ü\n', 'first')).toEqual(saved('ü\r\n\r\né\r\n'));
});
