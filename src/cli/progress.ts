import { printError } from './output.js';

const BAR_WIDTH = 30;
const ERASE_LINE = '\r\u001b[K';

/** Shows a bar on standard error while `work` runs, if that is a terminal. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work(() => undefined);
  let shown = -1;
  try {
    return await work((done, total) => {
      const filled = Math.floor((BAR_WIDTH * done) / total);
      if (filled !== shown)
        printError(`${ERASE_LINE}${label} ${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${done}/${total}`);
      shown = filled;
    });
  } finally {
    printError(ERASE_LINE);
  }
}
