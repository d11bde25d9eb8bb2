import { describe, expect, test } from 'vitest';
import { blocked, PASSED } from '../support/repo.js';
import { POLICY, readingOf, refreshMirror, setPolicy, updateTerm, writeModule } from '../support/sample.js';
import { FAILED, runAction, sampleHub, samplePull, verdictIn } from './support/action.js';
import { queueEvent } from './support/events.js';
import { TEAM_TOKEN } from './support/hub.js';

const UNAPPROVED = blocked('approval.required module.b');
const policyWith = (reviewers = ['@bob'], more = {}) => ({ modules: { b: { risk: 'high', reviewers } }, ...more });
const riskyPull = (options) => samplePull(['b/y'], { body: 'Modules: a, b', policy: policyWith(), ...options });

/** The message of the approval that is missing. */
async function refusalIn(hub, expected = UNAPPROVED) {
  const { verdict, report } = await runAction(hub);
  expect(verdict).toEqual(expected);
  return report.findings[0].message;
}

function rebase(hub, onMain) {
  hub.repo.onMain(onMain);
  hub.repo.git('rebase', '-q', 'main');
  return hub.push();
}

test('risk mid needs evidence, which the body adds to the trailers', async () => {
  const hub = await samplePull(['b/y'], { policy: { modules: { b: { risk: 'mid' } } } });
  hub.repo.save('More\n\nModules: b');
  expect(await verdictIn(hub.push())).toEqual(blocked('evidence.missing module.b'));
  hub.pull.body = 'Evidence: a load test';
  expect(await verdictIn(hub)).toEqual(PASSED);
});

test("compose needs an operator's approval, which lapses with the spec files and not with the code", async () => {
  const hub = await sampleHub({ policy: { operators: ['@lead'] } });
  hub.repo.write('d/new');
  writeModule(hub.repo, 'd', ['d/']);
  refreshMirror(hub.repo);
  hub.open({ body: 'Modules: d\nTask-Type: compose, implement' }).review('bob');
  expect(await refusalIn(hub, blocked('approval.required'))).toMatch(/compose change.*\(@lead\)/);
  hub.review('lead');
  hub.repo.touch('d/new');
  expect(await verdictIn(hub.push())).toEqual(PASSED);
  for (const [path, write] of [
    [POLICY, () => setPolicy(hub.repo, { open: ['**'] })],
    [readingOf('b'), () => hub.repo.touch(readingOf('b'))],
    ['d/.env', () => hub.repo.write('d/.env')],
  ]) {
    write();
    expect(await refusalIn(hub.push(), blocked('approval.required'))).toMatch(
      new RegExp(`lapsed: the change to .*${path}`),
    );
    hub.review('lead');
    expect(await verdictIn(hub)).toEqual(PASSED);
  }
});

