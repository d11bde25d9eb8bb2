// The commands that read a whole repository.
import { Bench, WRITESET } from './bench.mjs';
import { addHistory } from './growth.mjs';
import { cruiserRow } from './peers.mjs';

const RUNS = 3;

function auditRows(options) {
  const shape = { modules: 1000, files: 100_000 };
  const bench = new Bench(options, shape);
  addHistory(bench, 2000, shape);
  for (const last of [200, 2000]) {
    const command = [...WRITESET, 'audit', '--last', String(last)];
    bench.row(`\`audit --last ${last}\``, { command, prints: new RegExp(`${last} commits`) }, RUNS);
  }
}

function initRows(options) {
  const bench = new Bench(options, { modules: 100, files: 10_000, imports: true });
  bench.git('rm', '-rq', '.concorde', 'specs');
  bench.git('commit', '-q', '--no-verify', '-m', 'Start without writeset');
  bench.git('branch', '-f', 'main');
  const command = [...WRITESET, 'init', '--dry-run', '--format', 'json'];
  bench.row('`init --dry-run`, 10,000 TypeScript files', { command, prints: /pkg0099/ }, RUNS);
  if (options.parts.includes('peers')) cruiserRow(bench);
}

export function commandRows(options) {
  auditRows(options);
  initRows(options);
}
