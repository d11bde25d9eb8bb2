import { copyFileSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  barePath,
  commitInside,
  copyPackage,
  declaredRepo,
  expectStrayStopped,
  snapshot,
  succeeded,
} from '../support/hooks.js';
import { CLI, IS_WINDOWS, Repo, slashed, tempFolder, writeScript } from '../support/repo.js';
import { buildSample } from '../support/sample.js';
import { expectRefusal, install, installInBase, uninstall, writeExecutable } from './support.js';

const HOOK = '.git/hooks/pre-commit';

test('a commit that only deletes a file is stopped', async () => {
  const repo = declaredRepo();
  await install(repo);
  expectStrayStopped(repo);
  succeeded(commitInside(repo));
  expect(repo.git('log', '-1', '--format=%B')).toContain('Modules: a');
});

test('installed from a linked worktree, each tree uses its own declaration', async () => {
  const repo = declaredRepo();
  repo.git('worktree', 'add', '-q', '../w', '-b', 'g', 'main');
  const linked = new Repo(repo.path('../w'));
  await install(linked, { cwd: 'b' });
  linked.declare('b');
  expectStrayStopped(repo);
  linked.touch('b/y');
  succeeded(linked.commit('-a'));
  expect(commitInside(linked).output).toContain('write.undeclared');
});

test('a project below the top is found among several, until it is uninstalled', async () => {
  const repo = Repo.init();
  repo.write('other/.concorde/specs.json', '{"schema_version": 3, "modules": []}');
  buildSample(repo, 'my project');
  await install(repo, { cwd: 'my project/a' });
  repo.declare('a');
  repo.touch('my project/b/y');
  expect(repo.commit('-a').output).toMatch(/modified +my project\/b\/y/);
  await uninstall(repo);
  expect(repo.tryGit('config', 'writeset.root').code).toBe(1);
});

