// One generated repository with writeset's hooks, and what the rows need to change it and to time a command in it.
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { measure } from './measure.mjs';
import { monorepoFiles, nameOf, sourceOf } from './monorepo.mjs';

export const WRITESET = [process.execPath, fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url))];

/** The Module that most rows change. Seven in ten of the others use it, directly or not. */
export const CHANGED = nameOf(3);

// Extra certificates triple Node's start-up, which would flatter every ratio.
const isKept = ([name]) => !/^(GIT_|WRITESET_|NODE_EXTRA_CA_CERTS$|NODE_OPTIONS$)/.test(name);

const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(isKept)),
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_PARAMETERS: "'user.name=Bench' 'user.email=bench@example.invalid' 'gc.auto=0'",
};

const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** For `git fast-import`. With no `parents`, it follows the branch's last commit in the same stream. */
export const commitOn = (branch, { message = branch, parents = [], files = [] }) =>
  [
    `commit refs/heads/${branch}\ncommitter Bench <bench@example.invalid> 0 +0000\n${data(message)}`,
    ...parents.map((parent, nth) => `${nth === 0 ? 'from' : 'merge'} refs/heads/${parent}\n`),
    ...files.map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
    '\n',
  ].join('');

export class Bench {
  env = ENV;

  /** The repository is on the branch `work`, one commit ahead of `main`. */
  constructor({ scratch, runs }, shape) {
    Object.assign(this, { scratch, runs, cwd: join(scratch, 'repo') });
    rmSync(this.cwd, { recursive: true, force: true });
    mkdirSync(this.cwd);
    this.git('init', '-q', '-b', 'main');
    this.addCommits([commitOn('main', { files: monorepoFiles(shape) }), commitOn('work', { parents: ['main'] })]);
    this.git('checkout', '-q', '-f', 'work');
    this.writeset('install');
    this.hook = { command: [this.path('.git/hooks/pre-commit')], prints: /^writeset: \d+ changed files? within/ };
    this.coldHook = { ...this.hook, before: () => this.remove('.git/writeset/cache') };
  }

  #run([program, ...args], input) {
    return execFileSync(program, args, { cwd: this.cwd, env: ENV, input, stdio: 'pipe', encoding: 'utf8' }).trim();
  }

  git(...args) {
    return this.#run(['git', ...args]);
  }

  writeset(...args) {
    return this.#run([...WRITESET, ...args]);
  }

  addCommits(commits) {
    this.#run(['git', 'fast-import', '--quiet'], commits.join(''));
  }

  path(path) {
    return join(this.cwd, path);
  }

  read(path) {
    return readFileSync(this.path(path), 'utf8');
  }

  remove(...paths) {
    for (const path of paths) rmSync(this.path(path), { recursive: true, force: true });
  }

  replace(path, from, to) {
    writeFileSync(this.path(path), this.read(path).replace(from, to));
  }

  /** Adds a line to the first `count` files of each Module. */
  editCode(names, count, line = '// changed') {
    for (const name of names)
      for (let nth = 0; nth < count; nth += 1) appendFileSync(this.path(sourceOf(name, nth)), `${line}\n`);
  }

  /** Stages one change in place of the last. */
  stage(change, modules = [CHANGED]) {
    this.git('reset', '-q', '--hard');
    change();
    this.git('add', '-u');
    this.writeset('declare', ...modules);
  }

  /** Measures a subject, and prints its row. A slow one has fewer runs. */
  row(label, subject, mostRuns = this.runs) {
    // Writing a hundred thousand new files to the disk would take a core for the first rows.
    spawnSync('sync');
    const { floor, time, memory } = measure(this, subject, Math.min(this.runs, mostRuns));
    const cells = [label, time.toFixed(0), floor.toFixed(0), (time / floor).toFixed(2), memory?.toFixed(0) ?? ''];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
