/** One thing that `doctor` looked at. A warning leaves the hooks working, and an error does not. */
export interface Diagnosis {
  check: 'git' | 'hooks' | 'project' | 'base' | 'declaration' | 'workflow' | 'agent';
  status: 'ok' | 'warning' | 'error';
  message: string;
  /** Null when there is nothing to fix. */
  fix: string | null;
}

/** Makers of the diagnoses of one check. */
export const diagnosesOf = (check: Diagnosis['check']) => ({
  ok: (message: string): Diagnosis => ({ check, status: 'ok', message, fix: null }),
  warning: (message: string, fix: string): Diagnosis => ({ check, status: 'warning', message, fix }),
  error: (message: string, fix: string): Diagnosis => ({ check, status: 'error', message, fix }),
});
