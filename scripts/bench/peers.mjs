// The tools that teams already run for related questions. They are installed above the repository, where Node finds them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CHANGED } from './bench.mjs';
import { timeOnce } from './measure.mjs';

const QUIET = {
  DO_NOT_TRACK: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  NX_NO_CLOUD: 'true',
  NX_USE_LOCAL: 'true',
};

function install({ scratch }, ...packages) {
  const flags = ['--prefix', scratch, '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...flags, ...packages], { stdio: 'ignore' });
}

const versionOf = ({ scratch }, name) =>
  JSON.parse(readFileSync(join(scratch, 'node_modules', name, 'package.json'), 'utf8')).version;

function peer({ scratch }, line, prints, env = {}) {
  const [program, ...args] = line.split(' ');
  const command = [join(scratch, 'node_modules/.bin', program), ...args];
  return { command, env: { ...QUIET, ...env }, prints, isPeer: true };
}

export function affectedRows(bench) {
  install(bench, 'turbo@2', 'nx@24');
  const row = (line, note, env) => {
    const label = `\`${line}\` ${versionOf(bench, line.split(' ')[0])}${note}`;
    bench.row(label, peer(bench, line, new RegExp(CHANGED), env), 5);
  };
  try {
    row('turbo ls --affected', '');
    row('nx show projects --affected', ', without its daemon', { NX_DAEMON: 'false' });
    row('nx show projects --affected', ', with it', { NX_DAEMON: 'true' });
  } finally {
    timeOnce(bench, peer(bench, 'nx daemon --stop'));
  }
}

export function cruiserRow(bench) {
  install(bench, 'dependency-cruiser@17', 'typescript@5');
  // It finds a workspace's packages only through the links that an install makes.
  mkdirSync(bench.path('node_modules'));
  for (const name of readdirSync(bench.path('packages')))
    symlinkSync(`../packages/${name}`, bench.path(`node_modules/${name}`), 'junction');
  const line = 'depcruise packages --no-config --output-type json';
  const resolved =
    /"resolved": "packages\/pkg0000\/src\/a0\/b0\/file0\.ts",[^}]*"module": "pkg0000"|"module": "pkg0000",[^}]*"resolved": "packages\/pkg0000\/src/;
  bench.row(
    `dependency-cruiser ${versionOf(bench, 'dependency-cruiser')}, the same files`,
    peer(bench, line, resolved),
    1,
  );
}
