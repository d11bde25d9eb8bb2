import { describe, expect, test } from 'vitest';
import { barePath } from '../support/hooks.js';
import { IS_WINDOWS, Repo, slashed, stoppedFor, WENT_THROUGH, writeScript } from '../support/repo.js';
import { buildSample, GLOSSARY, hookedRepo, REGISTRY, updateTerm, writeSample } from '../support/sample.js';

describe('pre-commit', () => {
  test('says what, why and what next, with the verdict last, and touches nothing', () => {
    const repo = hookedRepo('a');
    repo.touch('a/x', 'b/y');
    repo.remove('b/v');
    repo.git('add', '-A');
    const status = repo.git('status', '--porcelain');
    expect(repo.commit().stderr.replaceAll(repo.git('rev-parse', '--short', 'main'), 'BASE')).toMatchInlineSnapshot(`
      "error[write.undeclared]: each of 2 files belongs to b, which this change does not declare
          deleted   b/v
          modified  b/y
        --> specs/b/module.md.json:15 (base BASE) binds b/
        note: f declares a (implement, specify)
        help: leave them out of the commit; your edits stay in the working tree:
                git restore --staged --source=BASE -- b/v b/y
        help: or, if the task needs b, declare it (its reviewers will be asked):
                writeset declare --add b

      commit blocked: 2 of 3 changed files are outside the boundary
      "
    `);
    expect(repo.git('status', '--porcelain')).toBe(status);
  });

  test('prints one line when it passes', () => {
    const repo = hookedRepo('b');
    repo.touch('b/y');
    expect(repo.commit('-a').stderr).toBe('writeset: 1 changed file within b; concerns a and app\n');
  });

  test('a move needs both ends', () => {
    const repo = hookedRepo('a');
    repo.git('mv', 'b/y', 'a/y');
    expect(repo.commit()).toMatchObject(stoppedFor('deleted   b/y'));
    repo.declare('a', 'b');
    expect(repo.commit()).toMatchObject(WENT_THROUGH);
  });

  test('a name is read as it is', () => {
    const repo = hookedRepo('a');
    repo.write('a/é.md');
    repo.git('add', '-A');
    expect(repo.commit()).toMatchObject(WENT_THROUGH);
    repo.write('b/é.md');
    repo.git('add', '-A');
    expect(repo.commit()).toMatchObject(stoppedFor('b/é.md'));
  });

  test('a project below the top is judged, even by the commit that deletes it', () => {
    const repo = buildSample(Repo.init(), 'proj');
    repo.writeset('install', { cwd: 'proj' });
    repo.declare('a', { cwd: 'proj' });
    repo.touch('proj/b/y');
    expect(repo.commit('-a')).toMatchObject(stoppedFor('proj/b/y'));
    repo.git('rm', '-rqf', 'proj');
    expect(repo.commit()).toMatchObject(stoppedFor('registry.write'));
  });

  test("concluding a merge passes, unless it edits or undoes the base's change", () => {
    const repo = hookedRepo('a');
    repo.onMain(() => [repo.touch('b/y'), repo.write('a/x', 'theirs')]);
    repo.write('a/x', 'ours');
    repo.save();
    expect(repo.tryGit('merge', 'main').output).toContain('CONFLICT');
    repo.write('a/x', 'both');
    repo.touch('b/y');
    expect(repo.commit('-a')).toMatchObject(stoppedFor('b/y'));
    repo.git('checkout', 'HEAD', '--', 'b/y');
    expect(repo.commit('-a')).toMatchObject(stoppedFor('b/y'));
    repo.git('checkout', 'main', '--', 'b/y');
    expect(repo.commit('-a')).toMatchObject(WENT_THROUGH);
  });

  test('concluding a merge on the base branch passes', () => {
    const repo = hookedRepo('b');
    repo.touch('b/y');
    repo.save();
    repo.git('switch', '-q', 'main');
    repo.git('merge', '--no-ff', '--no-commit', 'f');
    expect(repo.commit()).toMatchObject(WENT_THROUGH);
  });

  test('an amend answers for the whole branch, and a repair passes', () => {
    const repo = hookedRepo('a');
    repo.touch('a/x', 'b/y');
    repo.save();
    expect(repo.tryGit('commit', '--amend', '--no-edit')).toMatchObject(stoppedFor('b/y'));
    repo.git('checkout', 'main', '--', 'b/y');
    expect(repo.commit()).toMatchObject(WENT_THROUGH);
  });

  test('a commit by path is judged by what it commits', () => {
    const repo = hookedRepo('a');
    repo.touch('a/x', 'b/y');
    repo.git('add', 'a/x');
    expect(repo.commit('b/y')).toMatchObject(stoppedFor('b/y'));
    repo.git('reset', '-q');
    repo.git('add', 'b/y');
    expect(repo.commit('a/x')).toMatchObject(WENT_THROUGH);
  });

  test('the staged copy counts, not the one on disk', () => {
    const repo = hookedRepo('a');
    updateTerm(repo, 'value', { title: 'Value' });
    repo.git('add', '-A');
    repo.git('restore', '--source=HEAD', '--worktree', GLOSSARY);
    expect(repo.commit()).toMatchObject(stoppedFor('concept.value'));
    repo.git('reset', '-q');
    repo.write(REGISTRY, 'broken on disk only');
    repo.touch('a/x');
    expect(repo.commit('a/x')).toMatchObject(WENT_THROUGH);
  });

  test('a first commit is an adoption, and an orphan branch with no registry passes', () => {
    const repo = Repo.init();
    repo.writeset('install');
    writeSample(repo);
    repo.git('add', '-A');
    expect(repo.commit()).toMatchObject({ code: 0, stderr: expect.stringContaining('adopting writeset') });
    repo.git('checkout', '-q', '--orphan', 'again');
    expect(repo.commit()).toMatchObject(WENT_THROUGH);
    repo.git('switch', '-q', '--orphan', 'pages');
    for (const page of ['one.html', 'two.html']) {
      repo.write(page);
      repo.git('add', page);
      expect(repo.commit()).toMatchObject({ code: 0, stderr: expect.stringContaining('nothing was checked') });
    }
  });

  test("a rebase keeps the branch's declaration, and a detached HEAD has none", () => {
    const repo = hookedRepo('a');
    repo.touch('a/x');
    repo.save();
    repo.git('rebase', '-i', 'main', { env: { GIT_SEQUENCE_EDITOR: 'sed -i.bak 1s/pick/edit/' } });
    repo.touch('b/y');
    expect(repo.commit('-a', '--amend')).toMatchObject(stoppedFor('f declares a'));
    repo.git('rebase', '--abort');
    repo.git('switch', '-q', '--detach');
    repo.touch('a/w');
    expect(repo.commit('-a')).toMatchObject(stoppedFor('no declaration'));
  });

  test('5,000 long paths give exactly one violation', () => {
    const repo = hookedRepo('a');
    const blob = repo.git('rev-parse', 'HEAD:a/x');
    const paths = [...Array.from({ length: 5000 }, (_, n) => `a/${'long-name-'.repeat(9)}${n}`), 'b/stray'];
    repo.git('update-index', '--index-info', { input: paths.map((path) => `100644 ${blob}\t${path}\n`).join('') });
    expect(repo.commit()).toMatchObject(stoppedFor('1 of 5001 changed files is outside the boundary'));
  });
});

