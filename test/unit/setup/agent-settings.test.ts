import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { findHooks } from '../../../src/setup/agent-hooks.js';
import { withHooks, withoutHooks } from '../../../src/setup/agent-settings.js';
import { projectSite } from '../../../src/setup/agent-sites.js';

const SITE = projectSite('/top', 'claude');
const THEIRS = { matcher: 'Bash', hooks: [{ type: 'command', command: 'echo "é // not a comment"' }] };
const SETTINGS = { model: 'x', hooks: { PreToolUse: [THEIRS], Notification: [THEIRS] }, permissions: { allow: [] } };

const SAVED = {
  plain: `${JSON.stringify(SETTINGS, null, 2)}\n`,
  'with CRLF and tabs': JSON.stringify(SETTINGS, null, '\t').replaceAll('\n', '\r\n'),
  'on one line': JSON.stringify(SETTINGS),
  'with comments and closing commas':
    '// top\n{\n  "hooks": { // ours\n    "Stop": [\n      /* none yet */\n    ],\n  },\n  "a": 1 // last\n}\n',
  'with a comment after its last key': '{\n    "a": [1, 2] // last\n}',
};

function read(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return value;
}

test.for(Object.keys(SAVED))('settings saved %s keep everything, and come back byte for byte', (how) => {
  const installed = withHooks(SITE, SAVED[how]);
  const [{ hooks: theirs = {}, ...rest }, merged] = [read(SAVED[how]), read(installed)];
  expect(merged).toMatchObject(rest);
  expect(merged.hooks.PreToolUse.slice(0, -1)).toEqual(theirs.PreToolUse ?? []);
  expect(merged.hooks.Stop).toHaveLength(1);
  expect(/(?<!\r)\n/.test(installed)).toBe(/(?<!\r)\n/.test(SAVED[how]));
  expect(withoutHooks(SITE, installed)).toBe(SAVED[how]);
});

test('for any settings, the merge is strict JSON, is stable, and is undone exactly', () => {
  const events = fc.constantFrom('SessionStart', 'PreToolUse', 'Stop', 'Other');
  const hooks = fc.dictionary(events, fc.array(fc.constant(THEIRS), { minLength: 1, maxLength: 2 }), { minKeys: 1 });
  const settings = fc.record(
    { before: fc.jsonValue({ maxDepth: 2 }), hooks, after: fc.string() },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(settings, fc.constantFrom('', '  ', '\t'), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      const merged = withHooks(SITE, text);
      expect(JSON.parse(merged).hooks.Stop.at(-1).hooks[0].command).toContain('hook claude');
      expect(withHooks(SITE, merged)).toBe(merged);
      expect(withoutHooks(SITE, merged)).toBe(text);
    }),
  );
});

test('only ours is taken out of a group that the user has added to', () => {
  const settings = JSON.parse(withHooks(SITE, '{}'));
  settings.hooks.Stop[0].hooks.push(THEIRS.hooks[0]);
  const rest = withoutHooks(SITE, JSON.stringify(settings, null, 2));
  expect(JSON.parse(rest)).toEqual({ hooks: { Stop: [{ hooks: THEIRS.hooks }] } });
});

test('of a repeated key, the one that the agent reads gets the hooks', () => {
  const installed = withHooks(SITE, '{"hooks": {}, "hooks": {"Other": []}}');
  expect(JSON.parse(installed).hooks).toMatchObject({ Other: [], SessionStart: [{}], PreToolUse: [{}], Stop: [{}] });
  expect(findHooks(SITE, installed, 'Stop')).toHaveLength(1);
});

test.each([
  ['{\n  "a": \n}', ':3:1 is not JSON'],
  ['[]', 'must hold a JSON object'],
  ['{"hooks": []}', 'hooks must be an object'],
  ['{"hooks": {"Stop": {}}}', 'hooks.Stop must be a list'],
  ['{\0}\0', 'UTF-16'],
])('%j is refused: %s', (text, cause) => {
  expect(() => withHooks(SITE, text)).toThrow(cause);
});
