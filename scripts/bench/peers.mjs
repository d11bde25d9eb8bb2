// The tools that teams already run to find affected packages. They are installed beside the scratch repository.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const QUIET = {
  DO_NOT_TRACK: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  NX_NO_CLOUD: 'true',
  NX_USE_LOCAL: 'true',
};

/** `folder` must be above the repository, so that Node finds the packages from there. */
export function installPeers(folder, prints) {
  execFileSync(
    'npm',
    ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', 'turbo@2', 'nx@24'],
    { stdio: 'ignore' },
  );
  const peer = (name, args, env, note = '') => {
    const { version } = JSON.parse(readFileSync(join(folder, 'node_modules', name, 'package.json'), 'utf8'));
    const command = [join(folder, 'node_modules/.bin', name), ...args];
    return {
      label: `\`${name} ${args.join(' ')}\` ${version}${note}`,
      command,
      env: { ...QUIET, ...env },
      prints,
      isPeer: true,
    };
  };
  const nx = ['show', 'projects', '--affected'];
  return {
    subjects: [
      peer('turbo', ['ls', '--affected']),
      peer('nx', nx, { NX_DAEMON: 'false' }),
      peer('nx', nx, { NX_DAEMON: 'true' }, ', with its daemon'),
    ],
    stopDaemon: peer('nx', ['daemon', '--stop'], {}, ''),
  };
}
