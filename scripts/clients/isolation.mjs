// The clients call their makers as they start, and read the user's logins. Here they can do neither.
import { mkdirSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';

const SYSTEM_PATH = '/usr/local/bin:/usr/bin:/bin';

/** The command line that runs a command in a network namespace of its own, and does not run it if there can be none. */
export const offline = (...command) => [
  'unshare',
  '--map-root-user',
  '--net',
  'sh',
  '-c',
  `PATH=${SYSTEM_PATH}:/usr/sbin:/sbin ip link set lo up && exec "$@"`,
  'sh',
  ...command,
];

export function requireOffline() {
  const interfaces = Object.keys(networkInterfaces()).join(', ');
  if (interfaces === 'lo') return;
  console.error(`No client was started: loopback must be the only network interface, and there are ${interfaces}.`);
  process.exit(2);
}

/** Makes a home folder, and gives the whole environment of the processes that live in it. */
export function newHome(scratch, home) {
  mkdirSync(join(home, 'tmp'), { recursive: true });
  return {
    HOME: home,
    TMPDIR: join(home, 'tmp'),
    PATH: `${join(scratch, 'bin')}:${SYSTEM_PATH}`,
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    NO_COLOR: '1',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'Trial',
    GIT_AUTHOR_EMAIL: 'trial@example.invalid',
    GIT_COMMITTER_NAME: 'Trial',
    GIT_COMMITTER_EMAIL: 'trial@example.invalid',
  };
}
