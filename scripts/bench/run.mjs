// npm run bench -- [--runs N] [--only main,beside,scale,peers]
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, devNull, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { measure, timeOnce } from './measure.mjs';
import { buildMonorepo, GLOSSARY, nameOf, sourceOf, specFolder } from './monorepo.mjs';
import { installPeers } from './peers.mjs';

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '21' }, only: { type: 'string', default: 'main,beside,scale,peers' } },
});
const runs = Number(values.runs);
const parts = values.only.split(',');

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const CHANGED = nameOf(3);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'writeset-bench-')));
// Extra certificates triple Node's start-up, which would flatter every ratio.
const isKept = ([name]) => !/^(GIT_|WRITESET_|NODE_EXTRA_CA_CERTS$|NODE_OPTIONS$)/.test(name);
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(isKept)),
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_PARAMETERS: "'user.name=Bench' 'user.email=bench@example.invalid' 'gc.auto=0'",
};

function withMonorepo(shape, work) {
  const cwd = join(scratch, 'repo');
  buildMonorepo(cwd, env, shape);
  const run = (program, ...args) => execFileSync(program, args, { cwd, env, stdio: 'pipe' });
  const writeset = (...args) => run(process.execPath, CLI, ...args);
  writeset('install');
  const replace = (path, from, to) =>
    writeFileSync(join(cwd, path), readFileSync(join(cwd, path), 'utf8').replace(from, to));
  const editCode = (names, count) => {
    for (const name of names)
      for (let nth = 0; nth < count; nth += 1) appendFileSync(join(cwd, sourceOf(name, nth)), '// changed\n');
  };
  /** Stages one change in place of the last. */
  const stage = (change, modules = [CHANGED]) => {
    run('git', 'reset', '-q', '--hard');
    change();
    run('git', 'add', '-u');
    writeset('declare', ...modules);
  };
  const hook = { command: [join(cwd, '.git/hooks/pre-commit')], prints: /^writeset: \d+ changed files? within/ };
  const cold = { ...hook, before: () => rmSync(join(cwd, '.git/writeset/cache'), { recursive: true, force: true }) };
  const row = (label, subject, count = runs) => {
    const { floor, time, memory } = measure({ cwd, env }, subject, count);
    console.log(
      `| ${label} | ${time.toFixed(0)} | ${floor.toFixed(0)} | ${(time / floor).toFixed(2)} | ${memory?.toFixed(0) ?? ''} |`,
    );
  };
  /** The three commits that have a target. */
  const targetRows = (suffix) => {
    stage(() => replace(GLOSSARY, `"${CHANGED} 0"`, '"A new title"'));
    row(`One glossary entry${suffix}`, hook);
    stage(() => editCode([CHANGED], 5));
    row(`Code only${suffix}`, hook);
    row(`Code only, nothing cached${suffix}`, cold);
  };
  work({ cwd, run, writeset, replace, editCode, stage, hook, cold, row, targetRows });
  rmSync(cwd, { recursive: true, force: true });
}

function peerRows({ cwd, row }) {
  const { subjects, stopDaemon } = installPeers(scratch, new RegExp(CHANGED));
  try {
    for (const subject of subjects) row(subject.label, subject, Math.min(runs, 5));
  } finally {
    timeOnce({ cwd, env }, { ...stopDaemon, prints: /^/ });
  }
}

function otherRows({ cwd, run, writeset, replace, editCode, stage, hook, cold, row }) {
  writeset('install', '--agent', 'claude');
  const { command } = JSON.parse(readFileSync(join(cwd, '.claude/settings.json'), 'utf8')).hooks.PreToolUse[0].hooks[0];
  const edit = { file_path: join(cwd, sourceOf(CHANGED, 0)), old_string: 'export', new_string: '' };
  const input = JSON.stringify({
    hook_event_name: 'PreToolUse',
    session_id: 'bench',
    cwd,
    tool_name: 'Edit',
    tool_input: edit,
  });
  row("An agent's edit hook", {
    command: ['sh', '-c', command],
    input,
    prints: /^$/,
    env: { CLAUDE_PROJECT_DIR: cwd },
  });

  // On a base branch the base is HEAD, which each commit moves.
  stage(() => editCode([CHANGED], 5));
  run('git', 'config', 'writeset.base', 'work');
  const moveBase = () => run('git', 'commit', '-q', '--no-verify', '--allow-empty', '--only', '-m', 'Move on');
  row('Code only, after the base moved', { ...hook, before: moveBase });
  run('git', 'config', '--unset', 'writeset.base');

  stage(() => replace(`${specFolder(CHANGED)}/module.md.json`, '"Code"', '"Its code"'));
  row('One metadata file', hook);
  row('One metadata file, nothing cached', cold);
  const many = Array.from({ length: 100 }, (_, index) => nameOf(index));
  stage(() => editCode(many, 100), many);
  row('10,000 files', hook);
}

try {
  const git = execFileSync('git', ['version'], { encoding: 'utf8' }).trim();
  console.log(
    `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}, Node ${process.version}, ${git}; medians of ${runs}\n`,
  );
  console.log('| Commit | ms | Floor, ms | × floor | MiB |\n| --- | --- | --- | --- | --- |');
  const large = { modules: 1000, files: 100_000 };
  if (parts.includes('main')) {
    withMonorepo(large, (bench) => {
      bench.targetRows('');
      if (parts.includes('peers')) peerRows(bench);
      otherRows(bench);
    });
  }
  if (parts.includes('beside'))
    withMonorepo({ ...large, beside: true }, ({ targetRows }) => targetRows(', specs beside the code'));
  for (const modules of parts.includes('scale') ? [300, 3000] : []) {
    withMonorepo({ modules, files: modules * 100 }, ({ targetRows }) => targetRows(`, ${modules} Modules`));
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
