import { stringify } from 'yaml';
import { splitLines } from '../../model/formats/text.js';
import { actionJobsIn, isWorkflowPath, WORKFLOW_FOLDER } from '../../model/formats/workflows.js';
import { withoutSlash } from '../../model/paths.js';
import { whyUnwritable } from '../ignored.js';
import type { ProjectPlan } from '../plan.js';

/** Not a possible address, so that nobody else's repository can come to run in its place. */
const BLANK = '<OWNER/REPO@REF>';

function step(address: string, inputs: Record<string, string>): string {
  const lines = Object.keys(inputs).length > 0 ? stringify({ with: inputs }, { lineWidth: 0, version: '1.1' }) : '';
  return `      - uses: ${address}\n${lines.replace(/^(?=.)/gm, '        ')}`;
}

const GATE = `name: writeset
on:
  pull_request:
    types: [opened, edited, reopened, synchronize, ready_for_review]
  merge_group:
permissions:
  contents: read
  checks: write
  pull-requests: write
jobs:
  # Make this job a required check. GitHub counts a skipped job as passed, so let nothing skip it.
  writeset:
    runs-on: ubuntu-latest
    steps:
`;

const REFRESH = `name: writeset refresh
on:
  pull_request_review:
    types: [submitted, dismissed]
  workflow_run:
    workflows: [writeset]
    types: [completed]
permissions:
  actions: write
  contents: read
  checks: write
  pull-requests: write
jobs:
  # Brings the gate up to date after a review, and reports on pull requests from forks.
  refresh:
    runs-on: ubuntu-latest
    steps:
`;

const WORKFLOWS = [
  { role: 'gate', path: `${WORKFLOW_FOLDER}/writeset.yml`, head: GATE },
  { role: 'refresh', path: `${WORKFLOW_FOLDER}/writeset-refresh.yml`, head: REFRESH },
];

export interface Advice {
  notes: string[];
  /** What is left for the user to do. */
  steps: string[];
}

/** Adds the workflows that the repository lacks, and fills in an address that an earlier run left blank. */
export async function addWorkflows(plan: ProjectPlan, address: string | null): Promise<Advice> {
  const top = plan.fromTop;
  const present = new Map<string, string>();
  for (const path of [...(await top.tree.list([WORKFLOW_FOLDER])).keys()].filter(isWorkflowPath))
    for (const { purpose } of actionJobsIn(await top.text(path)) ?? []) present.set(purpose, path);
  const notes: string[] = [];
  const blanks: string[] = [];
  for (const { role, path, head } of WORKFLOWS) {
    const inputs = { ...(role !== 'gate' && { role }), ...(plan.root !== '' && { root: withoutSlash(plan.root) }) };
    const file = present.get(role) ?? path;
    if (!present.has(role)) {
      const obstacle = (await top.read(path)) ? 'another workflow has that name' : await whyUnwritable(top, path);
      if (obstacle !== null) {
        notes.push(`${path} was not written, since ${obstacle}. Change that and run \`writeset init\` again`);
        continue;
      }
      top.create(path, head + step(address ?? BLANK, inputs));
    }
    const line = splitLines(await top.text(file)).findIndex((text) => text.includes(BLANK)) + 1;
    if (line > 0 && address !== null) await top.changeText(file, (text) => text.replaceAll(BLANK, address));
    else if (line > 0) blanks.push(`${file}:${line}`);
  }
  const fillIn = `Fill in the Action's address, which is unknown: replace ${BLANK} on the "uses:" line at ${blanks.join(' and ')}, or run \`writeset init --action OWNER/REPO@REF\`.`;
  return { notes, steps: blanks.length > 0 ? [fillIn] : [] };
}
