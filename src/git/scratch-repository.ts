// A temporary bare repository that holds only what was asked for: no history, and no blob that is not read.
import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fetchInto, type Remote } from './fetch.js';
import { type Environment, Git } from './git.js';
import { ObjectReader } from './objects.js';

const MOST_BLOBS_A_FETCH = 10_000;
const SHA1_DIGITS = 40;

/** The runner's variables that say how to reach the server. Git's others could point it at another repository. */
const ABOUT_THE_MACHINE = /^GIT_(?:SSL_|PROXY_SSL_|HTTP_|EXEC_PATH$|CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)$)/;

function environmentFor(folder: string): Environment {
  const inherited = Object.entries(process.env).map(([name, value]) => [
    name,
    name.startsWith('GIT_') && !ABOUT_THE_MACHINE.test(name) ? undefined : value,
  ]);
  const fixed = { GIT_DIR: folder, GIT_NO_LAZY_FETCH: '1', GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
  return { ...Object.fromEntries(inherited), ...fixed };
}

export class ScratchRepository {
  readonly git: Git;
  readonly objects: ObjectReader;
  private readonly remote: Remote;
  private readonly environment: Environment;
  private readonly fetchedBlobs = new Set<string>();

  private constructor(folder: string, remote: Remote) {
    this.remote = remote;
    this.environment = environmentFor(folder);
    this.git = new Git(folder, this.environment);
    this.objects = new ObjectReader(this.git, (oids) => this.fetchBlobs(oids));
  }

  /** Runs some work with a new repository under `parent`, and removes it afterwards. `commit` is any of the server's. */
  static async with<T>(
    parent: string,
    remote: Remote,
    commit: string,
    work: (scratch: ScratchRepository) => Promise<T>,
  ): Promise<T> {
    const folder = mkdtempSync(join(resolve(parent), 'writeset-git-'));
    const scratch = new ScratchRepository(folder, remote);
    try {
      // Git fetches only between repositories of one format, and its default differs by version and by config.
      const format = commit.length === SHA1_DIGITS ? 'sha1' : 'sha256';
      await scratch.git.run(['init', '-q', '--bare', '--template=', `--object-format=${format}`]);
      await scratch.git.run(['remote', 'add', 'origin', remote.url]);
      return await work(scratch);
    } finally {
      scratch.objects.close();
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      } catch {
        // The runner empties its temporary folder after the job, and the repository holds no secret.
      }
    }
  }

  /** Commits and their trees, by refspec or by id. */
  fetchCommits(wanted: readonly string[], depth: number): Promise<void> {
    return fetchInto(this.git.cwd, this.environment, this.remote, wanted, depth);
  }

  /** For commits that the server may have dropped, because no ref leads to them any more. */
  tryFetchCommits(commits: readonly string[], depth: number): Promise<boolean> {
    return this.fetchCommits(commits, depth).then(
      () => true,
      () => false,
    );
  }

  async fetchBlobs(oids: readonly string[]): Promise<void> {
    const missing = [...new Set(oids)].filter((oid) => !this.fetchedBlobs.has(oid));
    for (let at = 0; at < missing.length; at += MOST_BLOBS_A_FETCH) {
      const batch = missing.slice(at, at + MOST_BLOBS_A_FETCH);
      await fetchInto(this.git.cwd, this.environment, this.remote, batch);
      for (const oid of batch) this.fetchedBlobs.add(oid);
    }
  }

  /** Read from the commit itself, since Git hides the parents at the edge of a shallow fetch. */
  async parentsOf(commit: string): Promise<string[]> {
    const [header = ''] = (await this.git.text(['cat-file', 'commit', commit])).split('\n\n');
    return header.split('\n').flatMap((line) => /^parent (\S+)$/.exec(line)?.[1] ?? []);
  }
}
