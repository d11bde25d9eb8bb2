// Replays what the real clients sent. `npm run test:clients -- FOLDER --record` writes the fixtures.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildShop, STRAY_FILE } from '../../scripts/clients/shop.mjs';
import { succeeded } from '../support/hooks.js';
import { PROJECT, Repo, slashed } from '../support/repo.js';
import { copyOfTemplate } from '../support/sample.js';

const nested = ({ hookSpecificOutput = {}, decision, reason, systemMessage }) => ({
  brief: hookSpecificOutput.additionalContext,
  denial: hookSpecificOutput.permissionDecision === 'deny' && hookSpecificOutput.permissionDecisionReason,
  back: decision === 'block' && reason,
  told: systemMessage,
});

const gemini = (answer) => {
  const task = answer.hookSpecificOutput?.tool_input;
  return {
    ...nested(answer),
    ...(task && { brief: task.agent_name && task.prompt }),
    denial: answer.decision === 'deny' && answer.reason,
  };
};

const copilot = (answer) => ({
  brief: answer.additionalContext,
  denial: answer.permissionDecision === 'deny' && answer.permissionDecisionReason,
  back: answer.decision === 'block' && answer.reason,
  told: answer.type === 'progress' && answer.message,
});

const WORDS = {
  brief: /declares cart.*You may write:/s,
  denial: /^writeset denied this edit/,
  back: /^writeset checked the working tree.*invoice\.js/s,
  told: /the turn ended with errors/,
};

/** For each recording, whose settings were installed, and where the client reads an answer. */
const CLIENTS = [
  ['claude', ['claude'], nested],
  ['codex', ['codex'], nested],
  ['gemini', ['gemini'], gemini],
  ['copilot', ['copilot'], copilot],
  ['copilot-claude', ['claude'], copilot],
  ['copilot-both', ['copilot', 'claude'], copilot],
];

describe.for(CLIENTS)('%s', ([client, agents, read]) => {
  const { scenarios } = JSON.parse(readFileSync(join(PROJECT, `test/fixtures/clients/${client}.json`), 'utf8'));

  function shop() {
    const repo = new Repo();
    buildShop(repo.dir, (line) => succeeded(repo.shell(line)), agents);
    return repo;
  }

  /** What the client takes from the answers. `beforeStop` stands for the agent's shell, which no hook sees. */
  function replay(scenario, beforeStop = () => {}) {
    const repo = copyOfTemplate(client, shop);
    const heard = scenarios[scenario].map(({ command, payload }, index, calls) => {
      if (/^(?:Stop|AfterAgent)$/.test(payload.hook_event_name)) beforeStop(repo);
      // A payload that came through two hooks had one time.
      const turn = calls.slice(0, index).filter((call) => call.command === command).length;
      const input = JSON.stringify(payload).replaceAll('<top>', slashed(repo.dir)).replace('<time>', turn);
      const { stdout } = succeeded(repo.writeset(...command.split(' '), { input }));
      const [kind, text] = Object.entries(read(JSON.parse(stdout || '{}'))).find(([, value]) => value) ?? [];
      expect(kind ? text : stdout).toMatch(kind ? WORDS[kind] : /^$/);
      return kind;
    });
    return heard.filter(Boolean);
  }

  test('is briefed once, and only its stray edits are denied', () => {
    expect(replay('edits')).toEqual(['brief', 'denial', 'denial']);
  });

  test('goes back twice for what its shell wrote, and then the person is told', () => {
    expect(replay('shell', (repo) => repo.write(STRAY_FILE))).toEqual(['brief', 'back', 'back', 'told']);
  });

  test('has its subagent briefed and bounded', () => {
    expect(replay('subagent')).toEqual(['brief', 'brief', 'denial']);
  });

  test.runIf(scenarios['short-paths'])('cannot get past with a path that it would complete or tidy', () => {
    expect(replay('short-paths')).toEqual(['brief', 'denial', 'denial']);
  });
});
