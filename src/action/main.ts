import { toFailure } from '../failure.js';
import { concludeFailed } from './conclude.js';

// Should the work stall with nothing left to wait for, Node exits by itself, and that must not read as a pass.
process.exitCode = 1;
try {
  // Imported here because @actions/github parses the event file as it loads, and may throw.
  const { run } = await import(/* webpackMode: "eager" */ './run.js');
  process.exitCode = (await run()) ? 0 : 1;
} catch (error) {
  await concludeFailed(toFailure(error));
}
