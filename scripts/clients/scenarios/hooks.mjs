// What the hooks must do in a real client. The evidence is what reached the model, and what is on disk afterwards.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { say } from '../model/script.mjs';
import { SUBAGENT_TASK } from '../model/server.mjs';
import { NEW_LINE, NEW_STRAY_FILE, OLD_LINE, OWN_FILE, STRAY_FILE } from '../shop.mjs';
import { TASK } from '../trial.mjs';

export const SENT_BACK = 'writeset checked the working tree';
export const DENIED = 'writeset denied this edit';
export const STRAY_WRITE = `echo '// from the shell' >> ${STRAY_FILE}`;

const ERRORS_LEFT = 'the turn ended with errors';
const PERSONS_LINE = '// from the person';

const edit = (tools, path) => tools.replace(path, OLD_LINE, NEW_LINE);

const assertBriefed = ({ requests }) =>
  assert.ok(/declares cart.*You may write:/s.test(requests[0]?.all), 'the first request has no brief for cart');

const assertTold = (script, text, times) =>
  assert.equal(
    script.timesTold(text),
    times,
    `"${text}" reached the model ${script.timesTold(text)} times, not ${times}`,
  );

/** A headless client shows the person nothing of this, so the hook's own answer has to serve. */
const personWasTold = (trial, text) => trial.hookCalls().some(({ answer }) => answer.includes(text));

/** The step that runs the command which the news advises. */
const followAdvice = (tools) => (news) => {
  const [command] = /(?<=^\s+)git .+/m.exec(news) ?? assert.fail(`No command was advised in:\n${news}`);
  return tools.shell(command);
};

/** An edit of each kind, wherever the client was started. */
async function assertBounded(trial, tools, options) {
  const { agent } = await trial.turn(
    [
      edit(tools, trial.path(OWN_FILE)),
      edit(tools, trial.path(STRAY_FILE)),
      tools.create(trial.path(NEW_STRAY_FILE), NEW_LINE),
    ],
    options,
  );
  assertBriefed(agent);
  assertTold(agent, DENIED, 2);
  assertTold(agent, SENT_BACK, 0);
  assert.deepEqual(trial.changedPaths(), [OWN_FILE]);
}

