// Repairs, and the documents that a worker asks to have created or deleted.
import { describe, expect, test } from 'vitest';
import { metadataOf, REGISTRY, sampleRepo, updateBlock, writeDocument } from '../support/sample.js';
import {
  BREAK,
  changedBy,
  claiming,
  errorsOf,
  inputOf,
  inTurn,
  MEND,
  PAGE,
  proposing,
  run,
  task,
  unshared,
  workerFor,
} from './support.js';

const NEW = 'specs/a/coupons.md';
const OLD = 'specs/a/old.md';
const FILL = `echo Coupons. >>${NEW}`;
const RETITLE = `sed -i.old 's/"title": "a"/"title": "Cart"/' ${metadataOf('a')}; rm ${metadataOf('a')}.old`;

const expectValid = (repo) => expect(repo.json('validate')).toMatchObject({ code: 0, findings: [] });

function withOldDocument() {
  const repo = sampleRepo();
  writeDocument(repo, 'a', OLD, '# Old\n\n<a id="old"></a>\n\nOld.\n');
  updateBlock(repo, 'a', ({ owns }) => owns.push(OLD));
  return repo;
}

describe('the mirror', () => {
  test('is regenerated, and nothing is staged or committed', () => {
    const repo = sampleRepo();
    expect(changedBy(run(repo, RETITLE))).toEqual([REGISTRY, metadataOf('a')]);
    expectValid(repo);
    expect(repo.git('diff', '--cached', 'main')).toBe('');
  });

  test('is left as the person left it by a task that writes no specs', () => {
    const repo = unshared();
    repo.shell(RETITLE);
    expect(run(repo, 'echo x >>a/x', { type: 'implement' })).toMatchObject({
      status: 'ok',
      changes: [{ path: 'a/x' }],
    });
  });
});

describe('new errors', () => {
  test('go back to a plain command with its brief, and old ones do not', () => {
    const repo = sampleRepo();
    repo.write('NOTES.txt');
    expect(run(repo, inTurn(BREAK, MEND))).toMatchObject({ status: 'ok', rounds: 2 });
    expect(inputOf(repo, 2)).toMatch(/Add coupons.*CHK\.term\.link.*concept\.none/s);
    expect(inputOf(repo, 2)).not.toContain('NOTES');
  });

  test('block after two repairs, whatever the worker claims, and the edits stay', () => {
    const repo = sampleRepo();
    const result = run(repo, `${MEND}; ${BREAK}; ${claiming({ status: 'ok', summary: 'All good.' })}`);
    expect(result).toMatchObject({ status: 'blocked', rounds: 3, summary: 'All good.', summarySource: 'worker-claim' });
    expect([errorsOf(result), repo.read(PAGE).includes('concept.none')]).toEqual([[`CHK.term.link ${PAGE}`], true]);
  });

  test('include metadata that cannot be read', () => {
    const result = run(sampleRepo(), inTurn(`echo { >${metadataOf('a')}`, `git checkout -q specs; ${RETITLE}`));
    expect([result.status, result.rounds, changedBy(result)]).toEqual(['ok', 2, [REGISTRY, metadataOf('a')]]);
  });

  test('are no licence to stray', () => {
    expect(run(sampleRepo(), inTurn(BREAK, 'echo x >>b/y'))).toMatchObject({
      rounds: 2,
      error: { code: 'outside-grant' },
    });
  });

  test('do not go back to a worker that gave up', () => {
    const result = run(sampleRepo(), `${BREAK}; ${claiming({ status: 'blocked', summary: 'It needs b.' })}`);
    expect(result).toMatchObject({ status: 'blocked', rounds: 1, summary: 'It needs b.', findings: [{}] });
  });
});

