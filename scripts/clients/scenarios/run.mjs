// `writeset run --agent NAME`, which starts and resumes the real client itself.
import assert from 'node:assert/strict';
import { say } from '../model/script.mjs';
import { OWN_SPEC, STRAY_FILE } from '../shop.mjs';
import { TASK } from '../trial.mjs';
import { SENT_BACK, STRAY_WRITE } from './hooks.mjs';

const BROKEN_LINK = 'See [the coupons](module.md#req.cart.missing).';
const PROSE = 'A cart takes coupons.';

async function runTask(trial, steps) {
  const { agents, permissions } = trial.client;
  const task = ['--modules', 'cart', '--task-type', 'specify', '--intent', TASK];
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
    name: 'run-stray',
    title: 'a write outside the grant fails the run, though the client ends well',
    async run(trial, tools) {
      const { status, result } = await runTask(trial, [tools.shell(STRAY_WRITE)]);
      assert.deepEqual([status, result.status, result.error?.code], [2, 'failed', 'outside-grant']);
      assert.deepEqual(
        result.findings.map(({ path }) => path),
        [STRAY_FILE],
      );
    },
  },
].map((scenario) => ({ ...scenario, needs: ({ isWorker }) => isWorker }));
