import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { requirementSkeleton } from '../../src/authoring/promises/skeletons.js';
import { scanReading } from '../../src/model/formats/reading.js';
import { runFormatter } from '../support/formatters.js';
import { GLOSSARY, metadataOf, readingOf, updateBlock } from '../support/sample.js';
import { json, writeset } from './in-process.js';
import { adopted, expectRefusal, expectValid, readJson, succeed, WORKSPACE } from './support.js';

const PROMISES = 'specs/b/promises.md';

async function shop(files = {}) {
  const repo = await adopted({ ...WORKSPACE, ...files });
  repo.save();
  repo.git('switch', '-qc', 'f');
  return repo;
}

async function changedPromises(repo, module) {
  const report = await json(repo, 'check', '--modules', module);
  expect(report).toMatchObject({ code: 0, findings: [] });
  return report.specChange.promises.map(({ id }) => id).sort();
}

async function addOneOfEach(repo, ...flags) {
  await succeed(repo, 'new', 'term', 'b', 'Gift card', '--definition', 'Money that is paid ahead.', ...flags);
  await succeed(repo, 'new', 'requirement', 'b', 'req.b.fast', '--title', 'Fast', ...flags);
  await succeed(repo, 'new', 'scenario', 'b', 'b.empty', '--title', 'Empty', ...flags);
  await succeed(repo, 'new', 'contract', 'b', 'contract.b.order', ...flags);
}

const ONE_OF_EACH = ['concept.gift-card', 'contract.b.order', 'req.b.fast', 'scenario.b.empty'];

test('each kind of promise is one command, needs only its Module, and is left as Prettier wants it', async () => {
  const repo = await shop({ '.prettierrc': 'proseWrap: always\nprintWidth: 44\nuseTabs: true\n' });
  runFormatter(repo, 'prettier', 'write');
  repo.git('switch', '-q', 'main');
  repo.save();
  await addOneOfEach(repo, '--stage');
  expect(repo.git('diff', '--name-only') + repo.git('ls-files', '--others')).toBe('');
  await expectValid(repo);
  expect(await changedPromises(repo, 'b')).toEqual(ONE_OF_EACH);
  expect(readJson(repo, metadataOf('b')).module.owns).toEqual([readingOf('b'), PROMISES]);
  expect(readJson(repo, `${PROMISES}.json`).document.role).toBe('implementation');
  expect(repo.read(PROMISES).match(/\bSHALL\b/g)).toHaveLength(1);
  expect(runFormatter(repo, 'prettier', 'check')).toMatchObject({ code: 0 });
});

test('a promise goes where its kind is, or where --in says, and never over a file that is not registered', async () => {
  const repo = await shop();
  repo.write(PROMISES, 'My notes\n');
  const { stdout } = await writeset(repo, 'new', 'requirement', 'b', 'b.one', '--title', 'One', '--format', 'json');
  expect(JSON.parse(stdout).notes.at(-1)).toMatch(/ at specs\/b\/promises-2\.md:3$/);
  expect(repo.read(PROMISES)).toBe('My notes\n');

  await succeed(repo, 'new', 'document', 'b', 'specs/b/data.md', '--role', 'implementation');
  await succeed(repo, 'new', 'contract', 'b', 'b.first', '--in', 'data.md', { cwd: 'specs/b' });
  expect(await succeed(repo, 'new', 'contract', 'b', 'b.second')).toContain('at specs/b/data.md:');
  expect(await succeed(repo, 'new', 'requirement', 'b', 'b.two', '--title', 'Two')).toContain('promises-2.md:7');
  await expectRefusal(repo, ['new', 'contract', 'b', 'b.x', '--in', readingOf('b')], /role implementation/);
  await expectRefusal(repo, ['new', 'contract', 'a', 'a.x', '--in', 'specs/b/data.md'], /not a document of a/);
});

