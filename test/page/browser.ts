// The page in headless Chromium, as the built command prints it: `npm run test:page`.
// With SCREENSHOTS set to a folder, it also saves what it sees.
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { numberedGraph, scattered } from '../support/maps.js';
import { asJson, Repo, tempFolder } from '../support/repo.js';
import { on, POLICY, refreshMirror, setTestUses, writeModule } from '../support/sample-files.js';

const OFFLINE = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
const SHOP = {
  web: ['billing', 'cart'],
  billing: ['cart'],
  cart: ['money'],
  stock: ['money?'],
  reports: ['stock'],
  money: [],
  docs: [],
};

let browser: import('playwright-core').Browser;
/** Errors, and requests for anything but the page. */
let faults: string[] = [];

beforeAll(async () => {
  const folders = process.env.PATH.split(delimiter);
  const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('There is no chromium on PATH. Install it, and run this again.');
  browser = await chromium.launch({ executablePath, args: OFFLINE });
});

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});

afterAll(() => browser?.close());

function projectOf(graph, policy = {}) {
  const repo = Repo.init();
  for (const [name, uses] of Object.entries(graph)) {
    const bare = (used) => used.replace('?', '');
    writeModule(repo, name, [`${name}/`], { uses: uses.map((used) => on(bare(used))) });
    setTestUses(repo, name, ...uses.filter((used) => used.endsWith('?')).map(bare));
    repo.write(`${name}/index.js`);
  }
  refreshMirror(repo);
  repo.write(POLICY, asJson({ version: 1, profile: 'git', ...policy }));
  repo.save('Start');
  return repo;
}

function commitAs(repo, author, subject, ...paths) {
  repo.touch(...paths);
  repo.git('add', '-A');
  repo.run('git', 'commit', '-m', subject, { env: { GIT_AUTHOR_NAME: author, GIT_AUTHOR_EMAIL: 'a@example.invalid' } });
}

async function open(repo, command, options = {}) {
  const { code, stdout, stderr } = repo.writeset(...command.split(' '), '--format', 'html');
  expect([code, stderr]).toEqual([0, '']);
  const file = join(tempFolder(), 'page.html');
  writeFileSync(file, stdout);
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, ...options });
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  await page.locator('.box').first().waitFor();
  return page;
}

const namesOf = async (page, state) => (await page.locator(`.box${state} title`).allTextContents()).sort();
const sees = (page, state, names) => expect.poll(() => namesOf(page, state)).toEqual(names);
const boxOf = (page, name) => page.locator(`.box[href$="module.${name}"]`);
const part = (page, name) => page.getByRole('region', { name, exact: true }).innerText();