describe('who approves', () => {
  test("a Module's reviewer does, and a stranger and the author do not", async () => {
    const hub = await riskyPull({ policy: policyWith(['@Bob', '@ann'], { operators: ['@lead'] }) });
    hub.admins = ['eve'];
    for (const login of ['ann', 'eve']) hub.review(login);
    hub.reviews.push({ user: null, state: 'APPROVED', commit_id: hub.pull.head.sha });
    expect(await refusalIn(hub)).toMatch(/\(@Bob or @lead\); the approval of @eve does not count/);
    hub.review('bob');
    expect(await verdictIn(hub)).toEqual(PASSED);
  });

  test('only an operator approves a project-level change: by default, an admin', async () => {
    const hub = await riskyPull({ body: 'Task-Type: project' });
    hub.review('bob');
    expect(await refusalIn(hub, blocked('approval.required'))).toContain('a repository admin');
    hub.admins = ['root'];
    hub.review('root');
    expect(await verdictIn(hub)).toEqual(PASSED);
    hub.breaks(/permission$/, 403);
    expect(await refusalIn(hub, blocked('approval.required'))).toContain('cannot be verified');
  });

  test.for([
    [{ selfApprove: true, operators: ['@ann'] }, PASSED],
    [{ selfApprove: true }, PASSED],
    [{ selfApprove: true, operators: ['@lead'] }, UNAPPROVED],
    [{ operators: ['@ann'] }, UNAPPROVED],
  ])("an admin's own change under %j", async ([policy, expected]) => {
    const hub = await riskyPull({ policy: policyWith(['@ann'], policy) });
    hub.admins = ['ann'];
    hub.review('ann');
    expect(await verdictIn(hub)).toEqual(expected);
  });

  test('the admin of a repository whose policy is broken can repair it alone', async () => {
    const hub = await sampleHub({ base: (repo) => repo.write(POLICY, '{') });
    hub.repo.git('restore', '--source=main~', POLICY);
    hub.open({ body: 'Task-Type: project' }).admins = ['ann'];
    expect(await verdictIn(hub)).toEqual(PASSED);
  });

  test("a team's member counts only when the token can verify it", async () => {
    const hub = await riskyPull({ policy: policyWith(['@acme/core']) });
    hub.review('bob');
    expect(await refusalIn(hub)).toMatch(/@acme\/core cannot be verified.*GitHub App token/);
    hub.tokenSeesTeams = true;
    for (const core of [{}, { bob: 'pending' }]) {
      hub.teams = { core };
      expect(await refusalIn(hub)).toContain('not among those who can approve');
    }
    hub.teams.core.bob = 'active';
    expect(await verdictIn(hub)).toEqual(PASSED);
  });

  test('the team token is used for teams alone, and an empty one falls back with a note', async () => {
    const hub = await riskyPull({ policy: policyWith(['@acme/core', '@cy']) });
    hub.teams = { core: { bob: 'active' } };
    hub.review('bob');
    const without = await runAction(hub, { 'team-token': '' });
    expect([without.verdict, without.notices]).toEqual([UNAPPROVED, [expect.stringContaining('team-token')]]);
    const given = await runAction(hub, { 'team-token': TEAM_TOKEN });
    expect([given.verdict, given.notices, hub.notified]).toEqual([PASSED, [], ['cy', 'core']]);
    expect(hub.teamCalls).toEqual([
      'GET /orgs/acme/teams/core/memberships/bob',
      'POST /repos/acme/shop/pulls/1/requested_reviewers',
    ]);
    expect(await verdictIn(hub, { 'team-token': 'ghs_expired_token' })).toEqual(UNAPPROVED);
  });

  test("each changed path needs one of its own owners in the base's CODEOWNERS", async () => {
    const hub = await sampleHub({
      policy: { modules: { b: { risk: 'high' } } },
      base: (repo) => repo.write('CODEOWNERS', '* @al\n/b/*.ts @bob\n'),
    });
    hub.repo.write('b/x.ts');
    hub.open({ body: 'Modules: b' }).review('al');
    expect(await refusalIn(hub)).toMatch(/b\/x\.ts waits for @bob; the approval of @al does not/);
    expect(hub.notified).toEqual(['bob']);
    hub.review('bob');
    expect(await verdictIn(hub)).toEqual(PASSED);
  });

  test("on a fork, the report says what to do if the gate is not re-run; a queue entry has its pull request's approvals", async () => {
    const hub = await riskyPull({ fork: true });
    expect((await runAction(hub)).summary).toContain('a maintainer must re-run it');
    const event = queueEvent(1, hub.repo.git('rev-parse', 'main'), hub.testMerge);
    expect(await verdictIn(hub, { event })).toEqual(UNAPPROVED);
    hub.review('bob');
    expect(await verdictIn(hub, { event })).toEqual(PASSED);
  });
});