test('--stage takes a document that an earlier run made, and no edit to a file that it does not need', async () => {
  const repo = await shop();
  await succeed(repo, 'new', 'contract', 'b', 'b.first');
  await succeed(repo, 'new', 'contract', 'b', 'b.second', '--stage');
  expect(repo.git('diff', '--name-only') + repo.git('ls-files', '--others')).toBe('');
  repo.save();
  repo.updateJson(metadataOf('b'), ({ defines }) => Object.assign(defines[0], { title: 'Draft' }));
  await succeed(repo, 'new', 'contract', 'b', 'b.third', '--stage');
  expect(repo.git('diff', '--cached', '--name-only')).toBe(PROMISES);
});

const OLD = '# Rules\n\n## req.b.old — Old\n\nB SHALL cost £1.\n\n### scenario.b.old — Old\n\n- WHEN a\n- THEN b';

test.each([
  ['no last line break', Buffer.from(OLD)],
  ['CRLF and a byte-order mark', Buffer.from(`\uFEFF${OLD.replaceAll('\n', '\r\n')}\r\n`)],
  ['UTF-16', Buffer.from(`\uFEFF${OLD}\n`, 'utf16le')],
  ['Latin-1', Buffer.from(`${OLD.replaceAll('—', '-')}\n`, 'latin1')],
])('a reading with %s keeps its bytes, and its promises their text', async (_, bytes) => {
  const repo = await shop();
  await succeed(repo, 'new', 'document', 'b', PROMISES, '--role', 'implementation');
  repo.write(PROMISES, bytes);
  repo.git('switch', '-q', 'main');
  repo.save();
  await succeed(repo, 'new', 'contract', 'b', 'b.order');
  await succeed(repo, 'new', 'scenario', 'b', 'b.empty', '--title', 'Empty');
  expect(await changedPromises(repo, 'b')).toEqual(['contract.b.order', 'scenario.b.empty']);
  expect(readFileSync(repo.path(PROMISES)).subarray(0, bytes.length)).toEqual(bytes);
});

test('a request that is wrong writes nothing', async () => {
  const repo = await shop();
  await addOneOfEach(repo);
  const requirement = (id, title = 'T') => ['new', 'requirement', 'a', id, '--title', title];
  const term = (title, definition = 'A thing.') => ['new', 'term', 'a', title, '--definition', definition];
  await expectRefusal(repo, requirement('b.fast'), /req\.b\.fast is taken by b, at specs\/b\/promises\.md:3/);
  await expectRefusal(repo, requirement('scenario.a.x'), /starts with "req\.".* Use req\.a\.x\./);
  await expectRefusal(repo, requirement('req.A b'), /cannot be an identity.* req\.a-b\./);
  await expectRefusal(repo, requirement('req.'), /cannot be an identity/);
  await expectRefusal(repo, requirement('a.x', ' \n'), /title is empty/);
  await expectRefusal(repo, term('GIFT_card'), /concept\.gift-card has the title "Gift card"/);
  await expectRefusal(repo, term('Files of a'), /realization\.\S+ has the title/);
  await expectRefusal(repo, term('Gift card!'), /is taken by b\. .* --id/);
  await expectRefusal(repo, term('Box', ' '), /definition is empty/);
  await expectRefusal(repo, term('Box', 'A [lid](#concept.lid).'), /CHK\.term\.link/);
  repo.write(PROMISES, '# Rules\n\n````text\n```\n');
  await expectRefusal(repo, ['new', 'contract', 'b', 'b.x'], /promises\.md:3 opens a code block that is never closed/);
});

test.each([
  '*Fast* and __safe__ in snake_case',
  'See [x](#req.nope) <a id="y"></a> {#z}',
  'a < b &amp; c & d \\ ~~e~~ C# ##',
  '検索の速さ ` é',
])('the title %s shows as it was typed, and Prettier leaves it', async (title) => {
  const skeleton = requirementSkeleton('req.a', title);
  const markdown = new MarkdownIt({ html: true });
  expect(markdown.render(skeleton)).toContain(`<h2>req.a — ${markdown.utils.escapeHtml(title)}</h2>`);
  expect(await format(skeleton, { parser: 'markdown' })).toBe(skeleton);
  expect(scanReading('a.md', Buffer.from(skeleton))).toMatchObject({ promises: [{ id: 'req.a' }], links: [] });
});

