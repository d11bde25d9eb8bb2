import { expect, test } from 'vitest';
import { adopted, WORKSPACE, writeFiles } from '../authoring/support.js';
import { blocked, PASSED } from '../support/repo.js';
import { verdictIn } from './support/action.js';
import { Hub } from './support/hub.js';

test("init's policy passes a release, and blocks the same bot on another branch or in the source", async () => {
  const repo = await adopted({ ...WORKSPACE, '.changeset/config.json': {}, '.changeset/fix.md': 'A fix\n' });
  repo.save('Adopt writeset');
  const hub = await new Hub(repo).listen();
  const author = 'github-actions[bot]';

  repo.git('switch', '-qc', 'changeset-release/main');
  repo.git('rm', '-q', '.changeset/fix.md');
  writeFiles(repo, {
    '.changeset/pre.json': { mode: 'pre' },
    'packages/b/package.json': { name: '@acme/b', version: '1.0.1' },
    'packages/b/CHANGELOG.md': 'A fix\n',
  });
  expect(await verdictIn(hub.open({ author }))).toEqual(PASSED);

  repo.git('switch', '-qc', 'nightly');
  expect(await verdictIn(hub.open({ author }))).toEqual(blocked('declaration.missing'));

  repo.git('switch', '-q', 'changeset-release/main');
  repo.touch('packages/a/index.js');
  expect(await verdictIn(hub.open({ author }))).toEqual(blocked('declaration.missing'));
});
