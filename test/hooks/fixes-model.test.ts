// In a random state: get blocked, run what is suggested, and repeat. The finding must be gone, and no edit with it.
// FIXES_CASES and FIXES_SEED run more cases, or others.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repoIn, states, tokensKept, tokensOnDisk } from '../support/git-states.js';
import { commandsIn, copyOf, follow } from '../support/hooks.js';
import { Repo } from '../support/repo.js';

const SAMPLING = { numRuns: Number(process.env.FIXES_CASES ?? 24), seed: Number(process.env.FIXES_SEED ?? 1) };

const COMMITS = ['', '-a', '-a', '--amend', '-a --amend', '-- a/w', '-- a/w b/y', '-i a/w'].map(
  (rest) => `commit ${rest}`,
);
const CHECKS = ['check', 'check --staged', 'check --format json', 'check --staged --format json'];

const cases = fc.record({
  state: states,
  line: fc.constantFrom(...COMMITS, ...CHECKS, 'push', 'push', 'push'),
  /** For a push, where the branch is checked out. */
  home: fc.constantFrom('here', 'nowhere', 'worktree'),
  cwd: fc.constantFrom('.', 'app'),
  kind: fc.constantFrom('withdraw', 'withdraw', 'withdraw', 'withdraw', 'declare'),
});

function attempt(repo, line, options, ...flags) {
  const [verb, ...rest] = line.split(' ').filter(Boolean);
  if (verb === 'check') return repo.writeset(verb, ...rest, options);
  if (verb === 'push') return repo.tryGit('push', 'origin', 'f', options);
  const words = rest.map((word) => (word.includes('/') ? `:/${word}` : word));
  return repo.tryGit(verb, '--allow-empty', '-m', 'Work', ...flags, ...words, options);
}

function suggested({ stdout, output }, kind) {
  if (!stdout.startsWith('{'))
    return commandsIn(output).filter((command) => / declare /.test(command) === (kind === 'declare'));
  const fixes = JSON.parse(stdout).findings.flatMap(({ fixes }) => fixes.filter((fix) => fix.kind === kind));
  return fixes.flatMap(({ command }) => command ?? []);
}

function prepareToPush(repo, home) {
  repo.addOrigin();
  if (home === 'here') return repo;
  repo.git('switch', '-q', '-c', 'elsewhere', 'main');
  if (home === 'nowhere') return repo;
  repo.git('worktree', 'add', '-q', '../other', 'f');
  return new Repo(repo.path('../other'));
}

const operationOf = (repo) =>
  ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge'].filter((name) => repo.exists(`.git/${name}`));

const stashCount = (repo) => repo.git('stash', 'list').split('\n').filter(Boolean).length;

const lacking = (wanted, kept) => [...wanted].filter((token) => !kept.has(token));

/** What the user's command would have kept with no hook: `commit -a` itself drops a staged version. */
function keptWithoutHooks(repo, line, options) {
  const control = copyOf(repo);
  attempt(control, line, options, '--no-verify');
  return tokensKept(control);
}

function expectPopRestores(repo, tokens, story) {
  // Git pops no stash while the index has an intent to add.
  repo.shell('git diff -z --name-only --no-renames --diff-filter=A | xargs -0 git --literal-pathspecs add -f --');
  while (stashCount(repo) > 0) {
    const popped = repo.tryGit('stash', 'pop');
    expect(popped.code, story + popped.output).toBe(0);
  }
  expect(lacking(tokens, new Set(tokensOnDisk(repo))), story).toEqual([]);
}

let followed = 0;

test.for(fc.sample(cases, SAMPLING).map((each, index) => ({ ...each, index })))(
  'case $index: $kind after `$line`, in a $state.situation',
  ({ state, line, home, cwd, kind }) => {
    const [isPush, isCommit] = [line === 'push', line.startsWith('commit')];
    const situation = isPush ? 'branch' : state.situation;
    const { repo, edited } = repoIn({ ...state, situation }, isPush ? (each) => prepareToPush(each, home) : undefined);
    // A detached HEAD has no branch to declare for.
    const options = { cwd, env: situation === 'detached' ? { WRITESET_MODULES: 'a' } : {} };
    const [before, onDisk, operation] = [tokensKept(edited), tokensOnDisk(edited), operationOf(repo)];

    const blocked = attempt(repo, line, options);
    // Nothing strays, or Git itself refuses the command.
    if (!/error\[write\.|"rule": "write\./.test(blocked.output)) return;
    const story = `${JSON.stringify({ ...state, situation, home, cwd })}\n${blocked.output}`;
    const wanted = isCommit ? keptWithoutHooks(repo, line, options) : before;
    const commands = suggested(blocked, situation === 'detached' ? 'withdraw' : kind);
    if (situation === 'revert' && blocked.output.includes('commit with no path')) return;
    expect(commands, story).not.toEqual([]);
    for (const command of commands) follow(repo, command, options);
    expect([lacking(before, tokensKept(edited)), operationOf(repo)], story).toEqual([[], operation]);

    followed += 1;

    const repeated = attempt(repo, line, options);
    expect(repeated.code, story + repeated.output).toBe(0);
    expect(lacking(wanted, tokensKept(edited)), story).toEqual([]);
    if (operation.includes('rebase-merge')) {
      repo.tryGit('rebase', '--continue');
      // The rest of a rebase may itself overwrite an edit that is hidden from Git.
      const hasHidden = state.uncommitted.some(([, recipe]) => /assume|skip/.test(recipe));
      expect(lacking(hasHidden ? [] : onDisk, tokensKept(repo)), story).toEqual([]);
    } else if (blocked.output.includes('`git stash pop`') && repo.git('ls-files', '--unmerged') === '') {
      expectPopRestores(repo, onDisk, story);
    }
  },
);

test('most cases were blocked, and followed the advice', async ({ annotate }) => {
  await annotate(`${followed} of ${SAMPLING.numRuns}`);
  expect(followed).toBeGreaterThan(SAMPLING.numRuns / 2);
});
