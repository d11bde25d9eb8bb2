import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withAttributes, withoutAttributes } from '../../../src/setup/attributes.js';
import { hookEnvironment } from '../../../src/setup/doctor/hook-environment.js';
import { parseObject, valueAt } from '../../../src/setup/settings-file.js';
import { settingsLine, withLineFirst, withoutLine } from '../../../src/setup/simple-git-hooks/line.js';

const NAMES = ['writeset.sh', 'pre-push'];

const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces)).map((chosen) => chosen.join(''));

test('our attributes go last, once, and come out to the byte', () => {
  fc.assert(
    fc.property(textOf('* text', '# note', '/x text=auto eol=lf', '\n', '\r\n'), (text) => {
      const joined = withAttributes(text, NAMES);
      expect(joined.trimEnd().split(/\r?\n/).slice(-2)).toEqual(NAMES.map((name) => `/${name} text=auto eol=lf`));
      expect(withAttributes(joined, NAMES)).toBe(joined);
      expect(withoutAttributes(joined)).toBe(text);
    }),
  );
});

test("a line that the user adds below our attributes is the user's", () => {
  const own = '/post-merge text=auto eol=lf\n';
  expect(withoutAttributes(withAttributes('', ['writeset.sh']) + own)).toBe(own);
});

test('a command of simple-git-hooks gets our line once, and keeps its own spelling', () => {
  const line = settingsLine('my web/', true);
  const edited = (json, edit) => edit(json, valueAt(parseObject('f', json), 'h'), line);
  fc.assert(
    fc.property(textOf('a', 'n', ' ', '\\n', '\\\\', '\\"', '\\u00e9', '\\/', '$&'), (spelled) => {
      const json = `{"h": "${spelled}"}`;
      const joined = edited(json, withLineFirst);
      expect(JSON.parse(joined).h).toBe(`${line}\n${JSON.parse(json).h}`);
      expect(edited(joined, withLineFirst)).toBe(joined);
      expect(edited(joined, withoutLine)).toBe(json);
    }),
  );
});

test("a probe loses Yarn's loader, and keeps the user's own options", () => {
  const lent = '--require "/a b/.pnp.cjs" --experimental-loader file:///a%20b/.pnp.loader.mjs';
  expect(hookEnvironment({ NODE_OPTIONS: `${lent} --no-warnings`, HOME: '/home' })).toStrictEqual({
    NODE_OPTIONS: '--no-warnings',
  });
  expect(hookEnvironment({ NODE_OPTIONS: lent })).toStrictEqual({ NODE_OPTIONS: undefined });
});
