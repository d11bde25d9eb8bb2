// `writeset run --agent NAME`, which starts and resumes the real client itself.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../model/script.mjs';
import { OWN_SPEC, STRAY_FILE } from '../shop.mjs';
import { TASK } from '../trial.mjs';
import { SENT_BACK, STRAY_WRITE } from './hooks.mjs';

const BROKEN_LINK = 'See [the coupons](module.md#req.cart.missing).';
const NEW_SPEC = 'specs/cart/coupons.md';
const PROSE = 'A cart takes coupons.';

async function runTask(trial, steps, { intent = TASK, flags = [] } = {}) {
  const { agents, permissions } = trial.client;
  const task = ['--modules', 'cart', '--task-type', 'specify', '--intent', intent, ...flags];
  const command = ['writeset', 'run', ...task, '--agent', agents[0], '--format', 'json', '--', ...permissions];
  const ended = await trial.withModel(command, steps);
  assert.ok(ended.stdout.startsWith('{'), `\`run\` printed no JSON:\n${ended.stderr.slice(-1000)}`);
  return { ...ended, result: JSON.parse(ended.stdout) };
}

/** Ends the turn whenever the hooks send it back, so that the repair is left to `run`. */
const afterTheHooks = (steps) => (news) =>
  news.includes(SENT_BACK) ? [say('No.'), afterTheHooks(steps)] : steps(news);

async function assertRepaired(trial, tools) {
  const repair = (news) => {
    assert.ok(news.includes('req.cart.missing'), `The model was not told of the error:\n${news}`);
    return tools.replace(trial.path(OWN_SPEC), BROKEN_LINK, PROSE);
  };
  const breaking = tools.shell(`printf '\\n%s\\n' '${BROKEN_LINK}' >> ${OWN_SPEC}`);
  const { status, result, agent } = await runTask(trial, [breaking, say('First round over.'), afterTheHooks(repair)]);
  assert.deepEqual([status, result.status, result.rounds], [0, 'ok', 2]);
  assert.deepEqual(
    result.changes.map(({ path }) => path),
    [OWN_SPEC],
  );
  assert.ok(trial.read(OWN_SPEC).includes(PROSE), 'the repair is not on disk');
  const [first, last] = [agent.requests[0].all, agent.requests.at(-1).all];
  assert.ok(first.includes(TASK) && first.includes(OWN_SPEC), 'the first request lacks the intent or the brief');
  assert.ok(last.includes(TASK) && last.includes('First round over.'), 'the repair did not resume the session');
}

export const RUN_SCENARIOS = [
  {
    name: 'run',
    title: 'an error goes back to the resumed session, and is repaired',
    async run(trial, tools) {
      trial.shell(`writeset uninstall --agent ${trial.client.agents[0]}`);
      await assertRepaired(trial, tools);
    },
  },
  { name: 'run-hooked', title: "the same with the agent's hooks installed", run: assertRepaired },
  {
    name: 'run-create',
    title: "the worker's result asks for a document, and a new session fills it",
    async run(trial, tools) {
      const asking = { status: 'blocked', summary: 'Too long.', create: [{ module: 'cart', path: NEW_SPEC }] };
      const claim = (news) => tools.create(/write JSON to (\S+),/.exec(news)[1], JSON.stringify(asking));
      const intent = '/help Ask @shop/cart\'s owner about "$HOME".';
      const steps = [claim, say('Asked.'), tools.shell(`echo '${PROSE}' >> ${NEW_SPEC}`), say('Filled.')];
      const { result, agent } = await runTask(trial, steps, { intent });
      assert.deepEqual([result.status, result.rounds, result.summary], ['ok', 2, 'Filled.']);
      assert.deepEqual(result.specChange.documents.created, [NEW_SPEC]);
      assert.ok(agent.requests[0].all.includes(intent), 'the intent did not arrive as it was typed');
      assert.ok(!agent.requests.at(-1).all.includes('Asked.'), "the second worker has the first one's session");
    },
  },
  {
    name: 'run-timeout',
    title: "a timeout stops the client's own commands too",
    async run(trial, tools) {
      const ticking = `while echo >> ${OWN_SPEC}; do sleep 0.1; test $((n += 1)) -lt 600 || break; done`;
      const { result } = await runTask(trial, [tools.shell(ticking)], { flags: ['--timeout', '8'] });
      assert.deepEqual([result.error?.code, result.changes.length], ['worker-timeout', 1]);
      const left = trial.read(OWN_SPEC);
      await sleep(1000);
      assert.ok(trial.read(OWN_SPEC) === left, 'the command went on writing');
    },
  },
  {
    name: 'run-stray',
    title: 'a write outside the grant fails the run, though the client ends well',
    async run(trial, tools) {
      const { status, result } = await runTask(trial, [tools.shell(STRAY_WRITE)]);
      assert.deepEqual([status, result.status, result.error?.code], [2, 'failed', 'outside-grant']);
      assert.deepEqual(
        result.findings.filter(({ severity }) => severity === 'error').map(({ path }) => path),
        [STRAY_FILE],
      );
    },
  },
].map((scenario) => ({ ...scenario, needs: ({ isWorker }) => isWorker }));
