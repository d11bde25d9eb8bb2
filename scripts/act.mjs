// Runs the Action under act, a real runner: `node scripts/act.mjs`. It needs Linux, unshare, ip and micromamba.
// act reaches for the network as it starts, so it is only ever run where loopback is the one interface.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const top = fileURLToPath(new URL('..', import.meta.url));
const tools = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'writeset/act-0.2.87');

function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { cwd: top, stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) console.error(`${program} could not be started (${error.code}). Install it, and run this again.`);
  if (status !== 0) process.exit(status ?? 2);
}

if (!existsSync(join(tools, 'bin/act')))
  run('micromamba', [
    'create',
    '-y',
    '-q',
    '-p',
    tools,
    '--override-channels',
    '-c',
    'conda-forge',
    'act=0.2.87',
    'nodejs=24',
  ]);

const vitest = [
  process.execPath,
  'node_modules/vitest/vitest.mjs',
  'run',
  '--config',
  'test/action/act/vitest.config.ts',
];
run('unshare', ['-rn', 'sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh', ...vitest], {
  ACT_TOOLS: join(tools, 'bin'),
});
