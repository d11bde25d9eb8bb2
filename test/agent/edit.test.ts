import { readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AGENTS, answer, call, edit, patch, reasonIn, write } from '../support/agents.js';
import { declaredRepo, snapshot } from '../support/hooks.js';
import { asJson, IS_WINDOWS, Repo, tempFolder } from '../support/repo.js';
import {
  addEntries,
  buildSample,
  GLOSSARY,
  metadataOf,
  POLICY,
  REGISTRY,
  RULES_OF_B,
  sampleRepo,
  setPolicy,
  updateTerm,
} from '../support/sample.js';

const OWNED_BY_B = /b\/y\n.*specs\/b\/module\.md\.json:\d+ .*binds b\//;
const REPLACEMENT = { old_string: '/', new_string: '-' };

/** The text that a JSON file would have after an update. */
function updated(repo, path, update) {
  const value = JSON.parse(repo.read(path));
  update(value);
  return asJson(value);
}

test.for([
  ['claude', 'Write', (repo, path) => ({ file_path: repo.path(path), content: 'new' })],
  ['claude', 'Edit', (repo, path) => ({ file_path: repo.path(path), ...REPLACEMENT })],
  ['claude', 'MultiEdit', (repo, path) => ({ file_path: repo.path(path), edits: [REPLACEMENT] })],
  ['claude', 'NotebookEdit', (repo, path) => ({ notebook_path: repo.path(path), new_source: 'new' })],
  [
    'codex',
    'apply_patch',
    (_, path) => ({ command: `*** Begin Patch\n*** Update File: ${path}\n@@\n-${path}\n+new\n*** End Patch\n` }),
  ],
  ['gemini', 'write_file', (_, path) => ({ file_path: path, content: 'new' })],
  ['gemini', 'replace', (_, path) => ({ file_path: path, instruction: 'Change it', ...REPLACEMENT })],
])('%s %s is silent inside the boundary, and is denied with the owner outside', ([agent, tool, input]) => {
  const repo = declaredRepo();
  expect(call(repo, agent, tool, input(repo, 'a/x'))).toBeNull();
  expect(call(repo, agent, tool, input(repo, 'b/y'))).toMatch(OWNED_BY_B);
});

test('an edit answers for its own paths alone, and changes nothing', () => {
  const repo = declaredRepo();
  repo.touch('b/v');
  updateTerm(repo, 'probe', { title: 'stray' });
  const before = [snapshot(repo.path('b')), repo.read('.git/index')];
  expect(write(repo, 'a/x')).toBeNull();
  expect(write(repo, 'b/y')).not.toMatch(/b\/v|probe/);
  expect([snapshot(repo.path('b')), repo.read('.git/index')]).toEqual(before);
});

test("the commit's write rules apply", () => {
  const repo = declaredRepo();
  expect(write(repo, 'package-lock.json')).toBeNull();
  expect(write(repo, 'lib/shared.txt')).toContain('write.shared');
  expect(write(repo, POLICY, '{"version": 1}')).toContain('write.protected');
  expect(write(repo, '.github/workflows/x.yml')).toContain('write.unbound');
  expect(patch(repo, `*** Delete File: ${REGISTRY}`)).toContain('registry.write');
  expect(patch(repo, `*** Delete File: ${GLOSSARY}`)).toContain('write.protected');
  expect(write(repo, 'a/x', '', { env: { WRITESET_TASK_TYPE: 'review-code' } })).toContain('write.task-type');
  expect(write(repo, 'a/x', '', { env: { WRITESET_MODULES: 'aa' } })).toContain('declaration.invalid');
  repo.inBase(() => setPolicy(repo, { mode: 'warn' }));
  expect(write(repo, 'b/y')).toBeNull();
});

test('with no declaration it says to ask, and WRITESET_MODULES cannot be widened', () => {
  const repo = sampleRepo();
  expect(write(repo, 'a/x')).toContain('which Modules the task is for');
  repo.declare('a', 'b');
  expect(write(repo, 'b/y', '', { env: { WRITESET_MODULES: 'a' } })).toMatch(OWNED_BY_B);
  expect(write(repo, '.concorde/workspace.json', '{}')).toContain('not yours to change');
});

test('a patch is judged by every file that it adds, deletes or moves', () => {
  const repo = declaredRepo();
  const reason = patch(
    repo,
    '*** Add File: a/new',
    '+x',
    '  *** Delete File: c/z ',
    '*** Update File: a/x',
    '*** Move to: b/x',
    '@@',
    '-a/x',
    '+y',
  );
  expect(reason).toContain('c/z');
  expect(reason).toContain('b/x');
  expect(patch(repo, '*** Update File: b/y', '*** Move to: a/y')).toMatch(OWNED_BY_B);
  expect(patch(repo, '*** Update File: a/x', '@@', ' *** Delete File: b/y', '+*** Delete File: b/y')).toBeNull();
});