describe.skipIf(IS_WINDOWS)('finding Node and the command', () => {
  function expectOneLineRemedy({ code, output }, cause) {
    expect(code).not.toBe(0);
    expect(output.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
    expect(output).toContain('writeset install');
  }

  test('with no Node on PATH the recorded one serves, and without that there is a one-line remedy', () => {
    const repo = declaredRepo();
    const node = join(tempFolder(), "it's a $node", 'node');
    // A shared build of Node looks for its libraries beside itself.
    mkdirSync(dirname(node));
    symlinkSync(join(process.execPath, '../../lib'), join(node, '../../lib'));
    copyFileSync(process.execPath, node);
    succeeded(repo.run(node, CLI, 'install'));
    const env = { PATH: barePath(repo) };
    expectStrayStopped(repo, { env });
    succeeded(commitInside(repo, { env }));
    rmSync(node);
    expectOneLineRemedy(commitInside(repo, { env }), /Node was not found/);
    expectStrayStopped(repo);
  });

  test('when the package is gone the hook fails, until one is on PATH or in node_modules', () => {
    const repo = declaredRepo();
    const folder = join(tempFolder(), 'café $(x)');
    succeeded(repo.run(process.execPath, copyPackage(folder), 'install'));
    const PATH = barePath(repo);
    expectStrayStopped(repo, { env: { PATH } });
    renameSync(folder, `${folder}.moved`);
    expectOneLineRemedy(commitInside(repo, { env: { PATH } }), /command was not found/);
    symlinkSync(join(`${folder}.moved`, 'dist/cli/index.js'), join(PATH, 'writeset'));
    expectStrayStopped(repo, { env: { PATH } });
    rmSync(join(PATH, 'writeset'));
    copyPackage(repo.path('node_modules/writeset'));
    expectStrayStopped(repo, { env: { PATH } });
  });

  test('a copy inside the repository is found after the repository moves', () => {
    const repo = declaredRepo();
    succeeded(repo.run(process.execPath, copyPackage(repo.path('tools/writeset')), 'install'));
    renameSync(repo.dir, `${repo.dir}-moved`);
    expectStrayStopped(new Repo(`${repo.dir}-moved`));
  });
});

describe('hooks that were there', () => {
  const PLACES = {
    "Git's own folder": () => '.git/hooks',
    'a tracked core.hooksPath': (repo) => repo.git('config', 'core.hooksPath', '.githooks') || '.githooks',
    'a core.hooksPath outside': (repo) => repo.git('config', 'core.hooksPath', repo.path('../hooks')) || '../hooks',
  };
  const READERS = {
    shell: '#!/bin/sh\necho "$# $1" >> ../log\ncat >> ../log\n',
    Node: "#!/usr/bin/env node\nconst fs = require('fs'), args = process.argv.slice(2);\nfs.appendFileSync('../log', args.length + ' ' + args[0] + '\\n' + fs.readFileSync(0));\n",
  };
  for (const [place, prepare] of Object.entries(PLACES)) {
    test.for(Object.keys(READERS))(`a %s pre-push in ${place} runs once with all its input`, async (language) => {
      const repo = declaredRepo();
      repo.addOrigin();
      const folder = prepare(repo);
      let original: unknown;
      await installInBase(repo, () => {
        writeExecutable(repo, `${folder}/pre-push`, READERS[language]);
        original = snapshot(repo.path(folder));
      });
      repo.git('push', '-q', '--no-verify', 'origin', 'main');
      const installed = snapshot(repo.path(folder));
      expect((await install(repo)).stdout).toContain('nothing to change');
      expect(snapshot(repo.path(folder))).toEqual(installed);

      repo.git('branch', 'clean');
      repo.touch('b/y');
      repo.save();
      const pushed = repo.tryGit('push', 'origin', 'clean', 'f');
      expect(pushed.output.match(/push blocked \(f\)/g)).toHaveLength(1);
      expect(pushed.code).not.toBe(0);
      expect(repo.read('../log')).toMatch(/^2 origin\nrefs\/heads\/clean .*\nrefs\/heads\/f .*\n$/);
      expect(repo.git('status', '--porcelain')).toBe('');

      await uninstall(repo);
      expect(snapshot(repo.path(folder))).toEqual(original);
      expect(repo.exists(`${folder}-before-writeset`)).toBe(false);
    });
  }

  const SAYS_WHO =
    'echo "$(basename "$0") $(cat "$(dirname "$0")/neighbour") $(cat "$(dirname "$0")/../HEAD")" >> ../log';
  const KINDS = {
    'a shell script': (repo) => writeScript(repo.path(HOOK), `${SAYS_WHO}; exit 0`),
    'a script with no first line': (repo) => writeExecutable(repo, HOOK, SAYS_WHO),
    'a bash script that guards its main': (repo) =>
      writeExecutable(
        repo,
        HOOK,
        `#!/usr/bin/env bash\nset -euo pipefail\n# caf\xe9\n[[ $0 != "$BASH_SOURCE" ]] || ${SAYS_WHO}\n`,
      ),
    'a script that runs itself again': (repo) =>
      writeScript(repo.path(HOOK), `[ -n "$AGAIN" ] || { AGAIN=1 sh "$0"; exit; }\n${SAYS_WHO}`),
    'a link out of the folder': (repo) => {
      writeScript(repo.path('../script'), SAYS_WHO);
      symlinkSync('../../../script', repo.path(HOOK));
    },
    'a link to a neighbour': (repo) => {
      writeScript(repo.path('.git/hooks/dispatch'), SAYS_WHO);
      symlinkSync('dispatch', repo.path(HOOK));
    },
    'a Node script': (repo) =>
      writeExecutable(
        repo,
        HOOK,
        "#!/usr/bin/env node\nconst fs = require('fs'), read = (name) => fs.readFileSync(__dirname + name, 'utf8');\nfs.appendFileSync('../log', [require('path').basename(__filename), read('/neighbour'), read('/../HEAD')].join(' '));\n",
      ),
  };
  test.skipIf(IS_WINDOWS).for(Object.keys(KINDS))(
    '%s still knows its name and folder, and is restored',
    async (kind) => {
      const repo = declaredRepo();
      repo.write('.git/hooks/neighbour', 'beside');
      KINDS[kind](repo);
      const original = snapshot(repo.path('.git/hooks'));
      await install(repo);
      succeeded(commitInside(repo));
      expect(repo.read('../log')).toBe('pre-commit beside ref: refs/heads/f\n');
      expectStrayStopped(repo);
      await uninstall(repo);
      expect(snapshot(repo.path('.git/hooks'))).toEqual(original);
    },
  );

  test('its exit status stands, and what it stages is judged', async () => {
    const repo = declaredRepo();
    writeScript(repo.path(HOOK), '[ -z "$REFUSE" ] || exit 7\necho more >> b/y && git add b/y');
    await install(repo);
    expect(repo.shell(HOOK, { env: { REFUSE: '1' } }).code).toBe(7);
    expect(repo.commit('--allow-empty').output).toMatch(/modified +b\/y/);
  });

  test.skipIf(IS_WINDOWS)('one that is not executable stays inactive', async () => {
    const repo = declaredRepo();
    repo.write(HOOK, '#!/bin/sh\nexit 1\n');
    const original = snapshot(repo.path('.git/hooks'));
    await install(repo);
    succeeded(commitInside(repo));
    expectStrayStopped(repo);
    await uninstall(repo);
    expect(snapshot(repo.path('.git/hooks'))).toEqual(original);
  });

  test('a command added to our file runs, and outlives uninstall', async () => {
    const repo = declaredRepo();
    await install(repo);
    repo.write(HOOK, `${repo.read(HOOK)}echo ran >> ../log`);
    succeeded(commitInside(repo));
    await uninstall(repo);
    repo.touch('b/y');
    succeeded(repo.commit('-a'));
    expect(repo.read('../log')).toBe('ran\nran\n');
  });

  test("a shared folder checks only the repositories that asked, and is restored by the last one's uninstall", async () => {
    const folder = tempFolder();
    writeScript(join(folder, 'pre-commit'), 'echo ran >> ../log');
    const original = snapshot(folder);
    const [first, second] = [declaredRepo(), declaredRepo()];
    for (const repo of [first, second]) repo.git('config', 'core.hooksPath', slashed(folder));
    await install(first);
    second.touch('b/v');
    expect(succeeded(second.commit('-a')).output).not.toContain('writeset');
    expect(second.read('../log')).toBe('ran\n');
    await install(second);
    await uninstall(first);
    expectStrayStopped(second);
    first.touch('b/y');
    succeeded(first.commit('-a'));
    await uninstall(second);
    expect(snapshot(folder)).toEqual(original);
  });
});

describe('refusals change nothing', () => {
  const CASES = {
    'is not a file': (repo) => mkdirSync(repo.path('.git/hooks/pre-push'), { recursive: true }),
    'A newer writeset': (repo) => writeScript(repo.path('.git/hooks/pre-push'), 'true # writeset format 2'),
    "is not writeset's": (repo) => repo.write('.git/hooks/writeset.sh'),
    'is not a folder': (repo) => repo.git('config', 'core.hooksPath', 'README.md'),
    'has been replaced': async (repo) => {
      writeExecutable(repo, HOOK, '#!/usr/bin/env node\n// first\n');
      await install(repo);
      writeExecutable(repo, HOOK, '#!/usr/bin/env node\n// second\n');
    },
  };
  test.for(Object.keys(CASES))('%s', async (cause) => {
    const repo = declaredRepo();
    await CASES[cause](repo);
    await expectRefusal(repo, cause);
  });
});

test('an install that was killed after copying a hook aside is finished by the next', async () => {
  const repo = declaredRepo();
  const text = "#!/usr/bin/env node\nrequire('fs').appendFileSync('../log', 'ran');\n";
  for (const path of [HOOK, '.git/hooks-before-writeset/pre-commit']) writeExecutable(repo, path, text);
  await install(repo);
  succeeded(commitInside(repo));
  expect(repo.read('../log')).toBe('ran');
  expectStrayStopped(repo);
});

describe('installed by npm, outside the checkout', () => {
  const env = { npm_config_cache: tempFolder(), npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  const npm = (repo, line) => succeeded(repo.shell(`npm ${line}`, { env })).stdout.trim();
  const SOURCES = {
    'npm pack': (source) => slashed(source.path(npm(source, 'pack --silent'))),
    'a git+file URL': (source) => {
      source.save();
      return `git+file://${IS_WINDOWS ? '/' : ''}${slashed(source.dir)}`;
    },
  };
  test.for(Object.keys(SOURCES))('from %s, it stops a stray commit', (from) => {
    const source = Repo.init();
    copyPackage(source.dir);
    const repo = declaredRepo();
    repo.write('.git/info/exclude', 'node_modules/\npackage.json\n');
    repo.write('package.json', '{}');
    npm(repo, `install --no-audit --no-fund --no-package-lock '${SOURCES[from](source)}'`);
    rmSync(source.dir, { recursive: true });
    succeeded(repo.run('sh', '-c', 'node_modules/.bin/writeset install'));
    expectStrayStopped(repo);
    succeeded(commitInside(repo));
  });
});
