// Fills the scratch folder's bin/ with the clients, Node and a copy of the built command. Only this uses the network.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

export const bundleIn = (scratch) => join(scratch, 'writeset/dist/cli/index.js');

function installPackages(prefix, packages) {
  const isInstalled = ({ name, version }) => {
    const manifest = join(prefix, 'node_modules', name, 'package.json');
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  };
  const missing = packages.filter((each) => !isInstalled(each)).map(({ name, version }) => `${name}@${version}`);
  // An install script would be a client's code running with the network.
  const flags = ['--prefix', prefix, '--save-exact', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (missing.length > 0) execFileSync('npm', ['install', ...flags, ...missing], { stdio: 'inherit' });
}

export function installPrograms(scratch, clients) {
  const packages = [...new Set(clients.map((client) => client.package))];
  installPackages(join(scratch, 'packages'), packages);

  // A copy, so that a rebuild does not change the command under a running trial.
  rmSync(join(scratch, 'writeset/dist/cli'), { recursive: true, force: true });
  for (const part of ['dist/cli', 'hooks', 'schema', 'package.json'])
    cpSync(join(PROJECT, part), join(scratch, 'writeset', part), { recursive: true });

  const bin = join(scratch, 'bin');
  const link = (name, target) => {
    rmSync(join(bin, name), { force: true });
    symlinkSync(target, join(bin, name));
  };
  mkdirSync(bin, { recursive: true });
  link('node', process.execPath);
  for (const { command, program } of packages) link(command, join(scratch, 'packages/node_modules', program));
  const launcher = '#!/bin/sh\nexec node "$(dirname "$0")/../writeset/dist/cli/index.js" "$@"\n';
  writeFileSync(join(bin, 'writeset'), launcher, { mode: 0o755 });
}
