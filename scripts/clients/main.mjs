// Drives real coding agents through writeset's hooks and `writeset run`, offline, against a scripted model.
import { spawnSync } from 'node:child_process';
import { mkdirSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { installPrograms } from './install.mjs';
import { offline } from './isolation.mjs';
import { readOptions } from './options.mjs';

const { scratch: named, clients } = readOptions();
mkdirSync(named, { recursive: true });
installPrograms(realpathSync(named), clients);

const [program, ...args] = offline(process.execPath, fileURLToPath(new URL('suite.mjs', import.meta.url)));
const { status, error } = spawnSync(program, [...args, ...process.argv.slice(2)], { stdio: 'inherit', env: {} });
if (error) console.error(`No client was started, because ${program} could not be (${error.code}). It needs Linux.`);
process.exit(status ?? 2);
