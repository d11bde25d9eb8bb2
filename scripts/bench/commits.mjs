// What one commit costs.
import { Bench, CHANGED } from './bench.mjs';
import { GLOSSARY, nameOf, sourceOf, specFolder, times } from './monorepo.mjs';
import { affectedRows } from './peers.mjs';

const LARGE = { modules: 1000, files: 100_000 };
const editMetadata = (bench, beside) =>
  bench.replace(`${specFolder(CHANGED, beside)}/module.md.json`, '"Code"', '"Its code"');

/** It leaves the change to code staged. */
function usualRows(bench, suffix = '', beside = false) {
  bench.stage(() => editMetadata(bench, beside));
  bench.row(`One metadata file${suffix}`, bench.hook);
  bench.stage(() => bench.replace(GLOSSARY, `"${CHANGED} 0"`, '"A new title"'));
  bench.row(`One glossary entry${suffix}`, bench.hook);
  bench.stage(() => bench.editCode([CHANGED], 5));
  bench.row(`Code only${suffix}`, bench.hook);
  bench.row(`Code only, nothing cached${suffix}`, bench.coldHook);
}

function wholeCommitRow(bench) {
  const start = bench.git('rev-parse', 'HEAD');
  const before = () => bench.git('reset', '-q', '--soft', start);
  const commit = ['git', 'commit', '-q', '-m', 'Change the code'];
  const less = { command: [...commit, '--no-verify'], before, prints: /^$/ };
  bench.row('A whole `git commit` of code, less one with no hooks', { ...bench.hook, command: commit, before, less });
  if (!bench.git('log', '-1', '--format=%B').includes(`Modules: ${CHANGED}`)) throw new Error('No trailer was added');
  before();
}

function editHookRow(bench) {
  bench.writeset('install', '--agent', 'claude');
  const { command } = JSON.parse(bench.read('.claude/settings.json')).hooks.PreToolUse[0].hooks[0];
  const tool_input = { file_path: bench.path(sourceOf(CHANGED, 0)), old_string: 'export', new_string: '' };
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', cwd: bench.cwd, tool_name: 'Edit', tool_input });
  const env = { CLAUDE_PROJECT_DIR: bench.cwd };
  bench.row("An agent's edit hook", { command: ['sh', '-c', command], input, prints: /^$/, env });
  bench.writeset('uninstall', '--agent', 'claude');
}

/** On a base branch the base is HEAD, which each commit moves. */
function movedBaseRow(bench) {
  bench.git('config', 'writeset.base', 'work');
  const before = () => bench.git('commit', '-q', '--no-verify', '--allow-empty', '--only', '-m', 'Move on');
  bench.row('Code only, after the base moved', { ...bench.hook, before });
  bench.git('config', '--unset', 'writeset.base');
}

/** Each run has a new base, whose metadata differs from the last one's. */
function movedSpecsRow(bench, label) {
  const [other, start] = [`${specFolder(nameOf(7))}/module.md.json`, bench.git('rev-parse', 'HEAD')];
  bench.git('config', 'writeset.base', 'work');
  const before = () => {
    bench.replace(other, '"Code', '"Code again');
    bench.git('commit', '-q', '--no-verify', '--only', '-m', 'Move on', other);
  };
  bench.row(label, { ...bench.hook, before });
  bench.git('config', '--unset', 'writeset.base');
  bench.git('reset', '-q', '--soft', start);
  bench.git('checkout', '-q', 'HEAD', '--', other);
}

function specRows(bench) {
  bench.stage(() => editMetadata(bench));
  movedSpecsRow(bench, "One metadata file, after the base's metadata changed");
  bench.row('One metadata file, nothing cached', bench.coldHook);
  bench.stage(() => bench.writeset('uses', CHANGED, nameOf(999)));
  bench.row('A new `uses`, with its reading and the mirror', bench.hook);
  bench.stage(() =>
    bench.replace(`${specFolder(CHANGED)}/requirements.md`, /$/, `\n### req.${CHANGED}.more — More\n\nIt SHALL.\n`),
  );
  bench.row('A new requirement', bench.hook);
  bench.stage(() =>
    bench.replace(
      GLOSSARY,
      new RegExp(`\\{\\s*"id": "concept.${CHANGED}-1"[^}]*\\}`),
      (entry) => `${entry},${entry.replace('-1', '-2')}`,
    ),
  );
  bench.row('A new glossary entry', bench.hook);
}

export function mainRows(options) {
  const bench = new Bench(options, LARGE);
  usualRows(bench);
  if (options.parts.includes('peers')) affectedRows(bench);
  wholeCommitRow(bench);
  editHookRow(bench);
  movedBaseRow(bench);
  movedSpecsRow(bench, "Code only, after the base's metadata changed");
  specRows(bench);
  const many = times(100, nameOf);
  bench.stage(() => bench.editCode(many, 100), many);
  bench.row('10,000 files', bench.hook, 7);
}

export function importsRows(options) {
  const bench = new Bench(options, { ...LARGE, imports: true });
  bench.stage(() => bench.editCode([CHANGED], 3));
  bench.row('Code only, with `imports` on, three TypeScript files', bench.hook);
  bench.stage(() => bench.editCode([CHANGED], 3, `import '../../a1/b0/file9.js';`));
  bench.row('The same, each with a new import', bench.hook);
}

export function shapeRows(options) {
  usualRows(new Bench(options, { ...LARGE, beside: true }), ', specs beside the code', true);
  for (const modules of [300, 3000])
    usualRows(new Bench(options, { modules, files: modules * 100 }), `, ${modules} Modules`);
}
