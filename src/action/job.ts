// What every part of a run works with.
import { tmpdir } from 'node:os';
import type { Remote } from '../git/fetch.js';
import type { GitHub } from '../github/client.js';
import type { Inputs } from './inputs.js';

export interface Job {
  inputs: Inputs;
  github: GitHub;
  remote: Remote;
}

/** Outside the workspace, which the Action leaves alone. */
export const temporaryFolder = (): string => process.env.RUNNER_TEMP || tmpdir();
