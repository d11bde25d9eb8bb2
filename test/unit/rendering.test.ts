import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import {
  findingAnnotations,
  impactAnnotations,
  MOST_FINDINGS,
  MOST_MESSAGE_BYTES,
} from '../../src/report/render/annotations.js';
import { markdownBlock, markdownCode, markdownText, mermaidLabel, printable } from '../../src/report/render/escape.js';
import { clipBytes } from '../../src/report/render/fit.js';
import { boundaryPage, commentPage, headline, summaryPage } from '../../src/report/render/pull-request.js';
import { sampleInMemory } from '../support/memory.js';
import { asMarkdown, asText } from '../support/rendered.js';
import { RULES_OF_B, setPolicy } from '../support/sample-files.js';

function reportOn(change, declaration = 'Modules: a') {
  const repo = sampleInMemory();
  change(repo);
  return repo.check(declaration);
}

const stray = (repo) => [
  repo.inBase(() => setPolicy(repo, { modules: { b: { reviewers: ['@bob'] } } })),
  repo.touch('a/x', 'b/y'),
];
const strays = (count, name) => (repo) => Array.from({ length: count }, (_, n) => repo.write(`b/${name}-${n}`));
const shown = (report) => ({ report, readsDescription: true, reviewers: [] });

describe('a blocked change', () => {
  test('in text, has the verdict last', async () => {
    expect(asText(await reportOn(stray))).toMatchInlineSnapshot(`
      "error[write.undeclared]: 1 file belongs to b, which this change does not declare
          modified  b/y
        --> specs/b/module.md.json:15 (base bbbbbbb) binds b/
        note: the command line declares a (implement, specify)
        help: set it aside; your edits go to a new stash, and \`git stash pop\` brings them back:
                writeset withdraw --source=BASE b/y
        help: or, if the task needs b, declare it (its reviewers will be asked):
                writeset declare --add b

      impact, by distance
        0  a    binds a/x
        0  b    binds b/y; review: @bob
        1  app  uses a, which binds a/x

      blocked: 1 of 2 changed files is outside the boundary
      "
    `);
  });

  test('in Markdown, leads with the line to paste', async () => {
    expect(asMarkdown(await reportOn(stray))).toMatch(
      /^## writeset: blocked\n.*```text\nModules: a, b\n```.*`write\.undeclared`.*- `b\/y`.*### Who should look.*\| `@bob` \| \*\*Changed\*\* in b:<br>`b\/y` \|\n\n<details><summary>Impact/s,
    );
  });

  test('in colour, has the same words', async () => {
    const report = await reportOn(stray);
    expect(asText(report, true)).not.toBe(asText(report));
    expect(stripVTControlCharacters(asText(report, true))).toBe(asText(report));
  });
});

