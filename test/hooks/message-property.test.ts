// Each case is committed twice by real Git, with the hook and without, and only the trailers may differ.
import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTrailers } from '../../src/declaration/trailers.js';
import { CLI, ENV, slashed, writeScript } from '../support/repo.js';
import { sampleRepo } from '../support/sample.js';

// Every string here has one character for each byte.
const utf8 = (text) => Buffer.from(text).toString('latin1');
const SIGN_OFF = 'Signed-off-by: Test <test@example.invalid>';
const SCISSORS = '# ------------------------ >8 ------------------------';
const TRAILERS = 'Modules: a\nTask-Type: implement\n';
const OLDER = 'Modules: b\nOnly-Paths: b/\n';
const OURS = /^(?:# )?Modules: [ab]\n(?:# )?(?:Task-Type: implement|Only-Paths: b\/)\n/m;

const line = fc.constantFrom(
  ...['Fix totals', 'fix: totals', 'Why, at length.  ', '  indented', '- a bullet', '---', 'https://example.invalid/1'],
  ...['', '', '', ' \t', '\f', 'one\rline'],
  ...['#12 Fix totals', '# A comment', '#', '; A comment', '@someone said', SCISSORS],
  ...['Refs: 1', 'Co-authored-by: A <a@example.invalid>', 'BREAKING CHANGE: gone', SIGN_OFF],
  ...['Modules: they are now loaded lazily, on first use.', 'Evidence: the cache was cold.', '```', '<!--'],
  ...[
    utf8('Et voilà'),
    utf8('功能追加'),
    utf8('\u00A0'),
    'Voil\xE0\xA0',
    '\x95\x5C\x82\xA0',
    '\xB9\xA6\x81\x85',
    '\xFF',
  ],
);
const text = fc
  .record({
    paragraphs: fc.array(fc.array(line, { minLength: 1, maxLength: 2 }), { maxLength: 3 }),
    newline: fc.constantFrom('\n', '\n', '\n', '\r\n'),
    ending: fc.constantFrom('', '\n', '\n', '\n\n'),
  })
  .map(({ paragraphs, newline, ending }) =>
    (paragraphs.map((lines) => lines.join('\n')).join('\n\n') + ending).replaceAll('\n', newline),
  );
const sometimes = (...values) => fc.option(fc.constantFrom(...values), { freq: 2 });
const MODES = ['strip', 'whitespace', 'verbatim', 'scissors', 'default'];

/** What the author does in the editor, with their text in `$TYPED`. */
const EDITS = {
  nothing: ':',
  prepends: 'cat "$TYPED" "$1" >"$1.new"; mv "$1.new" "$1"',
  overwritesFirstLine: '{ cat "$TYPED"; tail -n +2 "$1"; } >"$1.new"; mv "$1.new" "$1"',
  overwritesAll: 'cat "$TYPED" >"$1"',
};

const commits = fc.record({
  start: fc.constantFrom(
    'blank',
    'file',
    'file',
    'template',
    'templateFlag',
    'amend',
    'conflict',
    'merge',
    'fixup',
    'squash',
    'reword',
  ),
  given: text,
  typed: text,
  edit: sometimes(...Object.keys(EDITS)),
  cleanupFlag: sometimes(...MODES),
  verbose: fc.boolean(),
  signOff: fc.boolean(),
  config: fc.record({
    'commit.cleanup': sometimes(null, ...MODES),
    'commit.status': sometimes('true', 'false'),
    'core.commentChar': sometimes(';', 'auto'),
    'i18n.commitEncoding': sometimes('ISO-8859-1', 'Shift_JIS', 'GBK'),
  }),
});

function scene() {
  const repo = sampleRepo();
  for (const branch of ['side', 'rival']) {
    repo.git('switch', '-q', '-c', branch, 'main');
    repo.touch(branch === 'side' ? 'a/w' : 'a/x');
    repo.save();
  }
  repo.git('switch', '-q', 'f');
  repo.write('a/x', 'ours\n');
  const tip = repo.save();
  repo.declare('a', '--task-type', 'implement');
  const hook = `exec "${slashed(process.execPath)}" "${slashed(CLI)}" hook commit-msg "$1"`;
  writeScript(repo.path('../hooked/commit-msg'), hook);
  for (const [name, script] of Object.entries(EDITS)) writeScript(repo.path(`../${name}`), script);
  return { repo, tip };
}

/** The message that Git commits, or null if it aborts. */
function commit({ repo, tip }, hooks, { start, given, typed, edit, cleanupFlag, verbose, signOff, config }) {
  const outside = (name) => slashed(repo.path(`../${name}`));
  const settings = { ...config, 'commit.template': start === 'template' ? outside('given') : null };
  const options = Object.entries({ ...settings, 'core.hooksPath': outside(hooks) })
    .filter(([, value]) => value !== null)
    .flatMap(([key, value]) => ['-c', `${key}=${value}`]);
  const env = { ...ENV, GIT_EDITOR: outside(edit ?? 'nothing'), TYPED: outside('typed') };
  // Git writes dates into its comments, which some modes keep.
  env.GIT_AUTHOR_DATE = '2020-01-01T00:00:00Z';
  const git = (...args) => spawnSync('git', [...options, ...args], { cwd: repo.dir, env, encoding: 'latin1' });

  repo.write('../given', Buffer.from(start === 'amend' ? `Work\n\n${given}\n\n${OLDER}` : given, 'latin1'));
  repo.write('../typed', Buffer.from(typed, 'latin1'));
  git('reset', '-q', '--hard', tip);
  if (start === 'amend') git('commit', '--no-verify', '--allow-empty', '--cleanup=whitespace', '-F', outside('given'));
  if (start === 'conflict') git('merge', 'rival');
  if (start !== 'merge') repo.write('a/x', 'edited\n');
  const command = {
    file: ['commit', '-a', '-F', outside('given')],
    templateFlag: ['commit', '-a', '--template', outside('given')],
    amend: ['commit', '-a', '--amend'],
    merge: ['merge', 'side', '-F', outside('given')],
    fixup: ['commit', '-a', '--fixup=HEAD'],
    squash: ['commit', '-a', '--squash=HEAD'],
    reword: ['commit', '-a', '--fixup=amend:HEAD'],
  }[start] ?? ['commit', '-a'];
  const flags = [edit ? '--edit' : '--no-edit', verbose && '-v', signOff && '--signoff'];
  const { status, stderr } = git(
    ...command,
    ...flags.concat(cleanupFlag && `--cleanup=${cleanupFlag}`).filter(Boolean),
  );
  if (status !== 0) return { message: null, stderr };
  const object = git('cat-file', 'commit', 'HEAD').stdout;
  return { message: object.slice(object.indexOf('\n\n') + 2), stderr };
}

/** A message less our trailers, and less the blank line and the line ending that may have come with them. */
function withoutOurs(message) {
  const match = OURS.exec(message);
  if (!match) return [message];
  const [above, below] = [message.slice(0, match.index), message.slice(match.index + match[0].length)];
  return [above, above.replace(/\n$/, ''), ...(below ? [] : [above.replace(/\n\n?$/, '')])].flatMap((kept) =>
    withoutOurs(kept + below),
  );
}

const subjectOf = (message) => /^(?:[ \t\r]*\n)*([\s\S]*?)(?:\n[ \t\r]*\n|\n?$)/.exec(`${message}\n`)[1];

test('apart from its trailers, a commit is what Git would have made, and aborts if Git would have', () => {
  const where = scene();
  const seen = new Set();
  const property = fc.property(commits, (choices) => {
    const plain = commit(where, 'unhooked', choices).message;
    const { message, stderr } = commit(where, 'hooked', choices);
    seen.add(message === null ? 'aborted' : message.includes(TRAILERS) ? 'stamped' : 'other');
    if (plain === null || message === null) return void expect(message, stderr).toBe(plain);

    const author = withoutOurs(plain);
    expect(
      withoutOurs(message).some((rest) => author.includes(rest)),
      JSON.stringify([plain, message]),
    ).toBe(true);
    expect(subjectOf(message)).toBe(subjectOf(plain));
    // Leaving every message alone would satisfy all of the above.
    const isOnlySignOff = plain.replaceAll(SIGN_OFF, '').trim() === '';
    const isForeseeable = choices.cleanupFlag === null && !(choices.given + choices.typed).includes(SCISSORS);
    if (isForeseeable && !isOnlySignOff && !stderr.includes('no trailers were added'))
      expect(parseTrailers(Buffer.from(message, 'latin1').toString()).modules, message).toContain('a');
  });
  fc.assert(property, { seed: 20_261_226, numRuns: 60 });
  expect([...seen]).toEqual(expect.arrayContaining(['aborted', 'stamped']));
});