test('inline code in a title stays code', () => {
  expect(requirementSkeleton('req.a', '`a[*]` is *b*')).toContain('— `a[*]` is \\*b\\*\n');
});

describe('a term', () => {
  test('is sorted into the glossary with its text as typed, and defines nothing else', async () => {
    const repo = await shop();
    const definition = 'A "zone".\n\n## req.b.no — No';
    await succeed(repo, 'new', 'term', 'b', 'Zone\n## req.b.no — No', '--definition', definition, '--id', 'zone');
    for (const title of ['Größe', '検索', '価格'])
      await succeed(repo, 'new', 'term', 'b', title, '--definition', 'It.');
    const { concepts } = readJson(repo, GLOSSARY);
    const digested = expect.stringMatching(/^concept\.term-[0-9a-f]{6}$/);
    expect(concepts.map(({ id }) => id)).toEqual(['concept.grosse', digested, digested, 'concept.zone']);
    expect(concepts.at(-1)).toEqual({
      id: 'concept.zone',
      title: 'Zone ## req.b.no — No',
      owner: 'module.b',
      definition,
      explanation: 'specs/b/module.md#concept.zone',
    });
    expect(await changedPromises(repo, 'b')).toEqual(concepts.map(({ id }) => id));
  });

  test("takes an anchor that is there, and is told apart from another Module's title", async () => {
    const repo = await shop();
    const reading = `${repo.read(readingOf('b'))}\n<a id="concept.c"></a>\n\nA language.\n`;
    repo.write(readingOf('b'), reading);
    const output = await succeed(repo, 'new', 'term', 'b', 'C', '--definition', 'A language. It is old.');
    expect(output).toMatch(/explains it already.*module\.c has the same title.*one sentence/s);
    expect(repo.read(readingOf('b'))).toBe(reading);
    expect(readJson(repo, GLOSSARY).concepts[0].contrasts).toMatchObject([{ target: 'module.c' }]);
  });

  test('starts the glossary of a project that has none, and says what to declare', async () => {
    const repo = await shop();
    repo.git('switch', '-q', 'main');
    updateBlock(repo, 'root', (block) => delete block.glossary);
    repo.remove(GLOSSARY);
    repo.save();
    const output = await succeed(repo, 'new', 'term', 'b', 'Box', '--definition', 'A thing.');
    await expectValid(repo);
    const [, command] = /`writeset (declare .*)`/.exec(output);
    repo.git('switch', '-qc', 'g');
    await succeed(repo, ...command.split(' '));
    expect(await json(repo, 'check')).toMatchObject({ code: 0 });
  });
});

