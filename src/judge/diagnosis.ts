/** One thing that `doctor` looked at. A warning leaves the hooks working, and an error does not. */
export interface Diagnosis {
  check: 'git' | 'hooks' | 'project' | 'base' | 'declaration' | 'workflow' | 'agent';
  status: 'ok' | 'warning' | 'error';
  message: string;
  /** Null when there is nothing to fix. */
  fix: string | null;
}

interface Makers {
  ok(message: string): Diagnosis;
  warning(message: string, fix: string): Diagnosis;
  error(message: string, fix: string): Diagnosis;
}

/** Makers of the diagnoses of one check. */
export const diagnosesOf = (check: Diagnosis['check']): Makers => ({
  ok: (message) => ({ check, status: 'ok', message, fix: null }),
  warning: (message, fix) => ({ check, status: 'warning', message, fix }),
  error: (message, fix) => ({ check, status: 'error', message, fix }),
});