describe('proposed documents', () => {
  test('are created for a second worker, which has its own two repairs', () => {
    const repo = sampleRepo();
    const asking = claiming({
      status: 'blocked',
      summary: 'Too long.',
      create: [{ module: 'module.a', path: repo.path(NEW) }],
    });
    const result = run(repo, inTurn(BREAK, ':', `${MEND}; ${asking}`, `${FILL}; ${BREAK}`, ':', MEND));
    expect(result).toMatchObject({ status: 'ok', rounds: 6, notes: [], specChange: { documents: { created: [NEW] } } });
    expect(inputOf(repo, 4)).toMatch(/Add coupons.*Too long\..*You may write:\n {2}specs\/a\/coupons\.md\n/s);
    expectValid(repo);
  });

  test('wait until the spec files can be read', () => {
    const result = run(
      sampleRepo(),
      inTurn(`echo { >${metadataOf('a')}; ${proposing(NEW)}`, 'git checkout -q specs', FILL),
    );
    expect(result).toMatchObject({ status: 'ok', rounds: 3, specChange: { documents: { created: [NEW] } } });
  });

  test('are still created if that repair ends ok', () => {
    const mending = `git checkout -q specs; ${claiming({ status: 'ok' })}`;
    const result = run(sampleRepo(), inTurn(`echo { >${metadataOf('a')}; ${proposing(NEW)}`, mending, FILL));
    expect(result).toMatchObject({ status: 'ok', rounds: 3, specChange: { documents: { created: [NEW] } } });
  });

  test('are created once, and the person is told of one that stays empty', () => {
    const repo = sampleRepo();
    const result = run(repo, inTurn(proposing(NEW), proposing('specs/a/more.md')));
    expect(result).toMatchObject({ status: 'blocked', rounds: 2, reasons: [expect.stringContaining('only once')] });
    expect([result.notes, repo.exists('specs/a/more.md')]).toEqual([[expect.stringContaining(NEW)], false]);
  });

  test('are all refused if one is, with every reason', () => {
    const repo = sampleRepo();
    repo.write('specs/a/draft.md');
    const paths = [
      NEW,
      'specs/b/x.md',
      'specs/a/../x.md',
      '../x.md',
      'specs/a/draft.md',
      PAGE,
      'specs/a/x.md',
      'specs/a/X.md',
    ];
    const create = [...paths.map((path) => ({ module: 'a', path })), { module: 'b', path: 'specs/b/y.md' }];
    const result = run(repo, claiming({ status: 'blocked', create }));
    expect(result).toMatchObject({ status: 'blocked', rounds: 1, changes: [] });
    expect(result.reasons).toEqual(
      [
        /^specs\/b\/x.*outside the folder/,
        /^specs\/x.*outside the folder/,
        /"\.\."/,
        /draft.*exists/,
        /module.*exists/,
        /X.*twice/,
        /b is not declared/,
      ].map((reason) => expect.stringMatching(reason)),
    );
  });

  test('are refused where Git would ignore them, or the task writes no specs', () => {
    const repo = sampleRepo();
    repo.write('.git/info/exclude', 'coupons.*\n');
    expect(run(repo, proposing(NEW))).toMatchObject({
      status: 'blocked',
      changes: [],
      reasons: [expect.stringContaining('ignore')],
    });
    expect(run(unshared(), proposing(NEW), { type: 'implement' })).toMatchObject({
      status: 'blocked',
      rounds: 1,
      changes: [],
    });
  });

  test('are ignored, with a note, from a worker that ends ok', () => {
    const result = run(
      sampleRepo(),
      `echo x >>${PAGE}; ${claiming({ status: 'ok', create: [{ module: 'a', path: NEW }] })}`,
    );
    expect([result.status, changedBy(result), result.notes]).toEqual([
      'ok',
      [PAGE],
      [expect.stringContaining('ignored')],
    ]);
  });
});

