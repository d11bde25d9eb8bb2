// A new check run for each evaluation: annotations can only be appended, and one found by name may be a job's own.
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { PlacedAnnotation } from '../report/render/annotations.js';
import { clipBytes } from '../report/render/fit.js';
import type { GitHub } from './client.js';
import { listAll, PAGE } from './responses.js';
import { writeOnce } from './write-once.js';

export interface CheckRun {
  name: string;
  commit: string;
  conclusion: 'success' | 'failure';
  title: string;
  summary: string;
  annotations: readonly PlacedAnnotation[];
}

const BATCH = 50;
const MOST_TITLE_BYTES = 255;
const LEVELS = { error: 'failure', warning: 'warning', note: 'notice' } as const;

const createdSchema = z.object({ id: z.int() });
const listedSchema = z
  .object({ check_runs: z.array(z.object({ id: z.int(), external_id: z.string().nullish() })) })
  .transform((page) => page.check_runs);
const countedSchema = z.object({ output: z.object({ annotations_count: z.int() }) });

export async function publishCheckRun(github: GitHub, run: CheckRun): Promise<void> {
  const { octokit, repo } = github;
  const { name, commit, conclusion, summary, annotations } = run;
  const outputFrom = (start: number) => ({
    title: clipBytes(run.title, MOST_TITLE_BYTES),
    summary,
    annotations: annotations.slice(start, start + BATCH).map(({ path, line, severity, title, message }) => ({
      // Through UTF-8, which replaces the bytes of a name that JSON cannot carry.
      path: Buffer.from(path).toString(),
      start_line: line,
      end_line: line,
      annotation_level: LEVELS[severity],
      title: clipBytes(title, MOST_TITLE_BYTES),
      message,
    })),
  });

  const external_id = randomUUID();
  const fields = { name, head_sha: commit, external_id, status: 'completed', conclusion } as const;
  const { id } = await writeOnce(
    async (once) =>
      createdSchema.parse((await octokit.checks.create({ ...repo, ...once, ...fields, output: outputFrom(0) })).data),
    async () => {
      const query = { ...repo, ...PAGE, ref: commit, check_name: name, filter: 'all' } as const;
      // In doubt it is sent again, since GitHub shows only the newest run of a name.
      const runs = await listAll(github, listedSchema, octokit.checks.listForRef(query)).catch(() => []);
      return runs.find((other) => other.external_id === external_id) ?? null;
    },
  );

  const own = { ...repo, check_run_id: id };
  for (let start = BATCH; start < annotations.length; start += BATCH) {
    await writeOnce<unknown>(
      (once) => octokit.checks.update({ ...own, ...once, output: outputFrom(start) }),
      async () => countedSchema.parse((await octokit.checks.get(own)).data).output.annotations_count > start || null,
    );
  }
}
