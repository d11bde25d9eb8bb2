import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const FLOOR = { command: [process.execPath, beside('floor.cjs')] };

/** Runs one whole process and returns its milliseconds. A run that gives the wrong answer measures nothing. */
export function timeOnce(
  { cwd, env },
  { command: [program, ...args], input, before, prints = /^/, exits = 0, env: own },
) {
  before?.();
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: { ...env, ...own },
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const elapsed = performance.now() - start;
  if (status !== exits || !prints.test(stdout + stderr))
    throw new Error(`${program} ${args.join(' ')} exited ${status}: ${error ?? ''}${stdout}${stderr}`.slice(0, 2000));
  return elapsed;
}

function peakMebibytes(place, subject) {
  const file = join(place.cwd, '.git', 'bench-memory');
  rmSync(file, { force: true });
  timeOnce(place, {
    ...subject,
    // Linux counts the memory of the process that forked, so a shell does that.
    command: ['sh', '-c', '"$@"; exit', 'sh', ...subject.command],
    env: {
      ...subject.env,
      NODE_OPTIONS: `--require ${JSON.stringify(beside('peak-memory.cjs'))}`,
      BENCH_MEMORY_FILE: file,
    },
  });
  return Math.max(...readFileSync(file, 'utf8').trim().split('\n').map(Number)) / 1024;
}

/**
 * Times the floor and the subject in alternation, after one run of each to warm up, and takes the medians. A subject's
 * `less` takes its turn too, and is subtracted.
 */
export function measure(place, subject, runs) {
  const once = () => [
    timeOnce(place, FLOOR),
    timeOnce(place, subject) - (subject.less ? timeOnce(place, subject.less) : 0),
  ];
  const pairs = Array.from({ length: runs + 1 }, once).slice(1);
  const [floor, time] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return { floor, time, memory: subject.isPeer ? null : peakMebibytes(place, subject) };
}
