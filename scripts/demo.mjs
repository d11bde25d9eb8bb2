// Builds a small shop in a scratch repository, and shows a real commit blocked and then fixed. It needs only Git and Node.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'writeset-demo-'));
const cwd = join(scratch, 'shop');

// Fixed names and dates give the same commit ids on every run, and the user's own Git settings stay out of it.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|WRITESET_)/.test(name))),
  GIT_CONFIG_GLOBAL: join(scratch, 'gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_DATE: '2026-01-01T00:00:00Z',
  GIT_COMMITTER_DATE: '2026-01-01T00:00:00Z',
};

function write(path, content) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`);
}

/** Runs a command line, and stops the demo if it does not end as the story says. */
function run(line, expectedStatus = 0) {
  const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
  const [file, ...leading] = program === 'writeset' ? [process.execPath, CLI] : [program];
  const { status, stdout, stderr, error } = spawnSync(file, [...leading, ...args], { cwd, env, encoding: 'utf8' });
  if (status !== expectedStatus) throw new Error(`"${line}" ended with ${error ?? status}:\n${stdout}${stderr}`);
  return stderr + stdout;
}

function show(line, expectedStatus) {
  const output = run(line, expectedStatus);
  console.log(`$ ${line}\n${output}`);
  return output;
}

function buildShop() {
  write('../gitconfig', '[user]\nname = Demo\nemail = demo@example.invalid\n');
  write('package.json', { name: 'shop', private: true, workspaces: ['packages/*'] });
  for (const [name, ...used] of [['stock'], ['cart', 'stock'], ['billing', 'cart']]) {
    write(`packages/${name}/package.json`, {
      name,
      dependencies: Object.fromEntries(used.map((other) => [other, '*'])),
    });
    write(`packages/${name}/index.js`, `export const name = '${name}';\n`);
  }
  write(
    '.github/CODEOWNERS',
    ['stock', 'cart', 'billing'].map((name) => `/packages/${name}/ @example/${name}\n`).join(''),
  );
  run('git init -q -b main');
  run('writeset init --action example/writeset@v1');
  run('git add -A');
  run('git commit -m "Adopt writeset"');
  run('git switch -c fix/coupons');
}

try {
  buildShop();
  console.log('# A shop of three packages, after `writeset init`: billing uses cart, and cart uses stock.\n');
  show('writeset declare cart');
  console.log('# The task is in cart, but an edit strays into billing.\n');
  for (const name of ['cart', 'billing'])
    appendFileSync(join(cwd, `packages/${name}/index.js`), 'export const coupons = true;\n');
  run('git add -A');
  const refusal = show('git commit -qm "Add coupons"', 1);
  show(/git restore .+/.exec(refusal)[0]);
  show('git commit -qm "Add coupons"');
  show('writeset check --head HEAD');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
