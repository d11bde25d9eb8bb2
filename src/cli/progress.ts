import { printError } from './output.js';

const BAR_WIDTH = 30;
const ERASE_LINE = '\r\u001b[K';
const PATIENCE_MS = 1000;

type OnProgress = (done: number, total: number) => void;

const isTerminal = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

/** Shows a bar on standard error while `work` runs, if that is a terminal. */
export async function withProgress<T>(label: string, work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
  if (!isTerminal()) return work(() => undefined);
  let shown = -1;
  try {
    return await work((done, total) => {
      const filled = Math.floor((BAR_WIDTH * done) / total);
      if (filled !== shown)
        printError(`${ERASE_LINE}${label} ${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${done}/${total}`);
      shown = filled;
    });
  } finally {
    if (shown !== -1) printError(ERASE_LINE);
  }
}

/** The same for work that is usually over at once, and that nobody asked for: after a second, and off a terminal as a line. */
export function withLateProgress<T>(label: string, work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
  return withProgress(label, (draw) => {
    let start: number | undefined;
    let hasSaid = false;
    return work((done, total) => {
      start ??= Date.now();
      if (Date.now() - start < PATIENCE_MS) return;
      draw(done, total);
      if (!hasSaid && !isTerminal() && done < total) printError(`${label}: ${done} of ${total} so far\n`);
      hasSaid = true;
    });
  });
}
