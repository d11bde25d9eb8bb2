import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Socket } from 'node:net';
import { Failure } from '../failure.js';
import type { GitConfig } from './config.js';
import type { Git } from './git.js';
import { garbled, gitFailure, OBJECT_REMEDY, spawnFailure } from './git.js';
import type { Oversized } from './tree.js';

export interface GitObject {
  oid: string;
  bytes: Buffer;
}

const HEADER = /^[0-9a-f]{40,64} (?:blob|tree|commit|tag) \d+$/;
const NEWLINE = 0x0a;

const refusal = (header: string): Failure =>
  header.endsWith(' missing')
    ? new Failure(
        'missing-object',
        `Git cannot read the object ${header.slice(0, -' missing'.length)}. ${OBJECT_REMEDY}`,
      )
    : garbled('cat-file');

/** Turns the output of `cat-file --batch` into objects. It stops at the first that is too large, unread. */
export class BatchParser {
  readonly results: (GitObject | Oversized)[] = [];
  stopped = false;
  private chunks: Buffer[] = [];
  private held = 0;
  private awaited = 1;
  private readonly mostBytes: number;

  constructor(mostBytes: number) {
    this.mostBytes = mostBytes;
  }

  push(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.held += chunk.length;
    if (this.held < this.awaited) return;
    const data = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    let at = 0;
    this.awaited = 1;
    for (let end = data.indexOf(NEWLINE); end !== -1; end = data.indexOf(NEWLINE, at)) {
      const header = data.toString('latin1', at, end);
      if (!HEADER.test(header)) throw refusal(header);
      const oid = header.slice(0, header.indexOf(' '));
      const size = Number(header.slice(header.lastIndexOf(' ') + 1));
      if (size > this.mostBytes) {
        this.results.push({ size });
        this.stopped = true;
        return;
      }
      if (end + size + 2 > data.length) {
        this.awaited = end + size + 2 - at;
        break;
      }
      if (data[end + size + 1] !== NEWLINE) throw garbled('cat-file');
      this.results.push({ oid, bytes: data.subarray(end + 1, end + 1 + size) });
      at = end + size + 2;
    }
    this.chunks = at < data.length ? [data.subarray(at)] : [];
    this.held = data.length - at;
  }
}

/** Reads objects through one long-lived `git cat-file --batch`, which never keeps the process alive while idle. */
export class ObjectReader {
  private readonly git: Git;
  private readonly prefetch: ((oids: readonly string[]) => Promise<void>) | undefined;
  private child: ChildProcessWithoutNullStreams | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  /** `prefetch` lets a blobless repository fetch each batch of blobs in one request. */
  constructor(git: Git, prefetch?: (oids: readonly string[]) => Promise<void>) {
    this.git = git;
    this.prefetch = prefetch;
  }

  async trees(names: readonly string[]): Promise<GitObject[]> {
    return (await this.read(names, Number.POSITIVE_INFINITY)).filter((object) => 'bytes' in object);
  }

  async blobs(oids: readonly string[], mostBytes: number): Promise<(GitObject | Oversized)[]> {
    if (oids.length > 0) await this.prefetch?.(oids);
    return this.read(oids, mostBytes);
  }

  close(): void {
    if (this.child) this.stop(this.child);
  }

  private stop(child: ChildProcessWithoutNullStreams): void {
    child.kill();
    child.stdout.destroy();
    if (child === this.child) this.child = null;
  }

  private read(names: readonly string[], mostBytes: number): Promise<(GitObject | Oversized)[]> {
    const reading = this.queue.then(async () => {
      let results: (GitObject | Oversized)[] = [];
      while (results.length < names.length)
        results = results.concat(await this.request(names.slice(results.length), mostBytes));
      return results;
    });
    this.queue = reading.catch(() => undefined);
    return reading;
  }

  private request(names: readonly string[], mostBytes: number): Promise<(GitObject | Oversized)[]> {
    const args = ['cat-file', '--batch'];
    const child = this.child?.exitCode === null ? this.child : this.git.start(args);
    this.child = child;
    const parser = new BatchParser(mostBytes);
    let stderr = '';
    return new Promise((resolve, reject) => {
      const keepAlive = (method: 'ref' | 'unref'): void => {
        child[method]();
        for (const pipe of [child.stdin, child.stdout, child.stderr]) if (pipe instanceof Socket) pipe[method]();
      };
      const settle = (error?: unknown): void => {
        child.stdout.off('data', onData);
        child.stderr.off('data', onStderr);
        child.off('error', onError).off('close', onClose);
        keepAlive('unref');
        if (error || parser.stopped) this.stop(child);
        if (error) reject(error);
        else resolve(parser.results);
      };
      const onData = (chunk: Buffer): void => {
        try {
          parser.push(chunk);
          if (parser.stopped || parser.results.length === names.length) settle();
        } catch (error) {
          settle(error);
        }
      };
      const onStderr = (chunk: Buffer): void => {
        stderr += chunk.toString();
      };
      const onError = (error: Error): void => settle(spawnFailure(error));
      const onClose = (): void => settle(gitFailure(args, stderr));
      keepAlive('ref');
      child.stdout.on('data', onData);
      child.stderr.on('data', onStderr);
      child.on('error', onError).on('close', onClose);
      child.stdin.write(`${names.join('\n')}\n`);
    });
  }
}

/** Under this many, Git's own fetch of each missing blob is quick enough. */
const FEWEST_TO_BATCH = 8;

const promisorOf = (config: GitConfig): string | undefined =>
  config.get('extensions.partialclone') ??
  [...config].flatMap(([key, value]) => (value === 'true' && /^remote\.(.+)\.promisor$/.exec(key)?.[1]) || [])[0];

/** In a partial clone, fetches the missing blobs of a batch at once. Left to itself, Git makes a request for each. */
export async function fetchPromised(git: Git, config: GitConfig, oids: readonly string[]): Promise<void> {
  const remote = oids.length < FEWEST_TO_BATCH ? undefined : promisorOf(config);
  if (remote === undefined) return;
  const flags = [
    '--no-tags',
    '--no-write-fetch-head',
    '--no-recurse-submodules',
    '--no-auto-gc',
    '--filter=blob:none',
    '--stdin',
  ];
  // A failure needs no report here: reading a blob that is still missing gives one.
  await git.attempt(['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', ...flags, '--', remote], `${oids.join('\n')}\n`);
}
