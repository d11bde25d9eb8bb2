// Takes the command's place in a trial's hooks. It passes each call on, and logs those that an agent made.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';

const GIT_HOOKS = ['pre-commit', 'commit-msg', 'pre-push'];

export function tap(bundle, log) {
  const args = process.argv.slice(2);
  const input = readFileSync(0, 'utf8');
  const options = { input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] };
  const { status, stdout } = spawnSync(process.execPath, [bundle, ...args], options);
  if (!GIT_HOOKS.includes(args[1]))
    appendFileSync(log, `${JSON.stringify({ args, payload: JSON.parse(input), answer: stdout })}\n`);
  process.stdout.write(stdout);
  process.exitCode = status;
}

/** A script that runs `tap`. Its paths are written into it, since a client may not pass variables on to a hook. */
export const tapScript = (bundle, log) =>
  `import { tap } from ${JSON.stringify(import.meta.url)};\ntap(${JSON.stringify(bundle)}, ${JSON.stringify(log)});\n`;
