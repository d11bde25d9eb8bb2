// What Concorde writes and writeset does not: pending entries, the build manifest and older registries.
import { describe, expect, test } from 'vitest';
import { json } from '../authoring/in-process.js';
import { asJson } from '../support/repo.js';
import { addEntries, addPending, MANIFEST, metadataOf, REGISTRY, sampleRepo, setPolicy } from '../support/sample.js';

const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule);
const check = async (repo, ...args) => errorsOf(await json(repo, 'check', '--modules', ...args));
const validate = async (repo) => errorsOf(await json(repo, 'validate'));

function landed(prepare) {
  const repo = sampleRepo();
  setPolicy(repo, { profile: 'concorde' });
  prepare(repo);
  repo.save();
  repo.git('branch', '-f', 'main');
  return repo;
}

describe('a pending entry', () => {
  test('need not exist, and gives its file to its Module', async () => {
    const repo = landed((repo) => addPending(repo, 'c', 'later/one', 'soon/'));
    expect(await validate(repo)).toEqual([]);
    repo.write('later/one');
    repo.write('soon/two');
    expect(await check(repo, 'c', '--task-type', 'implement')).toEqual([]);
    expect(await check(repo, 'app')).toContain('write.undeclared');
  });

  test('must exist once it is no longer marked', async () => {
    const repo = landed((repo) => addPending(repo, 'c', 'later/one'));
    repo.updateJson(metadataOf('c'), ({ defines }) => defines[0].pending.pop());
    expect(await check(repo, 'c')).toEqual(['CHK.binds.exists']);
  });

  test.each([
    ['later/one', []],
    ['c/.env', []],
    ['app/later', ['write.shared']],
    ['.github/workflows/later.yml', ['write.unbound']],
    ['docs/CODEOWNERS', ['write.unbound']],
  ])('%s is added with %j', async (entry, rules) => {
    const repo = landed(() => {});
    addPending(repo, 'c', entry);
    expect(await check(repo, 'c')).toEqual(rules);
    expect(await check(repo, 'c', '--task-type', 'compose')).toEqual([]);
  });
});

describe('the build manifest', () => {
  const OUTPUTS = ['c/z', 'tools/out'];
  const built = (outputs) =>
    landed((repo) => {
      repo.write('tools/out');
      repo.write(MANIFEST, asJson({ schema_version: 1, outputs }));
    });

  test.each([
    [Object.fromEntries(OUTPUTS.map((path) => [path, { sha256: '', sources: [] }]))],
    [OUTPUTS],
    [OUTPUTS.map((path) => ({ path }))],
  ])('makes generated what it lists as %j', async (outputs) => {
    const repo = built(outputs);
    expect(await validate(repo)).toEqual([]);
    repo.touch('c/z');
    expect(await check(repo, 'c')).toEqual(['write.protected']);
    addEntries(repo, 'c', 'tools/out');
    expect(await validate(repo)).toEqual(['CHK.binds.no-spec']);
  });

  test("is the base's, and the cache follows it", async () => {
    const repo = built(OUTPUTS);
    setPolicy(repo, { open: ['package-lock.json', MANIFEST] });
    repo.save();
    repo.git('branch', '-f', 'main');
    repo.write(MANIFEST, asJson({ outputs: ['tools/out'] }));
    repo.touch('c/z');
    expect(await check(repo, 'c')).toEqual(['write.protected']);
    repo.save();
    repo.git('branch', '-f', 'main');
    repo.touch('c/z');
    expect(await check(repo, 'c')).toEqual([]);
    repo.write(MANIFEST, asJson({ outputs: [] }));
    expect(await check(repo, 'c')).toEqual(['CHK.binds.unbound']);
  });

  test.each([
    ['{"outputs": [', /build-manifest\.json:1:\d+ /],
    ['{"outputs": "c/z"}', /outputs must be an object keyed by path, or a list/],
    ['{"outputs": [{}]}', /outputs\[0\] is missing/],
    ['{"outputs": {"c\\\\z": {}}}', /holds a backslash/],
  ])('%s is unreadable, but only under the concorde profile', async (text, message) => {
    const repo = landed(() => {});
    repo.write(MANIFEST, text);
    expect((await json(repo, 'validate')).findings[0]).toMatchObject({
      rule: 'project.unreadable',
      message: expect.stringMatching(message),
    });
    setPolicy(repo, { profile: 'git', generated: ['/generated/'] });
    expect(await validate(repo)).toEqual([]);
  });
});

test.each([
  [1, /older Protocol \(schema_version 1\).*Migrate/],
  [3, /older Protocol/],
  [4, /older Protocol/],
  [5, /older Protocol/],
  [6, /schema_version must be 3, not 6$/],
])('a registry of version %i gets one message', async (version, message) => {
  const repo = sampleRepo();
  repo.write(REGISTRY, asJson({ schema_version: version, [version < 6 ? 'targets' : 'modules']: [] }));
  expect((await json(repo, 'validate')).findings.map((finding) => finding.message)).toEqual([
    expect.stringMatching(message),
  ]);
});