describe('documents to delete', () => {
  test('are removed and unregistered, and the baseline keeps one that was never committed', () => {
    const repo = withOldDocument();
    const result = run(repo, claiming({ delete: [OLD, `${OLD}.json`] }));
    expect(result).toMatchObject({ status: 'ok', specChange: { documents: { deleted: [OLD] } } });
    expect([repo.git('status', '--short'), repo.git('show', `${result.base}:${OLD}`)]).toEqual([
      '',
      expect.stringContaining('# Old'),
    ]);
  });

  test('leave errors for the worker to mend, though it asks again', () => {
    const repo = withOldDocument();
    updateBlock(repo, 'a', (block) =>
      block.includes.push({ kind: 'document', target: 'document.a.old', reason: 'History.' }),
    );
    const mend = `git show HEAD:${metadataOf('a')} >${metadataOf('a')}`;
    const result = run(repo, `${inTurn(':', mend)}; ${claiming({ delete: [OLD] })}`);
    expect([result.status, result.rounds, inputOf(repo, 2).includes('document.a.old')]).toEqual(['ok', 2, true]);
    expectValid(repo);
  });

  test('stay for the second worker to read', () => {
    const asking = claiming({ status: 'blocked', create: [{ module: 'a', path: NEW }], delete: [OLD] });
    const repo = withOldDocument();
    expect(run(repo, inTurn(asking, `cat ${OLD} >${NEW}`)).status).toBe('ok');
    expect([repo.exists(OLD), repo.read(NEW).includes('Old.')]).toEqual([false, true]);
  });

  test.for([
    ['specs/b/aside.md', 'belongs to b'],
    [PAGE, 'main document'],
    ['a/x', 'not a document'],
  ])('all stay if one is %s', ([path, reason]) => {
    const result = run(withOldDocument(), claiming({ delete: [OLD, path] }));
    expect(result).toMatchObject({ status: 'blocked', changes: [], reasons: [expect.stringContaining(reason)] });
  });

  test.for([
    ['gives up', { status: 'blocked' }, 'blocked'],
    ['takes the request back', { status: 'ok', delete: [] }, 'ok'],
  ])('stay if the second worker %s', ([, result, status]) => {
    const asking = claiming({ status: 'blocked', create: [{ module: 'a', path: NEW }], delete: [OLD] });
    const repo = withOldDocument();
    expect([run(repo, inTurn(asking, claiming(result))).status, repo.exists(OLD)]).toEqual([status, true]);
    expect(inputOf(repo, 2)).toContain(`${OLD} will be deleted`);
  });

  test('may have been removed by the worker itself', () => {
    const removing = `rm ${OLD}*; git checkout -q ${metadataOf('a')}; ${claiming({ delete: [OLD] })}`;
    expect(run(withOldDocument(), removing)).toMatchObject({ status: 'ok', rounds: 1, notes: [] });
  });

  test.for(['echo x >>b/y', 'exit 1'])('stay after %s', (ending) => {
    const repo = withOldDocument();
    expect([run(repo, `${claiming({ delete: [OLD] })}; ${ending}`).status, repo.exists(OLD)]).toEqual(['failed', true]);
  });
});

describe('the result file', () => {
  test.for([
    ['echo Done', ':1:1'],
    ['echo \'{"status":"done"}\'', 'status must be "ok" or "blocked"'],
    ['echo \'{"create":["x.md"]}\'', 'create[0] must be an object'],
  ])('fails the run if it is from %s', ([command, words]) => {
    const { error, changes } = run(sampleRepo(), `echo x >>${PAGE}; ${command} >"$WRITESET_RESULT"`);
    expect([error, changes.length]).toEqual([{ code: 'worker-result', message: expect.stringContaining(words) }, 1]);
  });

  test('gives its summary though the worker then fails', () => {
    const result = run(sampleRepo(), `${claiming({ summary: 'No disk.' })}; exit 1`);
    expect(result).toMatchObject({ summary: 'No disk.', error: { code: 'worker-exit' } });
  });

  test("gives a summary that cannot pass for writeset's own words", () => {
    const repo = sampleRepo();
    repo.write(
      '../result',
      `\uFEFF${JSON.stringify({ status: 'blocked', summary: 'Fine.\r\nok: all done\u001b[2J' })}\r\n`,
    );
    const { code, stdout } = repo.writeset('run', ...task(), '--', workerFor(repo, 'cp ../result "$WRITESET_RESULT"'));
    expect(stdout).toContain("the worker's claim, not checked\n  > Fine.\n  > ok: all done\\x1b[2J\n");
    expect([code, stdout]).toEqual([1, expect.stringMatching(/\nblocked: after 1 round\n.*blocked\.\n$/)]);
  });
});
