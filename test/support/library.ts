// The library's functions on a real repository, in process: for tests of Git's part, which need no command line.
import * as library from '../../src/index.js';
import { ENV } from './repo.js';
import { reportOrFailure } from './verdicts.js';

// The Git that the library starts inherits this process's environment, and each test file has a process of its own.
for (const name of Object.keys(process.env)) if (!(name in ENV)) delete process.env[name];
Object.assign(process.env, ENV);

/** `cwd` is inside the repository. */
const asking =
  (ask) =>
  (repo, { cwd = '.', ...options } = {}) =>
    reportOrFailure(ask({ cwd: repo.path(cwd), ...options }));

export const check = asking(library.check);
export const owner = asking(library.owner);
export const grant = asking(library.grant);
