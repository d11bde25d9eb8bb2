// The least that any Node hook must do: start, find the merge base, and diff the index against it.
const { execFileSync } = require('node:child_process');

const base = execFileSync('git', ['merge-base', 'main', 'HEAD'], { encoding: 'utf8' }).trim();
execFileSync('git', ['diff-index', '--cached', '-z', base], { maxBuffer: 2 ** 28 });