describe('the glossary is judged by entry', () => {
  const says = (owner, name) => `What ${owner} calls ${name}.`;
  const OURS = 'in order.';

  test('for each tool that carries the text', () => {
    const repo = declaredRepo();
    const theirs = says('b', 'value');
    expect(edit(repo, GLOSSARY, OURS, 'sorted, $& all.')).toBeNull();
    expect(edit(repo, GLOSSARY, theirs, 'Mine.')).toContain('concept.value was changed, and belongs to b');
    expect(
      write(
        repo,
        GLOSSARY,
        updated(repo, GLOSSARY, ({ concepts }) => concepts.pop()),
      ),
    ).toContain('concept.value was removed');
    const edits = [
      { old_string: OURS, new_string: 'What now.' },
      { old_string: 'What', new_string: 'How', replace_all: true },
    ];
    expect(call(repo, 'claude', 'MultiEdit', { file_path: repo.path(GLOSSARY), edits })).toMatch(
      /concept\.probe.*concept\.value/s,
    );
    expect(call(repo, 'gemini', 'replace', { file_path: GLOSSARY, old_string: theirs, new_string: '!' })).toContain(
      'concept.value',
    );
    const retitle = (name) => [
      `*** Update File: ${GLOSSARY}`,
      `@@ "id": "concept.${name}",`,
      `-"title": "${name}",`,
      '+"title": "x",',
    ];
    expect(patch(repo, ...retitle('list'))).toBeNull();
    expect(patch(repo, ...retitle('probe'))).toContain('concept.probe');
  });

  test('in a file with a byte-order mark and CRLF endings', () => {
    const repo = declaredRepo();
    repo.write(GLOSSARY, `\uFEFF${repo.read(GLOSSARY).replaceAll('\n', '\r\n')}`);
    expect(
      edit(repo, GLOSSARY, '"concept.probe",\n      "title": "probe"', '"concept.probe",\n"title": "x"'),
    ).toContain('concept.probe');
  });

  test('an earlier stray entry may be left or put back, and not changed again', () => {
    const repo = declaredRepo();
    updateTerm(repo, 'probe', { definition: 'Stray.' });
    updateTerm(repo, 'value', { definition: 'Astray.' });
    expect(edit(repo, GLOSSARY, OURS, 'sorted.')).toBeNull();
    expect(edit(repo, GLOSSARY, 'Stray.', says('c', 'probe'))).toBeNull();
    expect(edit(repo, GLOSSARY, 'Stray.', 'Further.')).not.toContain('concept.value');
  });

  test('text that cannot be read cannot be judged, and text that is not given is left to the end of the turn', () => {
    const repo = declaredRepo();
    expect(write(repo, GLOSSARY, '{')).toContain('project.unreadable');
    expect(edit(repo, GLOSSARY, 'no such text', 'x')).toBeNull();
  });
});

describe('a step that leaves the structure unfinished passes', () => {
  test('a stale mirror, the refresh of it, and a document that is named before it is written', () => {
    const repo = declaredRepo();
    const metadata = metadataOf('a');
    expect(edit(repo, metadata, '"title": "a",\n    "owns"', '"title": "A", "owns"')).toBeNull();
    expect(edit(repo, REGISTRY, '"title": "a"', '"title": "A"')).toBeNull();
    const owning = (path) => updated(repo, path, ({ module }) => module.owns.push('specs/a/more.md'));
    expect(write(repo, metadata, owning(metadata))).toBeNull();
    expect(write(repo, metadataOf('c'), owning(metadataOf('c')))).toContain('belongs to c');
    repo.write(metadata, owning(metadata));
    const more = repo.read('specs/b/aside.md.json').replace('module.b', 'module.a');
    expect(write(repo, 'specs/a/more.md.json', more)).toBeNull();
    repo.write('specs/a/more.md.json', more);
    expect(write(repo, 'specs/a/more.md')).toBeNull();
    expect(write(repo, 'b/y')).toMatch(OWNED_BY_B);
  });

  test('a new file, only where the rules would let it be bound', () => {
    const repo = declaredRepo();
    const as = (type) => ({ env: { WRITESET_TASK_TYPE: type } });
    expect(write(repo, 'tools/new.sh')).toBeNull();
    expect(write(repo, 'tools/new.sh', '', as('implement'))).toContain('write.unbound');
    expect(write(repo, 'tools/new.sh', '', as('specify'))).toContain('write.unbound');
    expect(write(repo, 'specs/a/more.md', '', as('specify'))).toBeNull();
    addEntries(repo, 'a', 'tools/');
    repo.inBase(() => repo.write('loose.txt'));
    expect(write(repo, 'loose.txt')).toContain('belongs to no Module in the base');
    repo.declare('a', '--only-paths', 'a/');
    expect(write(repo, 'other/new.sh')).toContain('write.unbound');
  });
});