describe('commit-msg', () => {
  const messageOf = (repo) => repo.git('log', '-1', '--format=%B');
  const editor = (repo, script) => {
    writeScript(repo.path('../editor'), script);
    return { env: { GIT_EDITOR: slashed(repo.path('../editor')) } };
  };

  test('writes the declaration as trailers, in place of older ones', () => {
    const repo = hookedRepo('a', 'b', '--only-paths', 'a/é,a/x', '--evidence', 'ran it');
    repo.touch('a/x');
    repo.git('commit', '-a', '-s', '-m', '#12 Fix totals', '-m', 'Why.\n---\nMore.');
    expect(messageOf(repo)).toBe(
      '#12 Fix totals\n\nWhy.\n---\nMore.\n\nModules: a, b\nOnly-Paths: a/x, a/é\nEvidence: ran it\nSigned-off-by: Test <test@example.invalid>',
    );
    repo.declare('a');
    repo.git('commit', '--amend', '-s', '--no-edit');
    expect(messageOf(repo)).toMatch(/More\.\n\nModules: a\nSigned-off-by: [^\n]+$/);
    repo.git('commit', '--amend', '-m', 'Fix totals', '-m', 'Changed-Promises: none');
    expect(messageOf(repo)).toBe('Fix totals\n\nChanged-Promises: none\nModules: a');
  });

  test.each([
    ['modules: split the cart', 'modules: split the cart\n\nModules: a'],
    ['Fix\n\nChanges:\n- one thing', 'Fix\n\nChanges:\n- one thing\n\nModules: a'],
    ['Fix\n\nBREAKING CHANGE: gone', 'Fix\n\nBREAKING CHANGE: gone\n\nModules: a'],
    ['Fix\n\nModules:\n- cart now rounds up', 'Fix\n\nModules:\n- cart now rounds up\n\nModules: a'],
    ['Fix\n\nModules:\n- b\n- c\nRefs: 1', 'Fix\n\nRefs: 1\nModules: a'],
    ['Fix\n\nModules: b\nEvidence: by hand', 'Fix\n\nEvidence: by hand\nModules: a'],
    ['Fix\n\nChanged-Promises: none', 'Fix\n\nChanged-Promises: none\nModules: a'],
    ['Et voilà', 'Et voilà\n\nModules: a'],
  ])("keeps the author's words in %j, and Git reads the trailer", (typed, stamped) => {
    const repo = hookedRepo('a');
    repo.git('commit', '--allow-empty', '-m', typed);
    repo.git('commit', '--allow-empty', '--amend', '--no-edit');
    expect(messageOf(repo)).toBe(stamped);
    expect(repo.git('log', '-1', '--format=%(trailers:key=Modules)')).toBe('Modules: a');
  });

  test('prose that starts with a key stays through an amend, and the commit passes by its trailers', () => {
    const repo = hookedRepo('a');
    const typed = 'Fix\n\nModules: they are now loaded lazily, on first use.';
    repo.touch('a/x');
    repo.git('commit', '-a', '-m', typed);
    repo.git('commit', '--amend', '--no-edit');
    expect(messageOf(repo)).toBe(`${typed}\n\nModules: a`);
    repo.git('switch', '-q', '-c', 'undeclared');
    expect(repo.check('--head', 'HEAD')).toMatchObject(WENT_THROUGH);
  });

  test("replaces the evidence that it wrote, and keeps the author's", () => {
    const repo = hookedRepo('a', '--evidence', 'ran it '.repeat(20));
    repo.git('commit', '--allow-empty', '-m', 'Fix', '-m', 'Evidence: the cache was cold.');
    repo.declare('a', '--evidence', 'ran it again');
    repo.git('commit', '--allow-empty', '--amend', '--no-edit');
    expect(messageOf(repo)).toBe('Fix\n\nEvidence: the cache was cold.\nModules: a\nEvidence: ran it again');
  });

  test.skipIf(IS_WINDOWS)('a message that Git might strip whole gets its trailers as comments', () => {
    const repo = hookedRepo('a');
    repo.touch('a/x');
    expect(repo.tryGit('commit', '-a', '--cleanup=strip', '-m', '#12 Fix').output).toContain('empty commit message');
    repo.git('commit', '-a', '-m', '#12 Fix');
    expect(messageOf(repo)).toBe('#12 Fix\n\nModules: a');
    repo.git('commit', '--amend', '-m', '#12 Fix', { env: { PATH: barePath(repo) } });
    expect(messageOf(repo)).toBe('#12 Fix\n\n# Modules: a');
    repo.git('switch', '-q', '-c', 'undeclared');
    expect(repo.check('--head', 'HEAD')).toMatchObject(WENT_THROUGH);
  });

  test.skipIf(IS_WINDOWS)('an untouched template that is named on the command line still aborts', () => {
    const repo = hookedRepo('a');
    repo.write('../my template', 'Subject\n\nWhy:\n');
    const { output } = repo.tryGit('commit', '-t', '../../my template', '--allow-empty', { cwd: 'a' });
    expect(output).toContain('you did not edit the message');
  });

  test('says when it replaces a line that named other Modules', () => {
    const repo = hookedRepo('a');
    expect(repo.commit('--allow-empty', '-m', 'Modules: fs, path').stderr).toContain('"Modules: fs, path"');
    expect(repo.tryGit('commit', '--allow-empty', '--amend', '--no-edit').stderr).not.toContain('took the place');
  });

  test('says when it keeps a line that declares more, which no amend by itself would clear', () => {
    const repo = hookedRepo('a');
    expect(repo.commit('--allow-empty').stderr).not.toContain('you typed');
    expect(repo.commit('--allow-empty', '-m', 'Modules: a and b').stderr).toContain('adds "and, b" to Modules');
    expect(repo.tryGit('commit', '--allow-empty', '--amend', '--no-edit').stderr).toContain('reword it');
  });

  test('says so when no place is safe', () => {
    const repo = hookedRepo('a');
    const { stderr } = repo.tryGit(
      '-c',
      'core.commentChar=;',
      'commit',
      '--allow-empty',
      '--cleanup=whitespace',
      '-m',
      ';-) Fix',
    );
    expect(stderr).toContain('no trailers were added');
    expect(messageOf(repo)).toBe(';-) Fix');
  });

  test("goes above Git's comments and diff", () => {
    const repo = hookedRepo('a');
    repo.git('config', 'core.commentChar', ';');
    repo.touch('a/x');
    repo.git('commit', '-a', '-v', editor(repo, '{ echo Subject; cat "$1"; } > "$1.new" && mv "$1.new" "$1"'));
    expect(messageOf(repo)).toBe('Subject\n\nModules: a');
  });

  test('leaves an empty message or an unedited template to abort the commit', () => {
    const repo = hookedRepo('a');
    repo.touch('a/x');
    expect(repo.tryGit('commit', '-a', '-s', '-v').output).toContain('empty commit message');
    repo.write('../template', 'Summary:\n');
    expect(repo.tryGit('-c', `commit.template=${repo.path('../template')}`, 'commit', '-a').output).toContain(
      'did not edit',
    );
  });

  test.skipIf(IS_WINDOWS)('keeps the bytes of a message that is not UTF-8', () => {
    const repo = hookedRepo('a');
    repo.git('config', 'i18n.commitEncoding', 'ISO-8859-1');
    repo.write('../message', Buffer.from('Voilà\n', 'latin1'));
    repo.git('commit', '--allow-empty', '-F', '../message');
    expect(repo.git('log', '-1', '--encoding=UTF-8', '--format=%B')).toBe('Voilà\n\nModules: a');
  });

  test.each([
    ['ISO-8859-1', 'vérifié à 100%', 'Fix\n\nModules: a\nEvidence: vérifié à 100%'],
    ['Shift_JIS', '表を確認', 'Fix\n\nModules: a\nEvidence: 表を確認'],
    ['ISO-8859-1', '表を確認', 'Fix'],
  ])('in %s, writes %j in that encoding or not at all', (encoding, evidence, message) => {
    const repo = hookedRepo('a', '--evidence', evidence);
    repo.git('config', 'i18n.commitEncoding', encoding);
    const { stderr } = repo.tryGit('commit', '--allow-empty', '-m', 'Fix');
    expect(repo.git('log', '-1', '--encoding=UTF-8', '--format=%B')).toBe(message);
    expect(stderr.includes('cannot spell them')).toBe(message === 'Fix');
  });
});

