import { describe, expect, test } from 'vitest';
import { parseBody } from '../../src/declaration/parse.js';
import { parseTitle, walkSources } from '../../src/declaration/precedence.js';
import { joinFields, parseTrailers } from '../../src/declaration/trailers.js';
import { unreadKeys } from '../../src/declaration/unread-keys.js';

const isModule = (id) => ['module.a', 'module.b'].includes(id);

describe('a body', () => {
  const read = (body) => parseBody(body, isModule);

  test.each([
    'Modules: a, b',
    'modules:A;B.',
    '**Modules:** `a`, `b`',
    '**Modules**: **a** b',
    '__Modules: a, b__',
    '`Modules: a, b`',
    '- Modules: a, b\n- fixed the totals',
    '### Modules: a, b\r\n',
    '## Modules\n- a\n- b',
    'Modules:\n* a\n\n* `b`\n\n* fixed the totals',
    'Modules: <!-- list them -->\n1. a\n2. b\n- [ ] c',
    '- Modules:\n  - a\n  - b\n- c',
    'Modules: a,\n  b',
    '\uFEFFModules:\u00A0a\nModules: b',
    'Write `<!--` to comment.\nModules: a, b',
    '> A note\n\nModules: a, b',
    '## Modules\r\n\r\n- a\r\n- b\r\n\r\nThanks',
    '**Modules:**\n\n- `A`\n- `B`\nThanks',
    '**Modules**\n\n1. a,\n   b',
    'Modules\n===\n\n- [x] a\n- [ ] c\n- [x] b',
    '### Modules\n\na, b\n\nThanks\n\n### Only-Paths\n\n_No response_',
    'Modules:\na\nb',
    '- [x] Modules: a, b\n- [x] Modules: I have named them',
    '| Key | Value |\n|-|-|\n| Modules | a, b |\n| Owner | ann |',
    '<h2>Modules</h2><ul><li>a</li><li>b</li></ul>',
    '<details><summary>Scope</summary>\nModules: a, b\n</details>',
    '<details>\n```\nModules: c\n```\nModules: a, b\n</details>',
    'Text<br><b>Modules:</b>&nbsp;[a](https://example.com), <code>b</code>',
    'Wrap it in <pre> or <code>.\nModules: a\n\nOr in <blockquote>.\n\nModules: b\n\n<pre>Modules: c</pre>',
    'A <script> tag, or a <!-- that is left open.\n\nModules: a, b',
    '<details>\n<summary>Log</summary>\n```\none\n\nModules: c\n```\n</details>\n\nModules: a, b',
    '<details><summary>Log</summary>```\r\n\r\nModules: c\r\n```\r\nModules: a, b',
    '<details>\n<!-- Paste:\n```\n\n```\n-->\n</details>\n\nModules: a, b',
    '- ```\n  x\n  ```\n\n> A note\n\nModules: a, b\n\n```\ny\n```',
    'Modules: ~~c~~ a, <del>d</del>, b',
    '<s> starts a sequence.\nModules: a, b',
    '## 📦 Modules (required)\n\n- a\n- b',
    `<details>\n${'at <anonymous>\n'.repeat(100)}</details>\n\nModules: a, b`,
  ])('reads %j', (body) => expect(read(body)).toEqual({ modules: ['a', 'b'] }));

  test.each([
    '<!-- Modules: b -->',
    '<!--\n\nModules: b\n-->',
    '<!-- never closed\nModules: b',
    'text <!-- x --> <!--\nModules: b\n-->',
    '```\nModules: b\n```',
    '````md\n```\nModules: b\n```\n````',
    '~~~\n```\nModules: b',
    '```\n    ```\nModules: b\n```',
    '- ```\n  Modules: b\n  ```',
    '<details>\n```\nModules: b\n```\n</details>',
    'Example:\n    ```\n    Modules: b\n    ```',
    '> Modules: b',
    '- > Modules: b',
    '<blockquote>\nModules: b\n</blockquote>',
    '- [ ] Modules: b',
    'It touches Modules: b',
    '> A note\nModules: b',
    '- > A note\nModules: b',
    'Example:\n\n    Modules: b',
    '- Example:\n\n      Modules: b',
    'Example:\n    ~~~\n    Modules: b\n    ~~~',
    '<details><summary>Log</summary>\n```\nModules: b\n\nmore\n```',
    '<div>\n<!-- never closed\n\nModules: b',
    '<pre>\n\nModules: b',
    'Log: <pre>\n\nModules: b\n</pre>',
    '<code>\nModules: b\n</code>',
    '[a link](url "\nModules: b\n")',
    '~~Modules: b~~\n<del>Modules: b</del>',
    'Modules:\n\n- Refactoring\n- b is faster',
    '## Modules\n\nPick from these:\n\n- a\n- b',
    '| Modules | Coverage |\n|-|-|\n| b | 90% |',
    '## Evidence\n\nSay how you tested it.\n\n- Screenshots',
    '## Evidence\n\n- [x] Tests pass',
    '- Evidence:\n- Another point',
    '## Task type\n\nTests\n\n## Task type\n\nImplement the new totals',
    '## Only-Paths\n\nList them here, if any.\n\nN/A\n\n## Notes\n\n- b/',
    'Only-Paths:\n\nThis fixes b/y.',
    'Modules:\nEvidence: ',
    '~~Old:\nModules: b\nTask-Type: project~~',
    '## Modules\n\n```\nb\n```\n\n## Task-Type\n\n> project',
    'Modules (Node): fs, path',
  ])('%j declares nothing', (body) => expect(read(body)).toEqual({}));

  test.each([
    '## Only-Paths\n\n- a/__init__.py\n\n- src/*\n\nCloses #12',
    '## Only-Paths\n\nJust these:\n\n### Code\n\n- [x] a/__init__.py\n- [x] src/*',
    '### Only-Paths\n\na/__init__.py\nsrc/*',
    'Only-Paths: a/\\_\\_init&#95;_.py, src/*\\\nThanks',
    '<details><summary>Only-Paths</summary>\n\n- `a/__init__.py`\n- src/*\n</details>',
    '## Only-Paths\n\n```text\na/__init__.py\nsrc/*\n```',
    'Only-Paths:\n\n    - a/__init__.py\n    - src/*',
    '## Only-Paths\n\n> a/__init__.py, src/*',
    'Only-Paths:\n\nThese files:\n\n- a/__init__.py\n\nand also\n\n- src/*\n\nDo not touch:\n\n- b/',
    '## 3. Only-Paths (optional)\n\n- `a/__init__.py` (the fix, at last)\n- `src/*` - see b/y',
    '🔒 **Only-Paths (optional):** a/__init__.py (the fix), src/*',
    '## :lock: Only-Paths ⚠️\n\n- a/__init__.py: the fix\n- src/*',
    '| Why | Only-Paths |\n|-|-|\n| x/y | a/__init__.py |\n| z | src/* |',
  ])('keeps the limit in %j', (body) => expect(read(body)).toEqual({ onlyPaths: ['a/__init__.py', 'src/*'] }));

  test.each([
    ['## Task-Type\n\nreview-cod\n\n## Changed-Promises\n\nNone.', { taskTypes: ['review-cod'], changedPromises: [] }],
    ['## Changed-Promises\n\n- req.a.total', { changedPromises: ['req.a.total'] }],
    ['Only-Paths: `TODO`, `a (old)`, a/x - copy.txt', { onlyPaths: ['TODO', 'a (old)', 'a/x - copy.txt'] }],
    ['## Task-Type\n\nOne of:\n\n- [ ] implement\n- [x] test\n- [x] specify', { taskTypes: ['test', 'specify'] }],
    ['## Evidence\n\nRan the suite.\n\nCloses #12', { evidence: 'Ran the suite.' }],
    ['## Evidence\n\nHow did you test it?\n\nBy hand.', { evidence: 'By hand.' }],
    ['## Evidence\n\n```\n12 passed\n0 failed\n```', { evidence: '12 passed' }],
    ['Evidence:\n\n![after](shot.png)', { evidence: '[img]' }],
    ['Modules:\n- crat', { modules: ['crat'] }],
    ['Modules:\n\n- a\n- crat', { modules: ['a', 'crat'] }],
    ['## Evidence\n\n- a load test', { evidence: 'a load test' }],
    ['Evidence: ![before](shot.png)', { evidence: '[img]' }],
  ])('%j gives %j', (body, fields) => expect(read(body)).toEqual(fields));

  test.each([
    'Modules: N/A\nTask-Type: TBD\nOnly-Paths: none\nChanged-Promises: n/a',
    'Modules: none',
    '## Only-Paths\n\nAll\n\n## Only-Paths\n\nUnrestricted\n\n## Only-Paths (optional)\n\n- [ ] a/',
    '## Only-Paths\n\nNo restriction, see docs/x.md for details.',
    '## Only-Paths\n\nList them here, if any.\n\n<!-- Only-Paths: a/ -->\n\n## Notes\n\n- b/',
    '## Task-Type\n\nOne of:\n\n- implement\n- specify\n- project',
    '## Task-Type\n\n- implement\n- test\n- project',
    '## Evidence\n\nDescribe your tests.\n\n_No response_\n\nCloses #12',
    'Modules:\n\nFixes #12, which was in node_modules/a.',
  ])('the unfilled %j gives nothing, and no warning', (body) => {
    expect([read(body), unreadKeys(body, isModule)]).toEqual([{}, []]);
  });

  test.each([
    ['> A note\nOnly-Paths: a/', 'onlyPaths'],
    ['It`s limited:\nOnly-Paths: `a/`', 'onlyPaths'],
    ['Use <pre> here.\n\nOnly-Paths: a/\n\nEnd with </pre>.', 'onlyPaths'],
    ['## Only-Paths\n\nNothing outside a/modules/', 'onlyPaths'],
    ['## Only-Paths\n\n| File | Why |\n|-|-|\n| a/x | The fix |', 'onlyPaths'],
    ['OnlyPath: Makefile', 'onlyPaths'],
    ['## Task-Type\n\nThis is review-code only', 'taskTypes'],
    ['## Task-Type\n\nOne of:\n\n- implement\n- test\n- project\n\ntest', 'taskTypes'],
    ['## Changed-Promises\n\nNo changes', 'changedPromises'],
    ['> A note\nModules: a', 'modules'],
    ['Modules:\n\n- a (rounding)', 'modules'],
    ['## Modules\n\n- crat', 'modules'],
    ['> A note\nEvidence: ran it', 'evidence'],
  ])('%j is not read, and that is noticed unless the key is read elsewhere', (body, key) => {
    const whole = 'Modules: b\nTask-Type: test\nOnly-Paths: b/\nChanged-Promises: none\nEvidence: yes';
    expect([read(body), unreadKeys(body, isModule)]).toEqual([{}, [key]]);
    expect(unreadKeys(`${whole}\n\n${body}`, isModule)).toEqual([]);
  });

  test.each(['- ', '> ', '<div>'])('is refused when %j nests too deep to see a limit', (mark) => {
    expect(() => read(`Modules: a\n\n${mark.repeat(120)}x\n\nOnly-Paths: a/`)).toThrow('nested deeper than 64 levels');
  });

  test('keeps the marks that belong to a path', () => {
    expect(parseBody('Only-Paths: `a/__init__.py`, __b__/my file.txt, **c/**.').onlyPaths).toEqual([
      'a/__init__.py',
      '__b__/my file.txt',
      'c/',
    ]);
    expect(parseBody('Only-Paths: a/..').onlyPaths).toEqual(['a/..']);
  });

  test('reads the other keys', () => {
    expect(parseBody('Task-Type: Implement\nChanged-Promises: None.\nEvidence: a load test, twice')).toEqual({
      taskTypes: ['implement'],
      changedPromises: [],
      evidence: 'a load test, twice',
    });
  });
});

