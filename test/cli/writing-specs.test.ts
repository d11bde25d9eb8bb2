// Follows the worked example of docs/writing-specs.md, with the hooks installed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { repoWith } from '../authoring/support.js';
import { PROJECT } from '../support/repo.js';

const page = readFileSync(join(PROJECT, 'docs/writing-specs.md'), 'utf8');
const blocks = new MarkdownIt().parse(page, {}).filter(({ type }) => type === 'fence');

const withoutCommits = (text) => text.replace(/\b[0-9a-f]{7}\b/g, 'COMMIT');

/** Runs a console block, and returns the commands that failed. */
function runConsole(repo, block) {
  const commands = block.match(/(?<=^\$ ).*/gm);
  const results = commands.map((command) => ({ command, ...repo.shell(command) }));
  const shown = results.map(({ command, output }) => `$ ${command}\n${output}`).join('');
  expect(withoutCommits(shown)).toBe(withoutCommits(block));
  return results.filter(({ code }) => code !== 0).map(({ command }) => command);
}

function applyDiff(repo, block) {
  const [header, ...lines] = block.trimEnd().split('\n');
  const path = header.replace('--- ', '');
  const without = (sign) => lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1))).join('\n');
  const around = repo.read(path).split(without('+'));
  expect(around, `${path} has this once:\n${without('+')}`).toHaveLength(2);
  repo.write(path, around.join(without('-')));
}

test("the page's commands print what it shows, and only the commit that leaves billing out is stopped", () => {
  const repo = repoWith({
    'package.json': { private: true, workspaces: ['packages/*'] },
    'packages/cart/package.json': { name: 'cart' },
    'packages/billing/package.json': { name: 'billing', dependencies: { cart: '*' } },
  });
  expect(repo.writeset('init')).toMatchObject({ code: 0 });
  repo.save('Adopt writeset');

  const failed = [];
  for (const { info, content } of blocks) {
    if (info === 'console') failed.push(...runConsole(repo, content));
    if (info === 'diff') applyDiff(repo, content);
  }
  expect(failed).toEqual(['git commit -qam "Add a currency to orders"']);
  expect(repo.git('log', '-1', '--format=%B')).toMatch(/^Add a currency.*Modules: billing, cart/s);
  expect(repo.json('validate')).toMatchObject({ code: 0, findings: [] });
});