describe('pre-push', () => {
  function pushable() {
    const repo = hookedRepo('a');
    repo.addOrigin();
    return repo;
  }

  test('a force push answers for the whole branch', () => {
    const repo = pushable();
    repo.touch('b/y');
    repo.save();
    repo.git('push', '--no-verify', 'origin', 'f');
    repo.touch('a/x');
    repo.git('commit', '-a', '--amend', '--no-edit', '--no-verify');
    expect(repo.tryGit('push', '--force', 'origin', 'f')).toMatchObject(stoppedFor('b/y'));
  });

  test('needs no local default branch', () => {
    const repo = pushable();
    repo.git('branch', '-D', 'main');
    repo.touch('a/x');
    repo.save();
    expect(repo.tryGit('push', '-u', 'origin', 'f')).toMatchObject(WENT_THROUGH);
  });

  test('each ref is judged by its own commit and declaration', () => {
    const repo = pushable();
    repo.touch('b/y');
    repo.save();
    repo.git('tag', 'v1');
    repo.git('switch', '-q', '-c', 'g');
    repo.declare('b');
    repo.git('switch', '-q', 'main');
    for (const refs of [['f'], ['f:other'], ['g', 'f'], ['f~0:refs/heads/g'], ['f:refs/for/main']])
      expect(repo.tryGit('push', 'origin', ...refs)).toMatchObject(stoppedFor('push blocked (f)'));
    for (const refs of [['g'], ['v1'], [':g']])
      expect(repo.tryGit('push', 'origin', ...refs)).toMatchObject(WENT_THROUGH);
  });

  test("on a base branch, judges each new commit by its trailers, or else the branch's declaration", () => {
    const repo = pushable();
    repo.git('switch', '-q', 'main');
    repo.declare('a');
    repo.touch('b/y');
    repo.save('Work\n\nModules: b');
    repo.touch('a/x');
    repo.save();
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(WENT_THROUGH);
    repo.touch('c/z');
    const stray = repo.save();
    repo.git('revert', '--no-edit', 'HEAD');
    expect(repo.tryGit('push', 'origin', 'main')).toMatchObject(stoppedFor(`commit ${stray.slice(0, 7)} of main`));
  });
});