describe('trailers', () => {
  test.each([
    ['Fix\n\nModules: a', ['a']],
    ['Fix\n\nModules: a,\n b\n\nSigned-off-by: x', ['a', 'b']],
    ['Fix\n\nModules: a\n(cherry picked from commit 123)', ['a']],
    ['Fix\n\nModules:\n- a\n- b', ['a', 'b']],
    ['Merge\n\nModules: a\n\n# Conflicts:\n#\ta/x', ['a']],
    ['Fix\n\nPlan:\n- Modules: a\n- more later', undefined],
    ['Fix\n\nModules: a\n<pre>\nModules: b\n</pre>\nSigned-off-by: x', ['a']],
    ['Fix\n\nModules: a\n  > b', ['a']],
    ['Modules: a', undefined],
    ['Fix\n\nModules: a\n\nMore prose.', undefined],
    ['Fix\n\nThis touches two\nmodules: a and b', undefined],
  ])('%j names %j', (message, modules) => expect(parseTrailers(message).modules).toEqual(modules));

  test.each([
    'Modules: they are now loaded lazily, on first use.',
    'Modules: see the design notes',
    '**Modules:** cart, stock and search are now\n  loaded on first use',
    'Modules: werden jetzt erst bei Bedarf geladen.',
    'Modules: теперь загружаются лениво',
    'Modules: 现在改为按需加载',
    'Task-Type: this is mostly a clean-up',
    'Only-Paths: is no longer needed here.',
    'Changed-Promises: we think there are two',
  ])('the prose %j declares nothing', (prose) => {
    expect(parseTrailers(`Fix\n\n${prose}`)).toEqual({});
    expect(parseTrailers(`Fix\n\nModules: a\n\n${prose}`)).toEqual({ modules: ['a'] });
  });

  test("above the hook's own list, a few words in a row are prose", () => {
    expect(parseTrailers('Fix\n\nModules: lazy loading everywhere\n\nModules: a')).toEqual({ modules: ['a'] });
    expect(parseTrailers('Fix\n\nModules: b c\n\nModules: a')).toEqual({ modules: ['b', 'c', 'a'] });
  });

  test.each([
    ['Modules: crat', 'modules', 'crat'],
    ['Modules: cart stock search biling.', 'modules', 'biling'],
    ['Modules: cart stock bílling', 'modules', 'bílling'],
    ['Modules: cart, stock and search.', 'modules', 'and'],
    ['Modules: cart (only for the totals)', 'modules', '(only'],
    ['Modules: src/cart', 'modules', 'src/cart'],
    ['Task-Type: tset only for now', 'taskTypes', 'tset'],
    ['Changed-Promises: none that we know of', 'changedPromises', 'know'],
    ['Only-Paths: /docs and all that is in it.', 'onlyPaths', '/docs and all that is in it'],
    ['Only-Paths: How to build', 'onlyPaths', 'How to build'],
  ])('%j is read, so that its fault can be reported', (line, key, value) => {
    expect(parseTrailers(`Fix\n\n${line}`)[key]).toContain(value);
  });

  test('are joined: a declaring commit has the default types, and a limit needs every one', () => {
    const narrow = 'One\n\nModules: a\nTask-Type: test\nOnly-Paths: a/x\nChanged-Promises: none';
    expect(joinFields([narrow, 'No trailers'].map(parseTrailers))).toEqual({
      modules: ['a'],
      taskTypes: ['test'],
      onlyPaths: ['a/x'],
      changedPromises: [],
    });
    expect(joinFields([narrow, 'Two\n\nModules: b'].map(parseTrailers))).toEqual({
      modules: ['a', 'b'],
      taskTypes: ['test', 'implement', 'specify'],
    });
  });
});

test("a title's scope counts only if each word is a Module", () => {
  expect(parseTitle('fix(A, b)!: totals', isModule)).toEqual({ modules: ['a', 'b'] });
  expect(parseTitle('fix(a, deps): totals', isModule)).toEqual({});
});

test('each key comes from the first source that gives it, up to the first that declares', () => {
  const statement = walkSources([
    { name: 'body', fields: { evidence: 'body' } },
    { name: 'trailers', fields: { modules: ['a'], evidence: 'trailer' } },
    { name: 'title', fields: { modules: ['b'], onlyPaths: ['b/'] } },
  ]);
  expect(statement).toMatchObject({ source: 'trailers' });
  expect(statement.fields).toEqual({ modules: ['a'], evidence: 'body' });
});
