// Situations whose cost could grow faster than they do, each at a usual size and at ten times that.
import { Bench, CHANGED, commitOn, WRITESET } from './bench.mjs';
import { nameOf, sourceOf, times } from './monorepo.mjs';

const RUNS = 3;
const MIDDLING = { modules: 300, files: 3000 };
const figure = (count) => count.toLocaleString('en');

function reviewersRow(options, modules) {
  const ownersPattern = (name, nth) => [`${name}/`, `**/${name}/`, `*/${name}/`, `*${name}*`][nth % 4];
  const bench = new Bench(options, { modules, files: modules, ownersPattern });
  bench.stage(() => bench.editCode([nameOf(0)], 1), [nameOf(0)]);
  const subject = { command: [...WRITESET, 'check', '--staged', '--format', 'json'], prints: /@example\/pkg0299/ };
  bench.row(`\`check\`, ${figure(modules)} Modules and as many CODEOWNERS wildcards`, subject, RUNS);
}

/** Each release is a commit further along, and the work follows the last. */
function basesRow(options, refs) {
  const bench = new Bench(options, { ...MIDDLING, bases: ['release/*'] });
  const branches = ['work^0', ...times(refs, (nth) => `release/${nth}`)];
  const files = [[sourceOf(nameOf(1), 0), '// released\n']];
  bench.addCommits(branches.slice(1).map((branch, nth) => commitOn(branch, { parents: [branches[nth]], files })));
  bench.git('reset', '-q', '--hard', branches.at(-1));
  bench.stage(() => bench.editCode([CHANGED], 5));
  bench.row(`A commit, ${figure(refs)} \`bases\` refs that share its history`, bench.hook, RUNS);
}

/** `count` commits on main, each to one Module. With `merging`, every second is the merge of the one before. */
export function addHistory(bench, count, { modules, merging = false }) {
  const commits = times(merging ? count / 2 : count, (nth) => {
    const name = nameOf(nth % modules);
    const change = { message: `Change\n\nModules: ${name}`, files: [[sourceOf(name, 0), `// version ${nth}\n`]] };
    const tip = nth === 0 ? 'main^0' : 'landed';
    if (!merging) return commitOn('landed', { ...change, parents: nth === 0 ? [tip] : [] });
    const merge = commitOn('landed', { message: 'Merge', parents: ['tip', 'side'], files: change.files });
    return `reset refs/heads/tip\nfrom refs/heads/${tip}\n\n${commitOn('side', { ...change, parents: ['tip'] })}${merge}`;
  });
  bench.addCommits(commits);
  bench.git('branch', '-f', 'main', 'landed');
}

function pushRow(options, count, merging) {
  const bench = new Bench(options, MIDDLING);
  const old = bench.git('rev-parse', 'main');
  bench.git('remote', 'add', 'origin', '../origin');
  bench.git('update-ref', 'refs/remotes/origin/main', old);
  addHistory(bench, count, { ...MIDDLING, merging });
  const input = `refs/heads/main ${bench.git('rev-parse', 'main')} refs/heads/main ${old}\n`;
  const subject = { command: [bench.path('.git/hooks/pre-push'), 'origin'], input };
  bench.row(`A push of ${figure(count)} commits to main${merging ? ', half of them merges' : ''}`, subject, RUNS);
}

function straysRow(options, files) {
  const bench = new Bench(options, { modules: 100, files });
  bench.stage(() => bench.editCode(times(100, nameOf), files / 100));
  const subject = { ...bench.hook, exits: 1, prints: /commit blocked: \d+ of \d+ changed files/ };
  bench.row(`A blocked commit of ${figure(files)} files, 99 in 100 of them strays`, subject, RUNS);
}

export function growthRows(options) {
  for (const modules of [300, 3000]) reviewersRow(options, modules);
  for (const refs of [200, 2000]) basesRow(options, refs);
  for (const merging of [false, true]) for (const count of [100, 1000]) pushRow(options, count, merging);
  for (const files of [10_000, 100_000]) straysRow(options, files);
}
