// Runs with a shell script as the worker.
import { expect } from 'vitest';
import { writeScript } from '../support/repo.js';
import { sampleRepo, setEntries } from '../support/sample.js';

export const PAGE = 'specs/a/module.md';
export const BREAK = `echo 'See [it](../glossary.json#concept.none).' >>${PAGE}`;
export const MEND = `sed -i.old /concept.none/d ${PAGE}; rm ${PAGE}.old`;

/** A grant for code is refused while an undeclared Module shares it. */
export function unshared(repo = sampleRepo()) {
  setEntries(repo, 'a', 'a/');
  repo.git('commit', '-q', '-am', 'Share nothing');
  return repo;
}

export const claiming = (result) => `echo '${JSON.stringify(result)}' >"$WRITESET_RESULT"`;

export const proposing = (...paths) =>
  claiming({ status: 'blocked', create: paths.map((path) => ({ module: 'a', path })) });

/** A script for each round. The last serves for all that follow. */
export const inTurn = (...bodies) =>
  `case $round in ${bodies.map((body, index) => `${index < bodies.length - 1 ? index + 1 : '*'}) ${body} ;;`).join(' ')} esac`;

/** Writes a worker beside the repository. It counts its `$round`, and keeps its input and its arguments. */
export function workerFor(repo, body, name = 'worker') {
  const kept = repo.path('..');
  writeScript(
    repo.path(`../${name}`),
    `echo >>'${kept}/rounds'; round=$(($(wc -l <'${kept}/rounds')))\ncat >"${kept}/input-$round"; echo "$*" >"${kept}/arguments-$round"\n${body}`,
  );
  return repo.path(`../${name}`);
}

export const inputOf = (repo, round) => repo.read(`../input-${round}`);

export const task = (type = 'specify') => ['--modules', 'a', '--task-type', type, '--intent', 'Add coupons'];

export function run(repo, body, { type = 'specify', flags = [], ...options } = {}) {
  const result = repo.json('run', ...task(type), ...flags, '--', workerFor(repo, body), options);
  expect(result.code).toBe({ ok: 0, blocked: 1, failed: 2 }[result.status]);
  expect(result.rounds).toBe(repo.exists('../rounds') ? repo.read('../rounds').length : 0);
  return result;
}

export const errorsOf = ({ findings }) =>
  findings.filter(({ severity }) => severity === 'error').map(({ rule, path }) => `${rule} ${path}`);

export const changedBy = ({ changes }) => changes.map(({ path }) => path);
