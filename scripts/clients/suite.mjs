// Runs the chosen trials one after another. `main.mjs` starts this inside the network namespace.
import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { saveFixture } from './fixtures.mjs';
import { newHome, requireOffline } from './isolation.mjs';
import { appliesTo, readOptions } from './options.mjs';
import { buildShop } from './shop.mjs';
import { shellIn, Trial } from './trial.mjs';

requireOffline();
const options = readOptions();
const scratch = realpathSync(options.scratch);

const secondsSince = (start) => `${Math.round((performance.now() - start) / 1000)} s`;

/** The number of scenarios that were run, and the names of those that failed. */
async function tryClient(client, scenarios) {
  const folder = join(scratch, 'trials', client.name);
  const template = join(folder, 'template');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(template, { recursive: true });
  const env = newHome(scratch, join(folder, 'home'));
  const shell = (line) => shellIn(template, env, line);
  console.log(`\n${client.name}: ${shell(`${client.package.command} --version`).split('\n')[0]}`);
  buildShop(template, shell, client.agents);

  const failed = [];
  for (const scenario of scenarios) {
    const start = performance.now();
    const trial = new Trial(client, { scratch, folder: join(folder, scenario.name), template });
    try {
      await scenario.run(trial, client.tools);
      if (options.records && scenario.isRecorded) saveFixture(trial, scenario.name);
      console.log(`  ok    ${scenario.name}: ${scenario.title} (${secondsSince(start)})`);
    } catch (error) {
      failed.push(`${client.name} ${scenario.name}`);
      const details = `${error.message.slice(0, 2000)}\nSee ${trial.folder}`.replace(/^/gm, '        ');
      console.log(`  FAIL  ${scenario.name}: ${scenario.title}\n${details}`);
    }
  }
  return { count: scenarios.length, failed };
}

const start = performance.now();
const results = [];
for (const client of options.clients) {
  const scenarios = options.scenarios.filter((scenario) => appliesTo(scenario, client));
  if (scenarios.length > 0) results.push(await tryClient(client, scenarios));
}
const failed = results.flatMap((result) => result.failed);
const count = results.reduce((sum, result) => sum + result.count, 0);
console.log(
  `\n${count - failed.length} of ${count} trials passed in ${secondsSince(start)}, on Node ${process.version}.`,
);
if (failed.length > 0) console.log(`Failed: ${failed.join(', ')}`);
process.exitCode = failed.length > 0 ? 1 : 0;
