// Reports cut down to what a test compares.
import { expect } from 'vitest';
import { Failure } from '../../src/failure.js';

/** A failure in process, as the command's JSON gives it. A bug still throws. */
export const reportOrFailure = (reporting) =>
  reporting.catch((error) => {
    if (!(error instanceof Failure) || error.code === 'internal') throw error;
    return { status: 'failed', error: { code: error.code, message: error.message } };
  });

/** A report's findings of one severity, each as its rule and its subject or path, sorted. */
export const findingsOf = (report, severity = 'error') =>
  (report.findings ?? [])
    .filter((finding) => finding.severity === severity)
    .map(({ rule, subject, path }) => [rule, subject ?? path].filter(Boolean).join(' '))
    .sort();

const EXIT_CODES = { ok: 0, blocked: 1, failed: 2 };

/** To compare in one assertion with `blocked(…)` or `PASSED`. A report made in process has no exit code of its own. */
export const verdictOf = (report) => ({
  code: 'code' in report ? report.code : EXIT_CODES[report.status],
  status: report.status,
  errors: findingsOf(report),
});

export const blocked = (...errors) => ({ code: 1, status: 'blocked', errors: errors.sort() });
export const PASSED = { code: 0, status: 'ok', errors: [] };
export const FAILED = { code: 2, status: 'failed', errors: [] };

export const distancesOf = ({ impact }) =>
  Object.fromEntries(impact.map(({ module, distance }) => [module.replace('module.', ''), distance]));

/** What a Git command gives, through the hooks. */
export const WENT_THROUGH = { code: 0 };
export const stoppedFor = (cause) => ({ code: 1, output: expect.stringContaining(cause) });