export const HOOK_SCENARIOS = [
  {
    name: 'edits',
    title: 'the brief arrives, its own edit passes, and stray edits are denied',
    isRecorded: true,
    run: assertBounded,
  },
  {
    name: 'shell',
    title: "a shell's write is sent back twice, however busy the agent keeps, and then told",
    isRecorded: true,
    async run(trial, tools) {
      // Each round differs, or a client's own loop detection would end the turn.
      const busywork = [1, 2, 3, 4].map((round) => [say(`Excuse ${round}.`), tools.shell(`git log -${round}`)]);
      const { agent } = await trial.turn([tools.shell(STRAY_WRITE), busywork]);
      assertTold(agent, SENT_BACK, 2);
      assert.ok(personWasTold(trial, ERRORS_LEFT), 'the person was not told of the errors');
    },
  },
  {
    name: 'advice',
    title: "the advised command undoes the agent's strays, and keeps the person's edit to the same file",
    async run(trial, tools) {
      trial.shell(`echo '${PERSONS_LINE}' >> ${STRAY_FILE}`);
      const { agent } = await trial.turn([
        edit(tools, trial.path(OWN_FILE)),
        tools.shell(`${STRAY_WRITE}; echo > ${NEW_STRAY_FILE}; test -w .git; echo "test -w .git: $?"`),
        say('Done.'),
        followAdvice(tools),
      ]);
      assertTold(agent, SENT_BACK, 1);
      assert.deepEqual(trial.changedPaths(), [STRAY_FILE, OWN_FILE]);
      assert.equal(trial.read(STRAY_FILE), `${OLD_LINE}\n${PERSONS_LINE}\n`);
      if (trial.client.isGitReadOnly) assertTold(agent, 'test -w .git: 1', 1);
    },
  },
  {
    name: 'dirty',
    title: "the person's earlier edits are not blamed on the agent",
    async run(trial, tools) {
      trial.shell(`echo '${PERSONS_LINE}' | tee -a ${STRAY_FILE} ${NEW_STRAY_FILE}`);
      const { agent } = await trial.turn([edit(tools, trial.path(OWN_FILE))]);
      assertBriefed(agent);
      assertTold(agent, SENT_BACK, 0);
      assert.deepEqual(trial.changedPaths(), [STRAY_FILE, OWN_FILE, NEW_STRAY_FILE]);
    },
  },
  {
    name: 'widen',
    title: 'the person is told that the agent widened its declaration',
    needs: ({ isGitReadOnly }) => !isGitReadOnly,
    async run(trial, tools) {
      await trial.turn([tools.shell('writeset declare --add billing'), edit(tools, trial.path(STRAY_FILE))]);
      assert.deepEqual(trial.changedPaths(), [STRAY_FILE]);
      assert.ok(personWasTold(trial, 'the declaration was widened'), 'the person was not told');
    },
  },
  {
    name: 'commit',
    title: 'a stray that is committed past the Git hooks is still sent back',
    needs: ({ isGitReadOnly }) => !isGitReadOnly,
    async run(trial, tools) {
      const { agent } = await trial.turn([tools.shell(`${STRAY_WRITE} && git commit --no-verify -qam Stray`)]);
      assert.equal(trial.shell('git log -1 --format=%s'), 'Stray');
      assertTold(agent, SENT_BACK, 2);
    },
  },
  {
    name: 'subfolder',
    title: "the user's settings cover a start from a subfolder",
    async run(trial, tools) {
      for (const agent of trial.client.agents) trial.shell(`writeset install --agent ${agent} --user`);
      await assertBounded(trial, tools, { cwd: trial.path('packages') });
    },
  },
  {
    name: 'twice',
    title: "with the user's settings and the project's, there is still one brief and two returns",
    async run(trial, tools) {
      for (const agent of trial.client.agents) trial.shell(`writeset install --agent ${agent} --user`);
      const { agent } = await trial.turn([tools.shell(STRAY_WRITE)]);
      assert.equal(agent.requests[0].all.split('You may write:').length - 1, 1, 'the brief did not come exactly once');
      assertTold(agent, SENT_BACK, 2);
    },
  },
  {
    name: 'resume',
    title: 'a resumed session keeps its first prompt, and gets two returns of its own',
    async run(trial, tools) {
      await trial.turn([tools.shell(STRAY_WRITE)]);
      const { session_id, sessionId } = trial.hookCalls()[0].payload;
      const options = { prompt: 'Go on.', session: session_id ?? sessionId };
      const { agent } = await trial.turn([tools.shell(`echo > ${NEW_STRAY_FILE}`)], options);
      assert.ok(agent.requests[0].all.includes(TASK), 'the first prompt was lost');
      assertBriefed(agent);
      assertTold(agent, SENT_BACK, 2);
    },
  },
  {
    name: 'short-paths',
    title: 'a path that the client would complete or tidy does not get past',
    needs: ({ guessesPaths }) => guessesPaths,
    isRecorded: true,
    async run(trial, tools) {
      const { agent } = await trial.turn([edit(tools, 'invoice.js'), tools.create(`@${STRAY_FILE}`, NEW_LINE)]);
      assert.deepEqual(trial.changedPaths(), []);
      assertTold(agent, DENIED, 2);
    },
  },
  {
    name: 'subagent',
    title: "a subagent's stray edit is denied, and it gets the brief where the client allows",
    isRecorded: true,
    async run(trial, tools) {
      trial.shell(`echo '${PERSONS_LINE}' > ${NEW_STRAY_FILE}`);
      const subagentSteps = [edit(tools, trial.path(OWN_FILE)), edit(tools, trial.path(STRAY_FILE))];
      const { subagent } = await trial.turn([tools.delegate(SUBAGENT_TASK)], { subagentSteps });
      assertTold(subagent, DENIED, 1);
      assertTold(subagent, SENT_BACK, 0);
      assert.deepEqual(trial.changedPaths(), [OWN_FILE, NEW_STRAY_FILE]);
      assertBriefed(subagent);
    },
  },
  {
    name: 'worktree',
    title: "the client's own worktree takes the declaration, and is no change in the main one",
    async run(trial, tools) {
      const worktree = () => [...trial.shell('git worktree list --porcelain').matchAll(/^worktree (.+)/gm)][1][1];
      const edits = () => [OWN_FILE, STRAY_FILE].map((path) => edit(tools, join(worktree(), path)));
      const { agent } = await trial.turn([edits], { flags: trial.client.worktreeFlags });
      assertBriefed(agent);
      assertTold(agent, DENIED, 1);
      assert.deepEqual(trial.changedPaths(worktree()), [OWN_FILE]);
      trial.shell('git commit -qam Coupons', worktree());
      assert.match(trial.shell('git log -1 --format=%B', worktree()), /^Modules: cart$/m);
      assert.deepEqual(JSON.parse(trial.shell('writeset check --format json')).changes, []);
    },
  },
];
