// npm run bench -- [--runs N] [--only main,imports,shapes,growth,commands,peers]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { commandRows } from './commands.mjs';
import { importsRows, mainRows, shapeRows } from './commits.mjs';
import { growthRows } from './growth.mjs';

const PARTS = { main: mainRows, imports: importsRows, shapes: shapeRows, growth: growthRows, commands: commandRows };

/** `peers` adds the other tools' rows to `main` and `commands`. */
const ALL = [...Object.keys(PARTS), 'peers'];

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '21' }, only: { type: 'string', default: ALL.join() } },
});
const [runs, parts] = [Number(values.runs), values.only.split(',')];
if (!(runs >= 1) || !parts.every((part) => ALL.includes(part))) {
  console.error(`Usage: npm run bench -- [--runs N] [--only ${ALL.join()}]`);
  process.exit(2);
}

const git = execFileSync('git', ['version'], { encoding: 'utf8' }).trim();
console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}, Node ${process.version}, ${git}; medians of up to ${runs}\n`,
);
console.log('| What | ms | Floor, ms | × floor | MiB |\n| --- | --- | --- | --- | --- |');
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'writeset-bench-')));
try {
  for (const part of parts) PARTS[part]?.({ scratch, runs, parts });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
