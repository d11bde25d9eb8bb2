// What Git for Windows does, on any system: `core.autocrlf`, and an `ln -s` that copies.
import { cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commitInside, declaredRepo, expectStrayStopped, snapshot, succeeded } from '../support/hooks.js';
import { Repo, tempFolder, writeScript } from '../support/repo.js';
import { expectRefusal, install, installInBase, uninstall, writeExecutable } from './support.js';

const NODE_HOOK = "#!/usr/bin/env node\nrequire('fs').appendFileSync('../log', 'kept\\n');\n";

describe('core.autocrlf', () => {
  function windowsClone(repo) {
    repo.git('clone', '-q', '-c', 'core.autocrlf=true', '-b', 'main', '.', '../windows');
    return new Repo(repo.path('../windows'));
  }

  test('every script that install commits stays LF, and install then changes no committed file', async () => {
    const repo = declaredRepo();
    repo.git('config', 'core.hooksPath', '.githooks');
    await installInBase(repo, () => {
      repo.write('.githooks/.gitattributes', '* text eol=crlf');
      writeExecutable(repo, '.githooks/pre-commit', NODE_HOOK);
    });
    await installInBase(repo, undefined, '--agent', 'claude');
    repo.git('config', '--unset', 'core.hooksPath');
    await installInBase(repo, () => repo.write('.husky/pre-push', 'true\n'));
    const clone = windowsClone(repo);
    const scripts = clone.git('grep', '-l', '-e', '^#!', '-e', 'writeset.sh" hook').split('\n');
    expect(scripts).toHaveLength(10);
    expect(scripts.filter((path) => clone.read(path).includes('\r'))).toEqual([]);
    expect(clone.read('a/x')).toContain('\r');

    clone.git('config', 'core.hooksPath', '.githooks');
    await install(clone);
    await install(clone, '--agent', 'claude');
    expect(clone.git('status', '--porcelain')).toBe('');
    clone.git('switch', '-qc', 'work');
    clone.declare('a');
    expectStrayStopped(clone);
    await uninstall(repo);
    repo.git('config', 'core.hooksPath', '.githooks');
    await uninstall(repo);
    expect(repo.read('.githooks/.gitattributes')).toBe('* text eol=crlf');
    expect(repo.git('ls-files', '--deleted', '*.gitattributes').split('\n')).toHaveLength(3);
  });

  test('install mends scripts that were checked out before there was a .gitattributes', async () => {
    const repo = declaredRepo();
    repo.git('config', 'core.hooksPath', '.githooks');
    await installInBase(repo);
    repo.inBase(() => repo.remove('.githooks/.gitattributes'));
    const clone = windowsClone(repo);
    expect(clone.read('.githooks/pre-commit')).toContain('\r');
    clone.git('config', 'core.hooksPath', '.githooks');
    await install(clone);
    expect(snapshot(clone.path('.githooks'))).toMatchObject(snapshot(repo.path('.githooks')));
  });

  test('a .gitattributes in UTF-16 is refused', async () => {
    const repo = declaredRepo();
    repo.write('.husky/.gitattributes', Buffer.from('* text\n', 'utf16le'));
    await expectRefusal(repo, /\.gitattributes.*UTF-16/);
  });
});

describe('where `ln -s` makes no link', () => {
  const LNS = { copies: 'cd "$(dirname "$3")" && cp -R "$2" "$(basename "$3")"', fails: 'exit 1' };

  function withLn(body) {
    const folder = tempFolder();
    writeScript(join(folder, 'ln'), body);
    return { env: { PATH: folder + delimiter + process.env.PATH } };
  }

  test.for(Object.keys(LNS))('but %s, each hook runs once with its neighbours, and is restored', async (kind) => {
    const options = withLn(LNS[kind]);
    const repo = declaredRepo();
    writeScript(repo.path('.git/hooks/commit-msg'), 'echo message >> ../log');
    repo.write('.git/hooks/lib/word', 'one\n');
    repo.write('.git/hooks/count', '');
    writeExecutable(
      repo,
      '.git/hooks/pre-commit',
      "#!/usr/bin/env node\nconst fs = require('fs');\nfs.appendFileSync('../log', fs.readFileSync(__dirname + '/lib/word'));\nfs.appendFileSync(__dirname + '/count', 'x');\n",
    );
    const original = snapshot(repo.path('.git/hooks'));
    await install(repo);
    succeeded(commitInside(repo, options));
    repo.write('.git/hooks/lib/word', 'two\n');
    succeeded(commitInside(repo, options));
    expect([repo.read('../log'), repo.read('.git/hooks/count')]).toEqual(['one\nmessage\ntwo\nmessage\n', 'xx']);
    expectStrayStopped(repo, options);

    repo.write('.git/hooks/lib/word', 'one\n');
    repo.write('.git/hooks/count', '');
    await uninstall(repo);
    expect(snapshot(repo.path('.git/hooks'))).toEqual(original);
    expect(repo.exists('.git/hooks-before-writeset')).toBe(false);
  });

  /** The first release's launcher left a copy of every neighbour. */
  async function repoWithCopies() {
    const repo = declaredRepo();
    writeExecutable(repo, '.git/hooks/pre-commit', NODE_HOOK);
    writeScript(repo.path('.git/hooks/commit-msg'), 'echo message >> ../log');
    repo.write('.git/hooks/lib/word');
    const original = snapshot(repo.path('.git/hooks'));
    await install(repo);
    cpSync(repo.path('.git/hooks'), repo.path('.git/hooks-before-writeset'), { recursive: true, force: false });
    return { repo, original };
  }

  test('install clears the copies of hooks that an earlier release left', async () => {
    const { repo } = await repoWithCopies();
    await install(repo);
    succeeded(commitInside(repo, withLn(LNS.copies)));
    expect(repo.read('../log')).toBe('kept\nmessage\n');
  });

  test('so does uninstall', async () => {
    const { repo, original } = await repoWithCopies();
    await uninstall(repo);
    expect(snapshot(repo.path('.git/hooks'))).toEqual(original);
    expect(repo.exists('.git/hooks-before-writeset')).toBe(false);
  });
});
