import { describe, expect, test } from 'vitest';
import { parseBody } from '../../src/declaration/parse.js';
import { parseTitle, walkSources } from '../../src/declaration/precedence.js';
import { joinTrailers, parseTrailers } from '../../src/declaration/trailers.js';

describe('a body', () => {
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
    'Modules:\n* a\n* `b`\n\n* c',
    'Modules: <!-- list them -->\n1. a\n2. b\n- [ ] c',
    '- Modules:\n  - a\n  - b\n- c',
    'Modules: a,\n  b',
    '\uFEFFModules:\u00A0a\nModules: b',
    'Write `<!--` to comment.\nModules: a, b',
    '> A note\nModules: a, b',
    'text <!--\n> hint -->\nModules: a, b',
    '    ```\n    code\n    ```\n    Modules: a, b',
  ])('reads %j', (body) => expect(parseBody(body)).toEqual({ modules: ['a', 'b'] }));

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
    'Modules:\n\n- b',
    'Modules:\nEvidence: ',
  ])('%j declares nothing', (body) => expect(parseBody(body)).toEqual({}));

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
    expect(joinTrailers([narrow, 'No trailers'])).toEqual({
      modules: ['a'],
      taskTypes: ['test'],
      onlyPaths: ['a/x'],
      changedPromises: [],
    });
    expect(joinTrailers([narrow, 'Two\n\nModules: b'])).toEqual({
      modules: ['a', 'b'],
      taskTypes: ['test', 'implement', 'specify'],
    });
  });
});

test("a title's scope counts only if each word is a Module", () => {
  const isModule = (id) => ['module.a', 'module.b'].includes(id);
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
