// More refs or commits start no more Git processes. The benchmark has their times.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countsAhead } from '../../src/git/distances.js';
import { Git } from '../../src/git/git.js';
import { ENV, Repo, tempFolder } from '../support/repo.js';
import { sampleRepo, setPolicy } from '../support/sample.js';

function traced(repo, hook, input = '') {
  const trace = new Repo(tempFolder());
  const result = repo.writeset('hook', hook, { input, env: { GIT_TRACE: trace.path('log') } });
  return { ...result, processes: trace.read('log').match(/built-in: git /g).length };
}

const pushOfMain = (repo) => `refs/heads/main ${repo.git('rev-parse', 'main')} refs/heads/main ${'0'.repeat(40)}\n`;

/** A clone on main, to which `step` adds that many times. */
function withHistory(count, step) {
  const repo = sampleRepo();
  repo.git('switch', '-q', 'main');
  repo.addOrigin();
  for (let nth = 1; nth <= count; nth += 1) step(repo, nth === count);
  return repo;
}

function commit(repo, isLast) {
  repo.touch(isLast ? 'b/y' : 'a/x', 'specs/a/module.md');
  repo.save('Work\n\nModules: a');
}

function merge(repo, isLast) {
  repo.git('switch', '-q', '-C', 'side');
  commit(repo, isLast);
  repo.git('switch', '-q', 'main');
  repo.touch('c/z');
  repo.save('Work\n\nModules: c');
  repo.git('merge', '-q', '--no-edit', 'side');
}

/** Both sides edit one file. The last merge also edits a file that it does not declare. */
function conflictedMerge(repo, isLast) {
  repo.git('switch', '-q', '-C', 'side');
  commit(repo, false);
  repo.git('switch', '-q', 'main');
  repo.write('a/x', `${repo.read('a/x')}another line\n`);
  repo.save('Work\n\nModules: a');
  expect(repo.tryGit('merge', 'side').output).toContain('CONFLICT');
  repo.touch(isLast ? 'b/y' : 'a/w');
  repo.save('Merge\n\nModules: a');
}

function revert(repo, isLast) {
  commit(repo, false);
  repo.git('revert', '--no-edit', 'HEAD');
  if (isLast) commit(repo, true);
}

const batchesMerges = Repo.init().tryGit('merge-tree', '--stdin').code === 0;

test.for([
  ['commits', commit, true],
  ['merges', merge, batchesMerges],
  ['merges with conflicts', conflictedMerge, batchesMerges],
  ['reverts', revert, true],
])('a push of many %s to a base branch starts as many as a push of two', ([, step, applies], { skip }) => {
  skip(!applies, 'Git before 2.39 merges one pair at a time');
  const [few, many] = [2, 8]
    .map((count) => withHistory(count, step))
    .map((repo) => traced(repo, 'pre-push', pushOfMain(repo)));
  expect([many.code, many.stderr.match(/push blocked/g), many.processes]).toEqual([1, ['push blocked'], few.processes]);
  expect(many.stderr).toMatch(/modified +b\/y/);
});

test('of many blocked commits, ten are explained and the rest are named', () => {
  const repo = withHistory(12, (each) => commit(each, true));
  const { stderr } = traced(repo, 'pre-push', pushOfMain(repo));
  const [last, earlier] = ['main', 'main~'].map((revision) => repo.git('rev-parse', '--short=7', revision));
  expect([stderr.match(/push blocked/g).length, stderr]).toEqual([
    10,
    expect.stringContaining(`also blocked: ${earlier} and ${last}`),
  ]);
});

test('a push says what it is doing once a second has passed, as a bar on a terminal', () => {
  const repo = withHistory(4, (each) => commit(each, false));
  const pushWith = (script) => {
    const env = { TERM: 'xterm', NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
    return repo.writeset('hook', 'pre-push', { input: pushOfMain(repo), env }).stderr;
  };
  const ticking = (ms) => `let now = 0; Date.now = () => (now += ${ms});`;
  expect([pushWith(ticking(0)), pushWith(ticking(400))]).toEqual([
    '',
    expect.stringMatching(/^writeset: checking the commits of main: \d of 4 so far\n$/),
  ]);
  const drawn = pushWith(`${ticking(400)} process.stderr.isTTY = true;`).split('\r\u001b[K');
  expect(drawn.slice(-2)).toEqual([expect.stringMatching(/█ 4\/4$/), '']);
});

test('a commit starts as many for any number of `bases` refs that share its history', () => {
  const [few, many] = [2, 12].map((count) => {
    const repo = sampleRepo();
    repo.inBase(() => setPolicy(repo, { bases: ['release/*'] }));
    for (let nth = 0; nth < count; nth += 1) {
      repo.touch('b/y');
      repo.git('branch', `release/${nth}`, repo.save());
    }
    repo.declare('a');
    repo.touch('a/x');
    repo.git('add', 'a/x');
    return traced(repo, 'pre-commit');
  });
  expect([many.stderr, many.processes]).toEqual([expect.stringContaining('1 changed file within a'), few.processes]);
});

test('one walk gives the counts that `git rev-list --count` does, in any history', async () => {
  const histories = fc.sample(fc.array(fc.uniqueArray(fc.nat(), { maxLength: 2 }), { minLength: 14, maxLength: 14 }), {
    seed: 20_261_231,
    numRuns: 6,
  });
  for (const [round, history] of histories.entries()) {
    const repo = Repo.init('--bare');
    // Every second history has one root.
    const parentsOf = (drawn, nth) =>
      nth === 0 ? [] : [...new Set([...drawn, ...(round % 2 && !drawn.length ? [0] : [])].map((each) => each % nth))];
    const stream = history.map((drawn, nth) => {
      const parents = parentsOf(drawn, nth).map((parent, at) => `${at ? 'merge' : 'from'} refs/heads/c${parent}\n`);
      return `commit refs/heads/c${nth}\ncommitter T <t@example.invalid> ${nth} +0000\ndata 0\n${parents.join('')}\n`;
    });
    repo.git('fast-import', '--quiet', { input: stream.join('') });
    const ids = repo.git('rev-parse', ...history.map((_, nth) => `c${nth}`)).split('\n');
    const [heads, bases] = [ids.slice(-2), ids.slice(round, -1)];
    const counts = bases.map((base) => Number(repo.git('rev-list', '--count', ...heads, `^${base}`)));
    expect(await countsAhead(new Git(repo.dir, ENV), heads, bases)).toEqual(counts);
  }
});