test('putting a stray file back passes, committed or not, and so does a file that Git ignores', () => {
  const repo = declaredRepo();
  repo.touch('b/y');
  repo.remove('b/v');
  repo.save();
  repo.write('b/new');
  expect(edit(repo, 'b/y', 'one more line\n', '')).toBeNull();
  expect(edit(repo, 'b/y', 'one more line\n', 'another\n')).toMatch(OWNED_BY_B);
  expect(write(repo, 'b/v', 'b/v\n')).toBeNull();
  expect(patch(repo, '*** Delete File: b/new', '*** Update File: b/y', '@@', ' b/y', '-one more line')).toBeNull();
  repo.write('.git/info/exclude', '*.log\nz\n');
  expect(write(repo, 'b/debug.log')).toBeNull();
  expect(write(repo, 'c/z')).toContain('belongs to c');
});

test("the working tree's declarations count, whatever the state of the list that watches them", () => {
  const repo = declaredRepo();
  expect(write(repo, 'a/x')).toBeNull();
  utimesSync(repo.path(metadataOf('b')), 1, 1);
  expect(write(repo, 'a/x')).toBeNull();
  repo.write('.concorde/install.json', asJson({ files: ['a/w'], amended: [] }));
  expect(write(repo, 'a/w')).toContain('write.protected');
  repo.remove('.concorde/install.json');
  addEntries(repo, 'c', 'a/x');
  expect(write(repo, 'a/x')).toContain('shared with c');
  const [list] = readdirSync(repo.path('.git/writeset/watched'));
  repo.write(`.git/writeset/watched/${list}`, 'damaged');
  expect(write(repo, 'a/x')).toContain('shared with c');
  expect(
    write(
      repo,
      metadataOf('a'),
      updated(repo, metadataOf('a'), ({ defines }) => defines[0].entries.push('b/y')),
    ),
  ).toContain('write.shared');
});

test('declarations that a sparse checkout leaves out still count, and deleting the registry frees nothing', () => {
  const sparse = declaredRepo();
  sparse.git('update-index', '--refresh');
  sparse.git('sparse-checkout', 'set', '--cone', 'a', 'b');
  expect(sparse.exists(REGISTRY)).toBe(false);
  expect(write(sparse, 'a/x')).toBeNull();
  expect(write(sparse, 'b/y')).toMatch(OWNED_BY_B);
  expect(write(sparse, '.git/config')).toContain('Git directory');

  const repo = declaredRepo();
  const registry = repo.read(REGISTRY);
  repo.remove(REGISTRY);
  expect(write(repo, 'b/y')).toContain('registry.write');
  expect(write(repo, REGISTRY, registry)).toBeNull();
});

test('a promise that Changed-Promises omits is denied', () => {
  const repo = sampleRepo();
  repo.declare('b', '--changed-promises', 'none');
  expect(edit(repo, RULES_OF_B, 'for a day', 'for ever')).toContain('req.b.keep');
  repo.replace(RULES_OF_B, 'for a day', 'for ever');
  expect(edit(repo, RULES_OF_B, '# Rules', '# The rules')).toBeNull();
});

