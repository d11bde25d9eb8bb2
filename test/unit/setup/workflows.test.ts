import { expect, test } from 'vitest';
import { actionJobsIn, isWorkflowPath, UNLESS_FORK_REVIEW } from '../../../src/model/formats/workflows.js';
import { diagnoseWorkflowTexts } from '../../../src/setup/doctor/workflow.js';

const ACTION = 'uses: acme/writeset@v1';
const ON_EDITS = '{pull_request: {types: [opened, synchronize, reopened, edited]}}';
const QUIET = 'with: {check-runs: false, comment: never}';
const READER = `{run: 'echo \${{ steps.w.outputs.impacted }}'}`;

const workflow = (steps, { name = 'ci', on = 'pull_request', job = 'one' } = {}) =>
  `name: ${name}\non: ${on}\njobs:\n  ${job}:\n    steps: [${steps}]\n`;

test.each([
  ['the Action alone', workflow(`{${ACTION}}`), ['gate']],
  ['a quoted address', workflow('{uses: "Acme/WriteSet@v1"}'), ['gate']],
  ['a gate that publishes nothing', workflow(`{${ACTION}, ${QUIET}}`), ['gate']],
  ['a refresh', workflow(`{${ACTION}, with: {role: refresh}}`), ['refresh']],
  ['both roles', `${workflow(`{${ACTION}}`)}  two: {steps: [{${ACTION}, with: {role: refresh}}]}`, ['gate', 'refresh']],
  ["another action's role", workflow(`{uses: a/b@v1, with: {role: refresh}}, {${ACTION}}`), ['gate']],
  ['outputs that a step reads', workflow(`{${ACTION}, id: w}, ${READER}`), ['outputs']],
  [
    'outputs that the job hands on',
    `${workflow(`{${ACTION}, id: w}`, { job: 'writeset' })}    outputs:\n      all: \${{ toJSON(steps.w.outputs) }}`,
    ['outputs'],
  ],
  ['quiet outputs, on edits', workflow(`{${ACTION}, id: w, ${QUIET}}, ${READER}`, { on: ON_EDITS }), ['outputs']],
  ['a full gate whose outputs are read', workflow(`{${ACTION}, id: w}, ${READER}`, { on: ON_EDITS }), ['gate']],
  ['a named gate whose outputs are read', workflow(`{uses: a/b@v1, id: w}, ${READER}`, { name: 'writeset' }), ['gate']],
  [
    'a fork, by the name of its job',
    workflow('{uses: actions/checkout@v5}, {uses: ./}', { job: 'writeset' }),
    ['gate'],
  ],
  ['the command in a script', workflow('{uses: pnpm/action-setup@v4}, {run: writeset check}', { job: 'writeset' }), []],
  ['a step of that name', workflow('{name: writeset, run: writeset validate}'), []],
  ['an address in a script', workflow(`{run: "cat <<END\n      - ${ACTION}\n      END"}`), []],
  ['an address that only ends alike', workflow('{uses: acme/setup-writeset@v1}'), []],
  ['broken YAML', 'jobs: [', undefined],
  ['an alias with no anchor', 'jobs: *gone', undefined],
])('what the Action is run for: %s', (_, text, purposes) => {
  expect(actionJobsIn(text)?.map(({ purpose }) => purpose)).toEqual(purposes);
});

test('only the YAML files directly in the folder are workflows', () => {
  const paths = ['a.yml', 'b.yaml', 'c.yml.off', 'old/d.yml'].map((name) => `.github/workflows/${name}`);
  expect(paths.map(isWorkflowPath)).toEqual([true, true, false, false]);
});

const GATE = workflow('{uses: acme/guard@v1}', { name: 'writeset', on: ON_EDITS });

test.each([
  [/^ok .*runs the gate/, '', ''],
  [/^warning .*is edited; list the types/, ', edited', ''],
  [/^warning .*not run on pull requests/, 'pull_request', 'push'],
  [/^warning .*path filter/, 'types', 'paths: [a], types'],
  [/^warning .*"if"/, '    steps', '    if: false\n    steps'],
  [/^warning .*continue-on-error/, '{uses', '{continue-on-error: true, uses'],
  [/^warning .*cancel-in-progress/, 'jobs', 'concurrency: {cancel-in-progress: true}\njobs'],
  [/^warning .*fill in/, 'acme/guard@v1', '<OWNER/REPO@REF>'],
  [/^warning .*correct its YAML/, 'jobs:', 'jobs: ['],
])('doctor says %s', (expected, from, to) => {
  const rows = diagnoseWorkflowTexts(new Map([['gate.yml', GATE.replace(from, to)]]));
  expect(rows.map(({ status, message, fix }) => `${status} ${message}; ${fix}`)).toEqual([
    expect.stringMatching(expected),
  ]);
});

const REFRESH = '{uses: acme/writeset@v1, with: {role: refresh}}';
const ON_REVIEWS = workflow(REFRESH, { name: 'reviews', on: 'pull_request_review' });
const SKIPPING_FORKS = ON_REVIEWS.replace('    steps', `    if: ${UNLESS_FORK_REVIEW}\n    steps`);
const following = (name) => workflow(REFRESH, { on: `{workflow_run: {workflows: [${name}]}}` });

test.each([
  [[ON_REVIEWS], [/does not re-run the gate; run `writeset init`.*the line "if: /]],
  [[SKIPPING_FORKS, following('writeset')], [/does not re-run the gate; run `writeset init` to add one$/]],
  [[ON_REVIEWS, following('reviews')], [/fails after a review of a fork.*the line "if: /]],
  [[SKIPPING_FORKS, following('reviews')], []],
])("doctor says what a review of a fork's pull request lacks (%#)", (texts, warnings) => {
  const rows = diagnoseWorkflowTexts(new Map([GATE, ...texts].map((text, index) => [`${index}.yml`, text])));
  expect(rows.map(({ message, fix }) => `${message}; ${fix}`)).toEqual(
    [/runs the gate/, ...warnings].map((pattern) => expect.stringMatching(pattern)),
  );
});
