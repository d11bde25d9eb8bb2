// The whole repository, as the bots see it: their paths start at its top, wherever the project lies.
import picomatch from 'picomatch';
import { type ManifestText, parseManifest } from '../../../dependencies/manifest.js';
import { type AuthoredCommit, alteredFiles, recentCommits } from '../../../git/authors.js';
import type { Git } from '../../../git/git.js';
import { isRegularFile, isSubmodule, type Tree, type TreeEntry } from '../../../git/tree.js';
import { lazy, unique } from '../../../model/collections.js';
import { decodeText } from '../../../model/formats/encoding.js';
import { permittingGlob } from '../../../model/formats/globs.js';
import { LIMITS } from '../../../model/limits.js';
import { botLoginOf } from '../../../model/people.js';
import { matchesAny } from '../../../model/policy.js';

const MOST_COMMITS = 5000;
const MOST_DIFFS = 100;
const MOST_SEARCHED_BYTES = 1024 * 1024;

export interface BotCommit {
  login: string;
  /** The files that it edits or deletes. */
  altered: string[];
}

export interface RepositoryState {
  git: Git;
  head: string | null;
  tree: Tree;
  entries: ReadonlyMap<string, TreeEntry>;
  /** The project's folder. */
  root: string;
}

export class RepositoryView {
  /** What the user should know of a configuration that was read only in part. */
  readonly notes: string[] = [];
  readonly files: readonly string[];
  readonly root: string;
  private readonly state: RepositoryState;
  private readonly history: () => Promise<AuthoredCommit[]>;

  constructor(state: RepositoryState) {
    const { git, head, entries, root } = state;
    this.state = state;
    this.files = [...entries.keys()];
    this.root = root;
    this.history = lazy(async () => (head === null ? [] : recentCommits(git, head, MOST_COMMITS)));
  }

  get submodules(): string[] {
    return this.files.filter((path) => isSubmodule(this.state.entries.get(path)));
  }

  firstOf(paths: readonly string[]): string | undefined {
    return paths.find((path) => this.state.entries.has(path));
  }

  /** As the policy would match it. Its plain ends rule out most files cheaply. */
  matching(glob: string, files = this.files): string[] {
    const compiled = [permittingGlob(glob)];
    const [start, end] = [picomatch.scan(glob).base, /[\w.-]*$/.exec(glob)?.[0] ?? ''];
    return files.filter((path) => path.startsWith(start) && path.endsWith(end) && matchesAny(compiled, path));
  }

  /** The texts of some files, but for links and very large ones. */
  async texts(paths: readonly string[]): Promise<[path: string, text: string][]> {
    const regular = unique(paths).filter((path) => isRegularFile(this.state.entries.get(path)));
    const contents = await this.state.tree.read(regular, MOST_SEARCHED_BYTES);
    return regular.flatMap((path) => {
      const content = contents.get(path);
      return content && 'bytes' in content ? [[path, decodeText(content.bytes)]] : [];
    });
  }

  async containing(paths: readonly string[], pattern: RegExp): Promise<string[]> {
    return (await this.texts(paths)).filter(([, text]) => pattern.test(text)).map(([path]) => path);
  }

  /** Null if there is no such file. Throws a `ManifestFault`. */
  async parse<T>(path: string, parser: (source: ManifestText) => T): Promise<T | null> {
    if (!this.state.entries.has(path)) return null;
    const content = (await this.state.tree.read([path], LIMITS.fileBytes)).get(path);
    return content ? parseManifest(path, content, parser) : null;
  }

  /** The latest commits by bots that a test selects, newest first. */
  async botCommits(isWanted: (login: string, subject: string) => boolean): Promise<BotCommit[]> {
    const wanted = (await this.history())
      .flatMap((commit) => {
        const login = botLoginOf(commit);
        return login !== undefined && isWanted(login, commit.subject) ? [{ id: commit.commit, login }] : [];
      })
      .slice(0, MOST_DIFFS);
    const ids = wanted.map(({ id }) => id);
    const altered = await alteredFiles(this.state.git, ids);
    return wanted.map(({ id, login }) => ({ login, altered: altered.get(id) ?? [] }));
  }
}
