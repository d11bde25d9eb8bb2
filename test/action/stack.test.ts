// GitHub's native stacks: each layer is a pull request on the one below, and is judged by itself.
import { expect, test } from 'vitest';
import { blocked, PASSED } from '../support/repo.js';
import { setPolicy } from '../support/sample.js';
import { FAILED, runAction, sampleHub, verdictIn } from './support/action.js';
import { queueEvent } from './support/events.js';

function addLayer(hub, branch, change, message) {
  hub.repo.git('switch', '-q', '-c', branch);
  change(hub.repo);
  hub.repo.save(message);
  return hub.stack();
}

/** The layers f and g. The lower one edits a, and the upper one b. */
async function twoLayers({ policy, lower = () => {} } = {}) {
  const hub = await sampleHub({ policy });
  hub.repo.touch('a/x');
  lower(hub.repo);
  hub.repo.save('Lower\n\nModules: a');
  return addLayer(hub.open(), 'g', (repo) => repo.touch('b/y'), 'Upper\n\nModules: b');
}

test("a layer answers for its own files, and has only its own commits' trailers", async () => {
  const hub = await twoLayers();
  const { verdict, report } = await runAction(hub);
  expect([verdict, report.changes.map(({ path }) => path)]).toEqual([PASSED, ['b/y']]);
  addLayer(hub, 'h', (repo) => repo.touch('a/x', 'c/z'), 'Top\n\nModules: c');
  expect(await verdictIn(hub)).toEqual(blocked('write.undeclared a/x'));
});

test("the policy and CODEOWNERS are those of the stack's base, whatever a lower layer does to them", async () => {
  const hub = await twoLayers({
    policy: { modules: { b: { risk: 'high' } } },
    lower: (repo) => [setPolicy(repo, { mode: 'warn' }), repo.write('CODEOWNERS', '* @eve\n')],
  });
  hub.repo.onMain(() => hub.repo.write('CODEOWNERS', '* @bob\n'));
  hub.review('eve');
  expect(await verdictIn(hub)).toEqual(blocked('approval.required module.b'));
  hub.review('bob');
  hub.repo.save('More');
  expect(await verdictIn(hub.push())).toEqual(PASSED);
});

test("a lower layer's test merge is accepted only in a stack, and only while it is current", async () => {
  const hub = await twoLayers();
  const { stack } = hub.pull;
  hub.pull.stack = null;
  expect(await verdictIn(hub)).toEqual(FAILED);
  hub.pull.stack = stack;
  hub.repo.git('branch', '-f', 'f', 'main');
  const { verdict, report } = await runAction(hub);
  expect([verdict, report.error.message]).toEqual([
    FAILED,
    expect.stringMatching(/earlier state of f.*Rebase the stack/),
  ]);
});

test.for(['squash', 'rebase'])('in a %s queue, a layer cannot lean on the trailers below it', async (method) => {
  const hub = await twoLayers({ policy: { modules: { b: { risk: 'high', reviewers: ['@bob'] } } } });
  const { repo } = hub;
  const queue = () => {
    const land = (parent, commit) => repo.git('commit-tree', '-m', method, '-p', parent, `${commit}^{tree}`);
    const lower = land('main', 'f');
    const commits = method === 'squash' ? ['g'] : repo.git('rev-list', '--reverse', 'f..g').split('\n');
    return { event: queueEvent(2, lower, commits.reduce(land, lower)) };
  };
  hub.review('bob');
  repo.touch('b/y');
  repo.save('Again');
  repo.git('revert', '--no-commit', 'HEAD');
  hub.push();
  expect(await verdictIn(hub, queue())).toEqual(PASSED);
  repo.touch('a/x');
  hub.push();
  expect(await verdictIn(hub, queue())).toEqual(blocked('write.undeclared a/x'));
});