describe('an approval', () => {
  test('outlasts comments, and is withdrawn by a dismissal or a request for changes on any page', async () => {
    const hub = await riskyPull();
    hub.review('bob');
    for (let count = 0; count < 120; count += 1) hub.review('bob', 'COMMENTED');
    expect(await verdictIn(hub)).toEqual(PASSED);
    hub.review('bob', 'CHANGES_REQUESTED');
    expect(await refusalIn(hub)).toContain('@bob withdrew an approval');
    hub.review('bob', 'DISMISSED');
    expect(await refusalIn(hub)).toContain('@bob was dismissed');
  });

  test('survives a rebase and an unrelated push, until its commit cannot be read', async () => {
    const hub = await riskyPull();
    hub.review('bob');
    expect(await verdictIn(rebase(hub, () => hub.repo.touch('b/v')))).toEqual(PASSED);
    expect(hub.fetches).toBe(4);
    hub.repo.touch('a/x', 'package-lock.json');
    expect(await verdictIn(hub.push())).toEqual(PASSED);
    for (const commit of ['f'.repeat(40), null]) {
      hub.reviews[0].commit_id = commit;
      expect(await refusalIn(hub)).toContain('can no longer be read');
    }
  });

  test('stands beside one whose commit the API still knows and Git no longer serves', async () => {
    const hub = await riskyPull({ policy: policyWith(['@bob', '@cy']) });
    const [reviewed, dropped] = [hub.pull.head.sha, 'f'.repeat(40)];
    // The API's Git follows replacements, and the one that serves fetches does not.
    hub.repo.write(`.git/refs/replace/${dropped}`, `${reviewed}\n`);
    hub.review('cy', 'APPROVED', dropped);
    hub.repo.touch('a/x');
    expect(await refusalIn(hub.push())).toContain('@cy lapsed: the reviewed commit can no longer be read');
    expect(hub.fetches).toBeGreaterThan(3);
    hub.review('bob', 'APPROVED', reviewed);
    expect(await verdictIn(hub)).toEqual(PASSED);
  });

  test.for([
    ['grows', 'b/new', (repo) => repo.write('b/new')],
    ['changes', 'b/y', (repo) => repo.touch('b/y')],
    ['shrinks', 'b/v', (repo) => repo.git('restore', '--source=main', 'b/v')],
    ['takes in a glossary entry', 'concept.value', (repo) => updateTerm(repo, 'value', { title: 'Worth' })],
  ])('lapses when its subject %s', async ([, part, change]) => {
    const hub = await riskyPull();
    hub.repo.touch('b/v');
    hub.push().review('bob');
    change(hub.repo);
    expect(await refusalIn(hub.push())).toContain(`@bob lapsed: the change to ${part} is not as it was`);
  });

  test('lapses when only a mode changes', async () => {
    const hub = await riskyPull();
    hub.review('bob');
    hub.repo.git('config', 'core.fileMode', 'false');
    hub.repo.git('update-index', '--chmod=+x', 'b/y');
    expect(await refusalIn(hub.push())).toContain('lapsed');
  });

  test("of a glossary entry survives edits to other Modules' entries, on either side", async () => {
    const hub = await sampleHub({ policy: policyWith() });
    updateTerm(hub.repo, 'value', { title: 'Worth' });
    hub.open({ body: 'Modules: a, b' }).review('bob');
    updateTerm(hub.repo, 'list', { title: 'Row' });
    expect(await verdictIn(rebase(hub.push(), () => updateTerm(hub.repo, 'probe', { title: 'Ping' })))).toEqual(PASSED);
    updateTerm(hub.repo, 'value', { title: 'Price' });
    expect(await refusalIn(hub.push())).toContain('concept.value');
  });

  test('of a project-level change survives a rebase, and lapses on any other path', async () => {
    const hub = await samplePull(['a/x'], { body: 'Task-Type: project', policy: { operators: ['@lead'] } });
    hub.review('lead');
    expect(await verdictIn(rebase(hub, () => hub.repo.touch('c/z')))).toEqual(PASSED);
    hub.repo.touch('package-lock.json');
    expect(await refusalIn(hub.push(), blocked('approval.required'))).toContain('package-lock.json');
  });

  test('lapses on an edit that only the merge carries into the Module', async () => {
    const hub = await riskyPull({ base: (repo) => repo.write('a/long', 'line\n'.repeat(30)) });
    hub.review('bob');
    hub.repo.onMain(() => hub.repo.git('mv', 'a/long', 'b/long'));
    hub.repo.touch('a/long');
    expect(await refusalIn(hub.push())).toContain('a/long');
  });
});

describe('a change of base', () => {
  /** A parent branch changes b. The pull request on it shows only a, and b's reviewer approves. */
  async function approvedOnParent() {
    const hub = await sampleHub({ policy: policyWith() });
    hub.repo.touch('b/y');
    hub.repo.save();
    hub.repo.git('switch', '-q', '-c', 'child');
    hub.repo.touch('a/x');
    hub.open({ body: 'Modules: a, b', base: 'f' }).review('bob');
    return hub;
  }

  test('lapses the approvals from before it, on any page of the events, and no later one', async () => {
    const hub = await approvedOnParent();
    hub.events.push(...Array(100).fill({ event: 'labeled' }));
    expect(await refusalIn(hub.retarget('main'))).toContain('@bob lapsed: the pull request has had a change of base');
    hub.review('bob');
    expect(await verdictIn(hub)).toEqual(PASSED);
    hub.breaks(/events$/, 403);
    expect(await verdictIn(hub)).toEqual(FAILED);
  });

  test('that GitHub made because the parent merged lapses nothing', async () => {
    const hub = await approvedOnParent();
    hub.repo.touch('b/v');
    hub.push().review('bob');
    hub.repo.git('branch', '-f', 'main', 'f');
    expect(await verdictIn(hub.retarget('main', 'automatic_base_change_succeeded'))).toEqual(PASSED);
  });

  test('by a force-push lapses an approval only if the pull request now brings more', async () => {
    const hub = await approvedOnParent();
    expect(await refusalIn(hub.forcePushBase('main'))).toContain('b/y is not as it was');

    const restacked = await approvedOnParent();
    const { repo } = restacked;
    repo.touch('b/v');
    restacked.push().review('bob');
    const reworded = repo.git('commit-tree', '-m', 'Reworded', '-p', 'main', 'f^{tree}');
    repo.git('rebase', '-q', '--onto', reworded, 'f');
    expect(await verdictIn(restacked.forcePushBase(reworded))).toEqual(PASSED);
    restacked.events.at(-1).before = null;
    expect(await refusalIn(restacked)).toContain('a change of base');
  });
});
