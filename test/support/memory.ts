// A change held in memory, judged by the source in process: no Git, no disk and no bundle.
import { createHash } from 'node:crypto';
import { checkChange } from '../../src/check/check-change.js';
import { validationReport } from '../../src/check/validate.js';
import { parseBody } from '../../src/declaration/parse.js';
import { DIRECTORY_MODE, FILE_MODE, isRegularFile, parentOf } from '../../src/git/tree.js';
import { LazyMap } from '../../src/model/lazy-map.js';
import { readCodeOwners } from '../../src/read/code-owners.js';
import { CommitProject } from '../../src/read/commit-project.js';
import { readComparison } from '../../src/read/comparison.js';
import { PULL_REQUEST_CONTEXT } from '../../src/report/fixes/context.js';
import { Files } from './files.js';
import { writeSample } from './sample-files.js';
import { reportOrFailure } from './verdicts.js';

export const FIX_CONTEXT = { ...PULL_REQUEST_CONTEXT, surface: 'worktree', restoreFrom: 'BASE', branch: 'f' };

function fileOf(content, mode = FILE_MODE) {
  const bytes = Buffer.from(content);
  return {
    bytes,
    entry: { mode, oid: createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex') },
  };
}

const isWithin = (path, folder) => folder === '' || path === folder || path.startsWith(`${folder}/`);

/** The product's `Tree` over a Map from paths to files. */
export class MemoryTree {
  #files;
  #directories = new Set();

  constructor(files) {
    this.#files = new Map(files);
    for (const path of files.keys())
      for (const { index } of path.matchAll(/\//g)) this.#directories.add(path.slice(0, index));
  }

  async find(paths) {
    const entryOf = (path) =>
      this.#directories.has(path) ? { mode: DIRECTORY_MODE, oid: null } : this.#files.get(path)?.entry;
    return new Map(paths.filter(entryOf).map((path) => [path, entryOf(path)]));
  }

  async list(paths) {
    const wanted = [...this.#files].filter(([path]) => paths.some((folder) => isWithin(path, folder)));
    return new Map(wanted.map(([path, { entry }]) => [path, entry]));
  }

  async listLevel(directories) {
    const paths = [...this.#directories, ...this.#files.keys()];
    return this.find(paths.filter((path) => directories.includes(parentOf(path))));
  }

  async read(paths, mostBytes) {
    const contentOf = ({ bytes }) => (bytes.length > mostBytes ? { size: bytes.length } : { bytes });
    const regular = paths.filter((path) => isRegularFile(this.#files.get(path)?.entry));
    return new Map(regular.map((path) => [path, contentOf(this.#files.get(path))]));
  }
}

function changesBetween(base, head) {
  return [...new Set([...base.keys(), ...head.keys()])]
    .sort()
    .map((path) => ({ path, before: base.get(path)?.entry ?? null, after: head.get(path)?.entry ?? null }))
    .filter(({ before, after }) => before?.oid !== after?.oid || before?.mode !== after?.mode);
}

/** The project as the cache hands it back. `spoil` may change the stored text of each of its maps. */
function asCached(project, spoil) {
  const stored = (map) => LazyMap.fromText(spoil(map.toText()));
  return {
    project: project.project,
    async specFiles() {
      const { metadata, glossary, ...rest } = await project.specFiles();
      return {
        ...rest,
        metadata: stored(metadata),
        glossary: glossary && { ...glossary, entries: stored(glossary.entries) },
      };
    },
    readings: async (outline) => stored(await project.readings(outline)),
  };
}

/** A base and a head, with the edits of `Repo`. Every edit goes to the head. */
export class MemoryRepo extends Files {
  base = new Map();
  head = new Map();
  #throughCache = (project) => project;

  /** From the texts of each side, by path. */
  static of(base, head = base) {
    const filesOf = (texts) => new Map([...texts].map(([path, text]) => [path, fileOf(text)]));
    return Object.assign(new MemoryRepo(), { base: filesOf(base), head: filesOf(head) });
  }

  /** From now on, the base comes from the cache. */
  cached(spoil = (text) => text) {
    this.#throughCache = (project) => asCached(project, spoil);
    return this;
  }

  exists(path) {
    return [...this.head.keys()].some((file) => isWithin(file, path));
  }

  read(path) {
    if (!this.head.has(path)) throw new Error(`there is no file ${path}`);
    return this.head.get(path).bytes.toString();
  }

  /** `mode` is Git's, for an executable, a symlink or a submodule. */
  write(path, content = `${path}\n`, mode = FILE_MODE) {
    this.head.set(path, fileOf(content, mode));
  }

  touch(...paths) {
    for (const path of paths) this.write(path, `${this.read(path)}one more line\n`, this.head.get(path).entry.mode);
  }

  remove(...paths) {
    for (const path of paths) {
      if (!this.exists(path)) throw new Error(`there is no ${path}`);
      for (const file of this.head.keys()) if (isWithin(file, path)) this.head.delete(file);
    }
  }

  /** Makes everything written so far, and what `change` does, part of the base. */
  inBase(change = () => {}) {
    change();
    this.base = new Map(this.head);
  }

  /** Drops the change. */
  reset() {
    this.head = new Map(this.base);
  }

  /** The change as a `ChangeSource`. `declaration` is its lines, as in 'Modules: a, b', or its fields. */
  source(declaration) {
    const fields = typeof declaration === 'string' ? parseBody(declaration) : declaration;
    const head = Object.assign(new MemoryTree(this.head), { changes: changesBetween(this.base, this.head) });
    const base = new MemoryTree(this.base);
    const trees = {
      root: '',
      baseCommit: 'b'.repeat(40),
      headCommit: null,
      base,
      baseProject: this.#throughCache(new CommitProject(base)),
      head: Promise.resolve(head),
    };
    return {
      trees: async () => trees,
      declaration: async () => (fields ? { source: 'flags', fields, origins: {} } : null),
      agentSign: null,
      fixContext: async () => FIX_CONTEXT,
    };
  }

  /** The JSON report, also of a failure. `options` are those of `checkChange`. */
  check(declaration, options) {
    return reportOrFailure(checkChange(this.source(declaration), options).then((verdict) => verdict.report()));
  }

  /** The report on the change as a pull request, whose last commit these people have approved. */
  async checkPull(declaration, { author = 'ann', headBranch = 'f', approvedBy = [] } = {}) {
    const source = this.source(declaration);
    const approvals = {
      reviews: approvedBy.map((login) => ({ login, state: 'approved', commit: null, time: 0 })),
      reviewed: new Map(approvedBy.map((login) => [login, { kind: 'present' }])),
      memberships: new Map(),
    };
    const codeOwners = await readCodeOwners((await source.trees()).base);
    const pullRequest = async () => ({ author, headBranch, isFork: false, codeOwners, approvals });
    return (await checkChange({ ...source, pullRequest })).report();
  }

  /** Every structure finding of a head that can be read. */
  async validate() {
    const trees = await this.source().trees();
    const { situation, head } = await readComparison(trees, 'everything');
    if (situation.kind === 'unreadable') throw new Error('the head cannot be read');
    return validationReport({ trees, head, unreadable: [] }, FIX_CONTEXT);
  }
}

/** The sample project as the base, with no change yet. */
export function sampleInMemory() {
  const repo = new MemoryRepo();
  repo.inBase(() => writeSample(repo));
  return repo;
}
