// What a run and its worker agree on.

/** Names the file where a worker may leave its claim. */
export const RESULT_VARIABLE = 'WRITESET_RESULT';

export const isInRun = (variables: Readonly<Record<string, string | undefined>>): boolean =>
  Boolean(variables[RESULT_VARIABLE]);

/** The clients that a run knows how to start and resume. */
export const RUN_AGENTS = ['claude', 'codex', 'gemini'] as const;

export type RunAgent = (typeof RUN_AGENTS)[number];
