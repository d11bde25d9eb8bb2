// Saves a trial's hook payloads for test/agent/recorded.test.ts, with nothing in them that differs between runs.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeIn } from './files.mjs';

const FIXTURES = fileURLToPath(new URL('../../test/fixtures/clients', import.meta.url));

function withPlaceholders(calls, { top, home }) {
  const ids = [];
  const numbered = (id) => `<id ${ids.includes(id) ? ids.indexOf(id) + 1 : ids.push(id)}>`;
  return JSON.parse(JSON.stringify(calls), (key, value) => {
    if (/^timestamp$/.test(key)) return typeof value === 'number' ? 0 : '<time>';
    if (typeof value !== 'string' || value === '') return value;
    if (/(?:_id|Id)$/.test(key)) return numbered(value);
    return value.startsWith(home) ? '<a file in the home folder>' : value.replaceAll(top, '<top>');
  });
}

export function saveFixture(trial, scenario) {
  const { name, version } = trial.client.package;
  const file = `${trial.client.name}.json`;
  const earlier = existsSync(join(FIXTURES, file)) ? JSON.parse(readFileSync(join(FIXTURES, file), 'utf8')) : {};
  const recordedFrom = `${name}@${version}`;
  const calls = trial.hookCalls().map(({ args, payload }) => ({ command: args.join(' '), payload }));
  const kept = earlier.recordedFrom === recordedFrom ? earlier.scenarios : {};
  writeIn(FIXTURES, file, { recordedFrom, scenarios: { ...kept, [scenario]: withPlaceholders(calls, trial) } });
}