describe('a reliance', () => {
  const usesIn = (repo, name) => readJson(repo, metadataOf(name)).module.uses;

  async function promisingShop() {
    const repo = await shop();
    repo.git('switch', '-q', 'main');
    await addOneOfEach(repo);
    repo.save();
    return repo;
  }

  test('adds to what is there, brings its `uses`, outlasts an update, and can be removed', async () => {
    const repo = await promisingShop();
    await succeed(repo, 'uses', 'c', 'a', 'b', '--relies-on', 'b.fast,gift-card');
    expect(usesIn(repo, 'c').map(({ relies_on }) => relies_on)).toEqual([
      undefined,
      ['req.b.fast', 'concept.gift-card'],
    ]);
    await changedPromises(repo, 'c');

    await succeed(repo, 'uses', 'a', 'b', '--relies-on', 'req.b.fast');
    await succeed(repo, 'uses', 'a', 'b', '--relies-on', 'scenario.b.empty', 'req.b.fast');
    repo.write('packages/a/package.json', '{ "name": "@acme/a" }\n');
    await succeed(repo, 'init', '--update');
    expect(usesIn(repo, 'a')).toMatchObject([{ relies_on: ['req.b.fast', 'scenario.b.empty'] }]);

    await succeed(repo, 'uses', 'a', 'b', '--remove', '--relies-on', 'req.b.fast');
    expect(usesIn(repo, 'a')).toMatchObject([{ relies_on: ['scenario.b.empty'] }]);
    repo.write(PROMISES, repo.read(PROMISES).replace('scenario.b.empty', 'scenario.b.bare'));
    expect(await succeed(repo, 'uses', 'a', 'b', '--remove', '--relies-on', 'b.empty')).toContain('a still uses b');
    await succeed(repo, 'init', '--update');
    expect(usesIn(repo, 'a')).toEqual([{ target: 'module.b', meaning: '#manifest-dependencies' }]);
    expect(await succeed(repo, 'uses', 'c', 'b', '--remove')).toContain('relies on req.b.fast and concept.gift-card');
    await expectValid(repo);
  });

  test('is refused for what the target does not own, or what could be two promises', async () => {
    const repo = await promisingShop();
    await succeed(repo, 'new', 'scenario', 'b', 'b.fast', '--title', 'Fast');
    await expectRefusal(repo, ['uses', 'a', 'c', '--relies-on', 'req.b.fast'], /belongs to b, and not to c/);
    await expectRefusal(repo, ['uses', 'c', 'b', '--relies-on', 'req.b.fats'], /Did you mean req\.b\.fast\?/);
    await expectRefusal(repo, ['uses', 'c', 'b', '--relies-on', 'b.fast'], /fits req\.b\.fast and scenario\.b\.fast/);
    await expectRefusal(repo, ['uses', 'a', 'b', '--remove', '--relies-on', 'req.b.fats'], /Did you mean/);
  });

  test("keeps in view what the Module's own specs rest on", async () => {
    const repo = await promisingShop();
    await succeed(repo, 'new', 'document', 'b', 'specs/b/data.md', 'specs/b/parts.md', '--role', 'implementation');
    await succeed(repo, 'new', 'contract', 'b', 'b.feed', '--in', 'specs/b/data.md');
    repo.write('specs/b/parts.md', '# Parts\n\n<a id="docs"></a>\n\nThe manual.\n');
    repo.write('manual.txt');
    repo.updateJson('specs/b/parts.md.json', ({ defines }) =>
      defines.push({
        id: 'realization.manual',
        type: 'realization',
        title: 'M',
        meaning: '#docs',
        entries: ['manual.txt'],
      }),
    );
    repo.updateJson(metadataOf('a'), ({ relations }) =>
      relations.push({ type: 'relates', source: 'module.a', verb: 'cites', target: 'realization.manual' }),
    );
    const meaning = '#manifest-dependencies';
    updateBlock(repo, 'a', ({ participates }) =>
      participates.push({ contract: 'contract.b.feed', version: 1, role: 'required', peer: 'external', meaning }),
    );
    repo.write(readingOf('a'), `${repo.read(readingOf('a'))}\nIt needs [speed](../b/promises.md#req.b.fast).\n`);
    await expectValid(repo);

    const output = await succeed(repo, 'uses', 'a', 'b', '--relies-on', 'concept.gift-card');
    expect(output).toMatch(
      /also relies on req\.b\.fast.*also relies on contract\.b\.feed.*includes document\.b\.parts/s,
    );
    expect(usesIn(repo, 'a')[0].relies_on).toEqual(['concept.gift-card', 'req.b.fast', 'contract.b.feed']);
    await expectValid(repo);
    await expectRefusal(repo, ['uses', 'a', 'b', '--remove', '--relies-on', 'req.b.fast'], /CHK\.relies-on\.linked/);
  });
});
