// Lets each import be resolved by itself, in plain steps, while the tree sees a few large batches.

import { DIRECTORY_MODE, type Tree, type TreeEntry } from '../../git/tree.js';
import { lazy, unique } from '../../model/collections.js';
import type { ReadingFault } from '../../model/dependency.js';
import { decodeText } from '../../model/formats/encoding.js';
import { splitLines } from '../../model/formats/text.js';
import { LIMITS, tooLarge } from '../../model/limits.js';
import { withoutSlash } from '../../model/paths.js';

/** Computes the answer for each key once. */
export function memoized<T extends object>(compute: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    const answer = answers.get(key) ?? compute(key);
    answers.set(key, answer);
    return answer;
  };
}

/** One of a tree's calls, with the paths that wait for it. */
class Batch<T> {
  private readonly call: (paths: string[]) => Promise<T>;
  private waiting: { paths: (readonly string[])[]; answer: Promise<T>; start: () => void } | null = null;

  constructor(call: (paths: string[]) => Promise<T>) {
    this.call = call;
  }

  get isWaiting(): boolean {
    return this.waiting !== null;
  }

  add(paths: readonly string[]): Promise<T> {
    if (this.waiting === null) {
      const all: (readonly string[])[] = [];
      let start = (): void => {};
      const started = new Promise<void>((resolve) => {
        start = resolve;
      });
      this.waiting = { paths: all, answer: started.then(() => this.call(unique(all.flat()))), start };
    }
    this.waiting.paths.push(paths);
    return this.waiting.answer;
  }

  /** A failure goes to those who asked. */
  async send(): Promise<void> {
    const { waiting } = this;
    this.waiting = null;
    waiting?.start();
    await Promise.allSettled([waiting?.answer]);
  }
}

export class Lookup {
  readonly faults: ReadingFault[] = [];
  /** The whole tree. It is slow on a large one, so it is a last resort. */
  readonly allFiles: () => Promise<string[]>;
  private readonly finds: Batch<Map<string, TreeEntry>>;
  private readonly lists: Batch<string[]>;
  private readonly reads: Batch<Awaited<ReturnType<Tree['read']>>>;
  private isSending = false;

  constructor(tree: Tree) {
    const list = async (paths: string[]): Promise<string[]> => [...(await tree.list(paths)).keys()].sort();
    this.finds = new Batch((paths) => tree.find(paths));
    this.lists = new Batch(list);
    this.reads = new Batch((paths) => tree.read(paths, LIMITS.sourceBytes));
    this.allFiles = lazy(() => this.filesUnder(''));
  }

  /** Those of the paths that are files, in their order. */
  async files(paths: readonly string[]): Promise<string[]> {
    const found = await this.ask(this.finds, paths);
    return paths.filter((path) => (found.get(path)?.mode ?? DIRECTORY_MODE) !== DIRECTORY_MODE);
  }

  async firstFile(paths: readonly string[]): Promise<string | null> {
    return (await this.files(paths))[0] ?? null;
  }

  /** Sorted, at any depth. A folder is empty or has a closing slash. */
  async filesUnder(folder: string): Promise<string[]> {
    const files = await this.ask(this.lists, [withoutSlash(folder)]);
    // "0" is the character after the slash.
    return folder === '' ? files : files.slice(rankIn(files, folder), rankIn(files, `${withoutSlash(folder)}0`));
  }

  /** With plain line endings. Null for what is no regular file, and for one that is too large, which is a fault. */
  async text(path: string): Promise<string | null> {
    const content = (await this.ask(this.reads, [path])).get(path);
    if (content === undefined) return null;
    if ('bytes' in content) return splitLines(decodeText(content.bytes)).join('\n');
    return this.fault(path, 1, tooLarge(content.size, LIMITS.sourceBytes));
  }

  fault(path: string, line: number, cause: string): null {
    this.faults.push({ path, line, cause });
    return null;
  }

  private ask<T>(batch: Batch<T>, paths: readonly string[]): Promise<T> {
    const answer = batch.add(paths);
    if (!this.isSending) void this.sendAll();
    return answer;
  }

  /** Reads wait until nothing else can go on, since each may be a fetch. */
  private async sendAll(): Promise<void> {
    this.isSending = true;
    for (;;) {
      await new Promise((resolve) => setImmediate(resolve));
      const next = [this.finds, this.lists, this.reads].find((batch) => batch.isWaiting);
      if (next === undefined) break;
      await next.send();
    }
    this.isSending = false;
  }
}

/** How many of the sorted paths come before this one. */
function rankIn(sorted: readonly string[], path: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? '') < path) low = middle + 1;
    else high = middle;
  }
  return low;
}
