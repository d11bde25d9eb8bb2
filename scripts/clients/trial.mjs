// One client in one scenario: a fresh shop, a fresh home and a scripted model.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { writeIn } from './files.mjs';
import { bundleIn } from './install.mjs';
import { newHome } from './isolation.mjs';
import { Script } from './model/script.mjs';
import { serveModel } from './model/server.mjs';
import { tapScript } from './tap.mjs';

export const TASK = 'Add coupons to the cart.';

/** Only a guard against a hang. */
const PATIENCE_MS = 180_000;

export function shellIn(cwd, env, line) {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', line], { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `\`${line}\` failed:\n${stdout}${stderr}`);
  return stdout.trimEnd();
}

export class Trial {
  constructor(client, { scratch, folder, template }) {
    this.client = client;
    this.folder = folder;
    this.top = join(folder, 'shop');
    this.home = join(folder, 'home');
    this.env = newHome(scratch, this.home);
    cpSync(template, this.top, { recursive: true });
    client.configure?.(this);
    writeIn(folder, 'hooks.jsonl', '');
    writeIn(folder, 'tapped.mjs', tapScript(bundleIn(scratch), join(folder, 'hooks.jsonl')));
  }

  /** The hooks find the command through records: the repository's, and one for each of the user's settings. */
  #tapHooks() {
    const records = readdirSync(this.folder, { recursive: true }).filter((path) => path.endsWith('/writeset-command'));
    for (const path of records) {
      const record = readFileSync(join(this.folder, path), 'utf8');
      writeIn(this.folder, path, record.replace(/^bundle .*/m, `bundle ${join(this.folder, 'tapped.mjs')}`));
    }
  }

  path(path) {
    return join(this.top, path);
  }

  read(path) {
    return readFileSync(this.path(path), 'utf8');
  }

  /** Runs a line as the person would. */
  shell(line, cwd = this.top) {
    return shellIn(cwd, this.env, line);
  }

  changedPaths(cwd = this.top) {
    return this.shell('git status --porcelain -uall | cut -c4-', cwd).split('\n').filter(Boolean);
  }

  /** Every call that the client made to writeset's hooks: `args`, `payload` and `answer`. */
  hookCalls() {
    const lines = readFileSync(join(this.folder, 'hooks.jsonl'), 'utf8').split('\n');
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  /** Runs a command while the model follows `steps`, and `subagentSteps` when a subagent asks. */
  async withModel([program, ...args], steps, { cwd = this.top, subagentSteps = [] } = {}) {
    this.#tapHooks();
    const [agent, subagent] = [new Script(steps), new Script(subagentSteps)];
    const model = await serveModel(this.client.api, { agent, subagent }, join(this.folder, 'requests.jsonl'));
    try {
      const env = { ...this.env, ...(await this.client.connect(this, model.url)), PWD: cwd };
      const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], timeout: PATIENCE_MS });
      const [stdout, stderr, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      appendFileSync(join(this.folder, 'output.txt'), `${stdout}${stderr}`);
      model.throwIfFailed();
      return { status, stdout, stderr, agent, subagent };
    } finally {
      model.close();
    }
  }

  /** One headless turn of the client, which must reach the model and end well. */
  async turn(steps, { prompt = TASK, flags = [], ...options } = {}) {
    const { permissions, headless } = this.client;
    const { command } = this.client.package;
    const ended = await this.withModel(
      [command, ...headless(prompt, [...permissions, ...flags], options)],
      steps,
      options,
    );
    assert.equal(ended.status, 0, `${command} failed:\n${ended.stderr.slice(-1000)}`);
    assert.ok(ended.agent.requests.length > 0, `${command} never asked the model`);
    return ended;
  }
}
