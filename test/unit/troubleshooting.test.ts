import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FAILURE_CODES } from '../../src/failure.js';

test('the troubleshooting page has a row for each error code, and for no other', () => {
  const page = readFileSync(new URL('../../docs/troubleshooting.md', import.meta.url), 'utf8');
  const rows = page.slice(page.indexOf('\n## Error codes')).matchAll(/^\| `([a-z.-]+)` /gm);
  expect([...rows].map(([, code]) => code).sort()).toEqual([...FAILURE_CODES].sort());
});
