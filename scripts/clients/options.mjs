// The command line, which is read once outside the network namespace and once inside it.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { claude } from './drivers/claude.mjs';
import { codex } from './drivers/codex.mjs';
import { copilot, copilotWithBoth, copilotWithClaudes } from './drivers/copilot.mjs';
import { gemini } from './drivers/gemini.mjs';
import { HOOK_SCENARIOS } from './scenarios/hooks.mjs';
import { RUN_SCENARIOS } from './scenarios/run.mjs';

const CLIENTS = [claude, codex, gemini, copilot, copilotWithClaudes, copilotWithBoth];
const SCENARIOS = [...HOOK_SCENARIOS, ...RUN_SCENARIOS];

const namesOf = (items) => items.map(({ name }) => name).join(', ');

const USAGE = `Usage: npm run test:clients -- SCRATCH-FOLDER [--client NAME,…] [--scenario NAME,…] [--record]

The folder gets the clients' packages, and in trials/ what each trial left behind.
Clients:   ${namesOf(CLIENTS)}
Scenarios: ${namesOf(SCENARIOS)}
--record   saves the payloads of the recorded scenarios in test/fixtures/clients/`;

function refuse(reason) {
  console.error(`${reason}\n\n${USAGE}`);
  process.exit(2);
}

function chosen(items, lists) {
  const names = lists?.flatMap((list) => list.split(','));
  return names?.map((name) => items.find((item) => item.name === name) ?? refuse(`There is no "${name}".`)) ?? items;
}

function parse() {
  const list = { type: 'string', multiple: true };
  try {
    return parseArgs({
      allowPositionals: true,
      options: { client: list, scenario: list, record: { type: 'boolean' } },
    });
  } catch (error) {
    return refuse(error.message);
  }
}

export function readOptions() {
  const { values, positionals } = parse();
  if (positionals.length !== 1) refuse('Name one scratch folder.');
  const [clients, scenarios] = [chosen(CLIENTS, values.client), chosen(SCENARIOS, values.scenario)];
  if (!clients.some((client) => scenarios.some((scenario) => appliesTo(scenario, client))))
    refuse('None of those scenarios applies to those clients.');
  return { scratch: resolve(positionals[0]), clients, scenarios, records: values.record ?? false };
}

export const appliesTo = ({ needs = () => true }, client) => Boolean(needs(client));