describe('paths are resolved first', () => {
  const send = (repo, file_path, options = {}) =>
    call(repo, 'gemini', 'write_file', { file_path, content: '' }, options);

  test('Windows paths and ".."', () => {
    const repo = declaredRepo();
    const windows = (path) => (IS_WINDOWS ? '' : 'C:') + repo.path(path).replaceAll('/', '\\');
    for (const path of [windows('b/y'), 'b\\y', 'a/../b/y', `${repo.dir}/a/nowhere/../../b/y`])
      expect(send(repo, path), path).toMatch(OWNED_BY_B);
    expect(send(repo, '../b/y', { cwd: repo.path('a') })).toMatch(OWNED_BY_B);
    expect(send(repo, windows('a/x'))).toBeNull();
    if (!IS_WINDOWS) expect(send(repo, 'C:\\repo\\b\\y')).toContain('cannot be resolved');
  });

  test.skipIf(IS_WINDOWS)('symlinks', () => {
    const repo = declaredRepo();
    for (const [link, target] of [
      ['a/file', '../b/y'],
      ['a/folder', '../b'],
      ['a/dangling', '../b/new'],
      ['a/loop', 'loop'],
      ['../way', 'repo'],
    ])
      symlinkSync(target, repo.path(link));
    for (const path of ['a/file', 'a/folder/y', 'a/folder/../b/y', '../way/b/y'])
      expect(send(repo, path), path).toMatch(OWNED_BY_B);
    expect(send(repo, 'a/dangling')).toContain('b/new');
    expect(send(repo, 'a/loop')).toContain('loop of symbolic links');
    expect(patch(repo, '*** Delete File: a/file')).toBeNull();
  });

  test("another worktree is denied, and the agent's own copy is named", () => {
    const repo = declaredRepo();
    repo.git('worktree', 'add', '-q', 'trees/w', '-b', 'g', 'main');
    const linked = new Repo(repo.path('trees/w'));
    linked.declare('b');
    const env = { CLAUDE_PROJECT_DIR: repo.dir };
    expect(send(linked, repo.path('a/x'), { env })).toContain(linked.path('a/x'));
    expect(send(linked, linked.path('b/y'), { env })).toBeNull();
    expect(send(repo, linked.path('a/x'))).toContain('another worktree');
    for (const path of [repo.path('.git/config'), '.git']) expect(send(linked, path)).toContain('Git directory');
  });

  test('a path outside the repository or the project is not judged, and one inside is from anywhere', () => {
    const repo = buildSample(Repo.init(), 'proj');
    repo.declare('a');
    expect(send(repo, '../elsewhere')).toBeNull();
    expect(send(repo, 'other/z')).toBeNull();
    expect(send(repo, 'proj/a/x')).toBeNull();
    expect(send(repo, repo.path('proj/b/y'), { cwd: tempFolder() })).toContain('belongs to b');
    expect(send(Repo.init(), 'anything')).toBeNull();
  });

  test('a file in a submodule is judged as the submodule', () => {
    const repo = declaredRepo();
    const library = Repo.init();
    library.save();
    repo.inBase(() => {
      for (const path of ['a/sub', 'b/sub']) repo.git('submodule', 'add', '-q', library.dir, path);
    });
    repo.git('submodule', 'update', '-q', '--init');
    expect(send(repo, 'a/sub/file')).toBeNull();
    expect(send(repo, 'file', { cwd: repo.path('b/sub') })).toBeNull();
    expect(send(repo, 'b/sub/file')).toContain('belongs to b');
  });
});

describe('what cannot be checked is denied', () => {
  test.for(AGENTS)('%s: a malformed payload', (agent) => {
    const repo = declaredRepo();
    const tool = { claude: 'Write', codex: 'apply_patch', gemini: 'replace' }[agent];
    expect(reasonIn(agent, answer(repo, agent, '{"hook_event_name": "Pre'))).toContain('not JSON');
    expect(call(repo, agent, tool, { file_path: 7, command: 7 })).toMatch(/tool_input\.(?:file_path|command) /);
  });

  test('other malformed payloads, and a base that is missing', () => {
    const repo = declaredRepo();
    for (const text of ['', 'null', '{}', '{"hook_event_name": "PreToolUse"}'])
      expect(reasonIn('claude', answer(repo, 'claude', text))).toContain('malformed');
    expect(patch(repo, 'no files')).toContain('names no file');
    expect(write(repo, 'a/x', '', { cwd: repo.path('gone') })).toContain('does not exist');
    repo.git('config', 'writeset.base', 'trunk');
    expect(write(repo, 'a/x')).toContain('trunk');
  });

  test('an unreadable project, except for the edit that may repair it', () => {
    const repo = declaredRepo();
    const broken = metadataOf('b');
    const sound = repo.read(broken);
    repo.write(broken, '{\n<<<<<<< ours\n');
    expect(write(repo, 'a/x')).toContain(`${broken}:2:1`);
    expect(write(repo, broken, '{"still": "broken"}')).toBeNull();
    expect(patch(repo, `*** Add File: ${broken}`, `+${sound.replaceAll('\n', '')}`, '*** Delete File: b/y')).toMatch(
      OWNED_BY_B,
    );
    repo.inBase(() => {});
    expect(write(repo, broken, sound)).toBeNull();
    repo.write(broken, sound);
    expect(write(repo, 'a/x')).toContain("The base's spec files cannot be read");
  });
});

test('tools and events that are not known pass in silence', () => {
  const repo = declaredRepo();
  for (const tool of ['Read', 'constructor'])
    expect(call(repo, 'claude', tool, { file_path: repo.path('b/y') })).toBeNull();
  expect(
    answer(repo, 'gemini', { hook_event_name: 'AfterTool', tool_name: 'write_file', tool_input: { file_path: 'b/y' } }),
  ).toBeNull();
});
