// Payloads in the shapes that each agent documents, and the built command's answers to them.
import { expect } from 'vitest';

const COMMON = {
  claude: { transcript_path: '/tmp/transcript.jsonl', permission_mode: 'default' },
  codex: { transcript_path: null, permission_mode: 'default', model: 'a-model', turn_id: 'turn-1' },
  gemini: { transcript_path: '/tmp/transcript.json', timestamp: '2026-01-01T00:00:00Z' },
};

export const AGENTS = Object.keys(COMMON);

/** The reply, or null for silence. It runs outside the repository, which only the payload's `cwd` names. */
export function answer(repo, agent, payload, env = {}) {
  const input =
    typeof payload === 'string'
      ? payload
      : JSON.stringify({ session_id: 's', cwd: repo.dir, ...COMMON[agent], ...payload });
  const { code, stdout, stderr } = repo.writeset('hook', agent, { input, env, cwd: '..' });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout === '' ? null : JSON.parse(stdout);
}

/** Nothing that an agent reads may point at a way round its boundary. */
export function forAgent(text) {
  expect(text).not.toMatch(
    /writeset declare|--add|--task-type|--no-verify|declare (?:it|that|them|the)\b|\.claude|the policy's "/,
  );
  return text;
}

/** The reason of a reply that must be a denial in the agent's own shape, or null for silence. */
export function reasonIn(agent, reply) {
  if (reply === null) return null;
  const reason = reply.reason ?? reply.hookSpecificOutput?.permissionDecisionReason;
  expect(reply).toEqual(
    agent === 'gemini'
      ? { decision: 'deny', reason }
      : {
          hookSpecificOutput: {
            hookEventName: 'PreToolUse',
            permissionDecision: 'deny',
            permissionDecisionReason: reason,
          },
        },
  );
  expect(reason).toMatch(/stop,? and ask/i);
  return forAgent(reason);
}

export function call(repo, agent, tool_name, tool_input, { env = {}, ...fields } = {}) {
  const hook_event_name = agent === 'gemini' ? 'BeforeTool' : 'PreToolUse';
  return reasonIn(agent, answer(repo, agent, { hook_event_name, tool_name, tool_input, ...fields }, env));
}

export const write = (repo, path, content = 'new\n', options = {}) =>
  call(repo, 'claude', 'Write', { file_path: repo.path(path), content }, options);

export const edit = (repo, path, old_string, new_string) =>
  call(repo, 'claude', 'Edit', { file_path: repo.path(path), old_string, new_string, replace_all: false });

export const patch = (repo, ...lines) =>
  call(repo, 'codex', 'apply_patch', { command: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') });

export const stop = (repo, agent, stop_hook_active = false, fields = {}) =>
  answer(repo, agent, { hook_event_name: agent === 'gemini' ? 'AfterAgent' : 'Stop', stop_hook_active, ...fields });