async function save(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

test('choosing a Module shows it, and lights up whom check says that a change concerns', async () => {
  const repo = projectOf(SHOP, { modules: { money: { risk: 'high', reviewers: ['@shop/payments'] } } });
  const page = await open(repo, 'map');
  await boxOf(page, 'money').click();
  await sees(page, '.chosen', ['money']);
  expect(await page.locator('.details').innerText()).toMatch(/high risk.*@shop\/payments.*money\/.*index\.js/s);

  repo.touch('money/index.js');
  const { impact } = repo.check('--modules', 'money');
  const at = (...distances) => impact.filter((it) => distances.includes(it.distance)).map((it) => it.module.slice(7));
  expect([at(1), at(2, 3)]).toEqual([await namesOf(page, '.near'), await namesOf(page, '.far')]);
  await sees(page, '.dim', ['docs', 'reports']);

  await page.getByRole('button', { name: 'Draw only what is lit' }).click();
  await sees(page, '', ['billing', 'cart', 'money', 'stock', 'web']);
  await page.goBack();
  await sees(page, '.chosen', []);
});

test('a page for named Modules opens on those around them, and still knows the rest', async () => {
  const page = await open(projectOf(SHOP), 'map money');
  await sees(page, '', ['cart', 'money', 'stock']);
  await boxOf(page, 'money').click();
  expect(await part(page, 'A change concerns')).toContain('billing');
  await page.getByRole('button', { name: 'Draw all 7' }).click();
  await sees(page, '.far', ['billing', 'web']);
});

test('the keyboard alone finds, chooses, follows a link, clears and moves the graph', async () => {
  const page = await open(projectOf(SHOP), 'map');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('/', 'i', 'n', 'g', '/');
  await sees(page, '.near', ['billing']);
  await press('Escape');
  await sees(page, '.near', []);
  await press('ArrowDown', 'Enter');
  await sees(page, '.chosen', ['cart']);
  await press('Tab', 'Tab', 'Tab', 'Enter');
  await sees(page, '.chosen', ['billing']);
  await press('/', 'x', 'Backspace', 'w', 'e', 'b', 'Enter');
  await sees(page, '.chosen', ['web']);
  await press('Escape');
  await sees(page, '.chosen', []);

  await press('Tab', 'Tab', 'Tab', 'Tab');
  const place = () => boxOf(page, 'cart').boundingBox();
  await press('0');
  const fitted = await place();
  await press('ArrowRight');
  expect((await place()).x).toBeLessThan(fitted.x);
  await press('+');
  expect((await place()).width).toBeGreaterThan(fitted.width);
  await press('0');
  expect(await place()).toEqual(fitted);
});

test("an audit's page has its costs, churn, bots and advice, which can be copied", async () => {
  const repo = projectOf(SHOP);
  for (let count = 0; count < 12; count++) commitAs(repo, 'Test', `Step ${count}`, 'cart/index.js');
  commitAs(repo, 'tidy[bot]', 'Tidy', 'web/index.js', 'docs/index.js');
  const { advice } = repo.json('audit', '--last', '13');
  const page = await open(repo, 'audit --last 13', { permissions: ['clipboard-read', 'clipboard-write'] });
  expect(await part(page, 'What each commit would have needed')).toMatch(/12 one Module.*1 several Modules/s);
  expect(await part(page, "Bots' commits that would have been blocked")).toMatch(/tidy\[bot]\s+1\s+of 1/);
  expect(await boxOf(page, 'cart').locator('.count').textContent()).toBe('12');
  expect(await page.getByRole('article').count()).toBe(advice.length);

  const { policy } = advice.find(({ kind }) => kind === 'reviewers');
  await page.getByRole('article').filter({ hasText: 'Missing reviewers' }).getByRole('button').last().click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(policy);

  await page.getByRole('region', { name: 'Commits by Module' }).getByRole('link', { name: 'cart' }).click();
  expect(await part(page, 'Commits')).toMatch(/12 of 13.*Step 11/s);
  await save(page, 'audit');
});

test('paths, authors and subjects stay text', async () => {
  const markup = '</script><!--<img src=x onerror=console.log(1)>"\'&amp;';
  const repo = projectOf({ constructor: [] });
  const paths = [`constructor/${markup}`, 'constructor/__proto__', 'constructor/\u202etxt.js'];
  for (const path of paths) repo.write(path);
  commitAs(repo, '__proto__', `${markup}\u202e`, ...paths);
  const page = await open(repo, 'audit');
  await boxOf(page, 'constructor').click();
  const files = (await part(page, 'Files')).split('\n');
  expect(files).toEqual(expect.arrayContaining([markup, '__proto__', String.raw`\u202etxt.js`]));
  expect(await part(page, 'Commits')).toContain(`${markup}\\u202e`);
  expect(await part(page, 'Commits')).toContain('__proto__');
  expect(await page.locator('img').count()).toBe(0);
});

test("the page's policy lets no other script run, and nothing be fetched", async () => {
  const page = await open(projectOf(SHOP), 'map');
  const outcome = await page.evaluate(async () => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    return [document.title, await fetch('data:,x').then(String, () => 'refused')];
  });
  expect(outcome).toEqual(['writeset map', 'refused']);
  await expect.poll(() => faults.join()).toMatch(/script-src.*default-src 'none'/s);
  await page.close();
  faults = [];
});

test.each([10, 80, 1000])('%i Modules fit the window, light or dark, wide or narrow', async (count) => {
  const repo = projectOf(numberedGraph(count, (index) => scattered(index, 2, index)));
  const page = await open(repo, 'map');
  const boxesInFrame = () =>
    page.evaluate(() => {
      const frame = document.querySelector('.frame').getBoundingClientRect();
      const isInside = ({ left, right, top, bottom }) =>
        left >= frame.left && right <= Math.min(frame.right, innerWidth) && top >= frame.top && bottom <= frame.bottom;
      return [...document.querySelectorAll('.box')].filter((box) => isInside(box.getBoundingClientRect())).length;
    });
  const grounds = new Set();
  for (const [colorScheme, width] of [
    ['light', 1440],
    ['dark', 1440],
    ['light', 400],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 860 });
    await expect.poll(boxesInFrame).toBe(count);
    grounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    await save(page, `${count}-${colorScheme}-${width}`);
  }
  expect(grounds.size).toBe(2);
  await page.getByRole('combobox').fill(`p${count - 1}`);
  await page.keyboard.press('Enter');
  await sees(page, '.chosen', [`p${count - 1}`]);
});