test.each([
  ['text', asText, /\nok: 1 changed file within a[^\n]*\n$/],
  ['Markdown', asMarkdown, /^## writeset: ok\n/],
  ['a headline', headline, /^ok: 1 changed file within a/],
])('a pass in %s', async (_, render, expected) => {
  expect(render(await reportOn((repo) => repo.touch('a/x')))).toMatch(expected);
});

test('long lists are cut in text and never in JSON, and the same input gives the same bytes', async () => {
  const report = await reportOn(strays(300, 'new'));
  const text = asText(report);
  expect([text.includes('and 290 more'), text.split('\n').length < 40]).toEqual([true, true]);
  expect(report.findings.filter(({ rule }) => rule === 'write.undeclared')).toHaveLength(300);
  expect(JSON.stringify(await reportOn(strays(300, 'new')))).toBe(JSON.stringify(report));
});

describe('annotations', () => {
  test('of a finding say what, how to fix it and why', async () => {
    expect(findingAnnotations(await reportOn(stray))).toMatchObject([
      {
        path: 'b/y',
        severity: 'error',
        title: 'write.undeclared',
        message: expect.stringMatching(
          /^b\/y belongs to b.*\nFix: .*\nOr: .*\nWhy: specs\/b\/module\.md\.json:15 binds b\/$/,
        ),
      },
    ]);
  });

  test('put a finding about the whole change on a file that it concerns', async () => {
    const report = await reportOn((repo) => repo.touch('package-lock.json', 'specs/c/module.md'), null);
    expect(findingAnnotations(report)).toMatchObject([{ path: 'specs/c/module.md', title: 'declaration.missing' }]);
  });

  test('of a promise are at its line, and say whom it concerns', async () => {
    const report = await reportOn((repo) => repo.replace(RULES_OF_B, 'a day.', 'a week.'), 'Modules: b');
    expect(impactAnnotations(report, [])).toMatchObject([
      { path: RULES_OF_B, line: 3, message: 'The requirement req.b.keep was changed.\nIt concerns a.' },
    ]);
  });
});

test("a large report keeps within each of GitHub's limits", async () => {
  const report = await reportOn(strays(MOST_FINDINGS + 1, 'é'.repeat(1200)));
  const annotations = findingAnnotations(report);
  expect(annotations).toHaveLength(MOST_FINDINGS);
  expect(Buffer.byteLength(annotations[0].message)).toBeLessThanOrEqual(MOST_MESSAGE_BYTES);
  expect(commentPage(shown(report), 'c'.repeat(40)).length).toBeLessThanOrEqual(65_536);
  expect(Buffer.byteLength(boundaryPage(shown(report)))).toBeLessThanOrEqual(65_535);
  expect(Buffer.byteLength(summaryPage(shown(report)))).toBeLessThanOrEqual(1024 * 1024);
});

test("a failure's page is no verdict", () => {
  const report = { status: 'failed', error: { code: 'git', message: 'No <luck>' } };
  expect(summaryPage(shown(report))).toMatch(/^## writeset: failed\n\nNo &lt;luck&gt;\n\n.*no verdict/);
});

describe("users' text stays text", () => {
  test("a file's name does, in a terminal, in an annotation and in Markdown", async () => {
    const report = await reportOn((repo) => repo.write('b/\u001B[2J\n::error::x <img src=x> @team `|[a](b) \u202E'));
    for (const text of [asText(report), findingAnnotations(report)[0].message])
      expect(['\u001B', '\u202E', '\n::'].filter((mark) => text.includes(mark))).toEqual([]);
    const outsideCode = asMarkdown(report).replace(/(?<!\\)(`+)[^`].*?(?<!`)\1(?!`)/gs, '');
    expect(outsideCode).not.toMatch(/<img|@team|\[a\]\(b\)/);
  });

  test.each([
    ['a\tb\r\n', 'a\\tb\\r\\n'],
    ['\u001B[2J', '\\x1b[2J'],
    ['caf\uDCE9', 'caf\\xe9'],
    ['\u202Ea\u2028', '\\u202ea\\u2028'],
    ['é 日本 😀', 'é 日本 😀'],
  ])('%j in a terminal', (text, expected) => expect(printable(text)).toBe(expected));

  test.each([
    ['*a* _b_ [c] |', '\\*a\\* \\_b\\_ \\[c\\] \\|'],
    ['<b> &amp;', '&lt;b&gt; &amp;amp;'],
    ['@all #12 GH-3', '@&#8203;all #&#8203;12 GH-&#8203;3'],
    ['https://x www.x :tada:', 'https:&#8203;//x www.&#8203;x :&#8203;tada:'],
    ['a/b.c: d-e #f', 'a/b.c: d-e #f'],
  ])('%j in Markdown prose', (text, expected) => expect(markdownText(text)).toBe(expected));

  test.each([
    ['a', '`a`'],
    ['a``b', '```a``b```'],
    ['`a', '`` `a ``'],
    ['a\nb', '`a\\nb`'],
  ])('%j in a code span', (text, expected) => expect(markdownCode(text)).toBe(expected));

  test('a line cannot close its block, nor a name its label', () => {
    expect(markdownBlock(['```', 'a\n```'])).toBe('````text\n```\na\\n```\n````');
    expect(mermaidLabel('a"]-->b')).toBe('"a#34;#93;--#62;b"');
  });

  test('clipping never splits a character', () => {
    expect([7, 8, 10].map((bytes) => clipBytes('ééééé', bytes))).toEqual(['éé…', 'éé…', 'ééééé']);
  });
});
