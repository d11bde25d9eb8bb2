// What every part of a run works with: the Action's inputs and the runner's variables, checked before anything is done.
import { tmpdir } from 'node:os';
import { posix } from 'node:path';
import { getInput } from '@actions/core';
import * as z from 'zod';
import { Failure } from '../failure.js';
import type { Remote } from '../git/fetch.js';
import type { GitHub } from '../github/client.js';
import { pathFault, withoutSlash } from '../model/paths.js';

export interface Job {
  inputs: Inputs;
  github: GitHub;
  remote: Remote;
}

/** Outside the workspace, which the Action leaves alone. */
export const temporaryFolder = (): string => process.env.RUNNER_TEMP || tmpdir();

const choice = <const Word extends string>(...words: [Word, ...Word[]]) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `must be ${words.join(' or ')}`))
    .prefault(words[0]);

const flag = choice('true', 'false').transform((word) => word === 'true');

/** Empty, or with a closing slash. */
const root = z
  .string()
  .prefault('.')
  .transform((typed) => withoutSlash(posix.normalize(typed.replaceAll('\\', '/'))))
  .transform((path) => (path === '.' ? '' : `${path}/`))
  .refine((path) => path === '' || pathFault(path) === null, 'must be a folder inside the repository, from its top');

const inputsSchema = z.object({
  token: z.string('must be given: leave it out to use the token of the workflow'),
  'team-token': z.string().optional(),
  root,
  role: choice('gate', 'refresh'),
  'gate-workflow': z.string().prefault('writeset'),
  'request-reviews': flag,
  'check-runs': flag,
  comment: choice('on-failure', 'always', 'never'),
});

const address = z.url('must be a URL').transform((url) => url.replace(/\/+$/, ''));

const runnerSchema = z.object({
  GITHUB_SERVER_URL: address,
  GITHUB_API_URL: address,
  GITHUB_GRAPHQL_URL: address.optional(),
  GITHUB_REPOSITORY: z.string('must be set').regex(/^[\w.-]+\/[\w.-]+$/, 'must be OWNER/REPOSITORY'),
});

export type Inputs = z.infer<typeof inputsSchema>;

function read<Schema extends z.ZodObject>(
  schema: Schema,
  valueFor: (name: string) => string | undefined,
  noun: string,
  remedy: string,
): z.infer<Schema> {
  const values = Object.keys(schema.shape).map((name) => [name, valueFor(name) || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(values));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `The ${noun} "${path.join('.')}" ${message}.`);
  throw new Failure('usage', `${faults.join(' ')} ${remedy}`);
}

export const readInputs = (): Inputs => read(inputsSchema, getInput, 'input', "Correct the step's `with` block.");

export const readRunner = (): z.infer<typeof runnerSchema> =>
  read(runnerSchema, (name) => process.env[name], 'variable', 'Run the Action on a GitHub Actions runner.');
