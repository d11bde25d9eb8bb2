import { expect, test } from 'vitest';
import { readProgram } from '../../../src/edit/formatters/program.js';

const overrides = [{ files: ['*.md'], options: { proseWrap: 'always' } }];

test.each([
  ["/* { tabWidth: 8 } */ module.exports = { 'tabWidth': 4, };", { tabWidth: 4 }, [], true],
  [
    "import type { Config } from 'prettier';\nconst config: Config = { endOfLine: 'crlf' as const };\nexport default config;",
    { endOfLine: 'crlf' },
    [],
    true,
  ],
  [
    `import { defineConfig } from 'oxfmt';\nexport default defineConfig({ overrides: ${JSON.stringify(overrides)} });`,
    { overrides },
    [],
    true,
  ],
  ["module.exports = { useTabs: true, plugins: [require('prettier-plugin-x')] };", { useTabs: true }, [], true],
  ["export { default } from '@acme/prettier-config';", {}, ['@acme/prettier-config'], true],
  [
    "module.exports = { ...require('gts/.prettierrc.json'), semi: false };",
    { semi: false },
    ['gts/.prettierrc.json'],
    true,
  ],
  ["import base from 'style';\nexport default { ...base, tabWidth: 4 };", { tabWidth: 4 }, [], false],
  ['export default { printWidth: 2 * 50, useTabs };', {}, [], false],
  ['export default makeConfig();', {}, [], false],
])('%s is read without running it', (text, value, bases, isWhole) => {
  expect(readProgram(text)).toEqual({ value, bases, isWhole });
});
