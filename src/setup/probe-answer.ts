/** `doctor` sets this to see whether a hook reaches writeset. The hook then fails, so it is no way past the check. */
export const PROBE_VARIABLE = 'WRITESET_PROBE';

export const probeAnswer = (hook: string): string => `writeset: ${hook} answers ${PROBE_VARIABLE}`;
