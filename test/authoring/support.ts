// Small repositories to adopt, and what their spec files say afterwards.

import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { asJson, Repo } from '../support/repo.js';
import { REGISTRY } from '../support/sample.js';
import { json, writeset } from './in-process.js';

/** A value that is no string or buffer is written as JSON. */
export function writeFiles(repo, files) {
  for (const [path, content] of Object.entries(files))
    repo.write(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : asJson(content));
}

export function repoWith(files) {
  const repo = Repo.init();
  writeFiles(repo, files);
  repo.save('Start');
  return repo;
}

export async function succeed(repo, ...args) {
  const { code, output } = await writeset(repo, ...args);
  expect({ code, output }).toMatchObject({ code: 0 });
  return output;
}

export const expectValid = async (repo, ...args) =>
  expect(await json(repo, 'validate', ...args)).toMatchObject({ code: 0, findings: [] });

export async function adopted(files, ...flags) {
  const repo = repoWith(files);
  await succeed(repo, 'init', ...flags);
  await expectValid(repo);
  return repo;
}

export const readJson = (repo, path) => JSON.parse(repo.read(path).replace(/^\uFEFF/, ''));

const byModule = (repo, describe) =>
  Object.fromEntries(
    readJson(repo, REGISTRY).modules.map(({ id, entry }) => [
      id.replace('module.', ''),
      describe(readJson(repo, `${entry}.json`), entry),
    ]),
  );

export const entriesOf = (repo) => byModule(repo, ({ defines }) => defines.flatMap(({ entries }) => entries).sort());

/** Only the Modules that use any. */
export const usesOf = (repo) =>
  Object.fromEntries(
    Object.entries(
      byModule(repo, ({ module }) => module.uses.map(({ target }) => target.replace('module.', ''))),
    ).filter(([, targets]) => targets.length > 0),
  );

/** The `meaning`s that point at no anchor with prose after it. */
export const danglingMeanings = (repo) =>
  Object.values(
    byModule(repo, ({ module, defines }, entry) =>
      [...module.uses, ...module.contains, ...defines]
        .map(({ meaning }) => meaning.slice(1))
        .filter((anchor) => !/^\s+\w/.test(repo.read(entry).split(`<a id="${anchor}"></a>`)[1] ?? '')),
    ),
  ).flat();

/** Every working file and folder, with its mode and content. */
export const stateOf = (repo) =>
  Object.fromEntries(
    readdirSync(repo.dir, { recursive: true })
      .filter((path) => !/^\.git(?:[\\/]|$)/.test(path))
      .map((path) => {
        const stats = lstatSync(repo.path(path));
        const digest = stats.isFile()
          ? createHash('sha1')
              .update(readFileSync(repo.path(path)))
              .digest('hex')
          : '';
        return [path, `${stats.mode} ${digest}`];
      }),
  );

export async function expectRefusal(repo, args, message) {
  const before = stateOf(repo);
  const { code, stderr } = await writeset(repo, ...args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr.trimEnd()).not.toContain('\n');
  expect(stateOf(repo)).toEqual(before);
}

export const WORKSPACE = {
  'package.json': { private: true, workspaces: ['packages/*'] },
  'package-lock.json': {},
  'README.md': 'Read me\n',
  'docs/guide.md': 'A guide\n',
  'packages/a/package.json': { name: '@acme/a', dependencies: { '@acme/b': '*', left: '1' } },
  'packages/a/index.js': '',
  'packages/b/package.json': { name: '@acme/b' },
  'packages/c/package.json': { name: '@acme/c' },
};
