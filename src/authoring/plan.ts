// The working tree as it would be after some edits. Nothing here writes.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bytesAt, type FileEdit, obstacleTo, refusal, sameBytes } from '../edit/file-edit.js';
import { refuseUnmarkedUtf16, rewritten } from '../edit/saved-text.js';
import { CommitTree } from '../git/commit-tree.js';
import { OverlayTree } from '../git/overlay-tree.js';
import type { Change } from '../git/tree.js';
import { FILE_MODE, subtree, type Tree, type TreeEntry } from '../git/tree.js';
import { diffWorktree } from '../git/worktree/changes.js';
import { readWorkingFile, statOf } from '../git/worktree/files.js';
import { diffIndex } from '../git/worktree/raw-diff.js';
import type { Snapshot } from '../judge/comparison.js';
import type { Finding } from '../judge/finding.js';
import { needsOfWholeTree } from '../judge/needs.js';
import { decodeText } from '../model/formats/encoding.js';
import { formatJson, isJsonObject, type JsonObject } from '../model/json-value.js';
import { LIMITS, tooLarge } from '../model/limits.js';
import { REGISTRY_PATH, TASK_BINDING_PATH } from '../model/paths.js';
import { describeFaults } from '../model/spec-files.js';
import { type HeadProject, readHeadProject } from '../read/head-project.js';
import { readListing } from '../read/listing.js';
import type { Checkout } from '../sources/local/clone.js';

/** What a planner has to say beside its edits. */
export interface PlanResult {
  /** What was done, a sentence each. */
  notes: string[];
  /** Files that hold the result already, and are staged with the edits. From the project root. */
  alsoStage?: readonly string[];
  /** Whether a new fault is what the user asked for. */
  intends?: (finding: Finding) => boolean;
}

/** A side is null where there is no file. */
interface PlannedFile {
  /** From the top of the repository. */
  path: string;
  before: Buffer | null;
  after: Buffer | null;
}

interface Start {
  base: CommitTree;
  changes: readonly Change[];
}

/** Paths are relative to `root`. */
export class ProjectPlan {
  readonly checkout: Checkout;
  readonly root: string;
  private readonly start: Start;
  private readonly planned: Map<string, PlannedFile>;
  private parsed: { edits: ReadonlyMap<string, PlannedFile>; head: HeadProject } | null = null;

  private constructor(
    checkout: Checkout,
    start: Start,
    root = checkout.root,
    planned = new Map<string, PlannedFile>(),
  ) {
    this.checkout = checkout;
    this.start = start;
    this.root = root;
    this.planned = planned;
  }

  static async of(checkout: Checkout, source: 'worktree' | 'index' = 'worktree'): Promise<ProjectPlan> {
    const { git, objects, head, emptyTree, root } = checkout;
    const base = new CommitTree(objects, head);
    const changes =
      source === 'index'
        ? (await diffIndex(git, head ?? emptyTree)).changes
        : await diffWorktree(git, head ?? emptyTree, base, root + TASK_BINDING_PATH);
    return new ProjectPlan(checkout, { base, changes });
  }

  /** The same plan, with paths from the top of the repository. */
  get fromTop(): ProjectPlan {
    return new ProjectPlan(this.checkout, this.start, '', this.planned);
  }

  get unedited(): ProjectPlan {
    return new ProjectPlan(this.checkout, this.start, this.root);
  }

  /** In the order to apply them: the registry names the documents, so it follows new ones and precedes deletions. */
  get edits(): FileEdit[] {
    const rank = ({ path, before, after }: PlannedFile): number =>
      after === null ? 3 : path === this.checkout.root + REGISTRY_PATH ? 2 : before ? 1 : 0;
    const edits = [...this.planned.values()].filter(({ before, after }) => !sameBytes(before, after));
    return edits
      .sort((a, b) => rank(a) - rank(b))
      .map(({ path, before, after }) => ({
        path,
        before: before && { bytes: before },
        after: after && { bytes: after },
      }));
  }

  /** The files under `root` that it creates or expects. */
  get createdPaths(): string[] {
    return [...this.planned.values()]
      .filter(({ path, before, after }) => after && (before === null || before === after) && path.startsWith(this.root))
      .map(({ path }) => path.slice(this.root.length));
  }

  get tree(): Tree {
    const { objects, top } = this.checkout;
    const planned = new Map(this.planned);
    const edited = [...planned.values()].map(({ path, after }) => ({
      path,
      before: null,
      after: after && { mode: FILE_MODE, oid: null },
    }));
    const changes = [...this.start.changes.filter(({ path }) => !planned.has(path)), ...edited];
    const overlay = new OverlayTree(objects, this.start.base, changes, (path, mostBytes) => {
      const bytes = planned.get(path)?.after;
      return bytes ? { bytes } : readWorkingFile(top, path, mostBytes);
    });
    return subtree(overlay, this.root);
  }

  /** Every file that Git tracks or would add, sorted. */
  async files(): Promise<Map<string, TreeEntry>> {
    return new Map([...(await this.tree.list(['']))].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  /** The spec files as planned so far. Only what was edited since the last call is parsed again. */
  async project(): Promise<HeadProject> {
    const earlier = this.parsed;
    const edits = new Map(this.planned);
    const changed = [...edits].filter(([path, edit]) => earlier?.edits.get(path) !== edit);
    if (earlier && changed.length === 0) return earlier.head;
    const paths = new Set(changed.map(([path]) => path.slice(this.root.length)));
    const reusable = earlier?.head.hasRegistry ? earlier.head : null;
    const head = await readHeadProject(this.tree, this.root, paths, reusable);
    if (head.faults.length > 0) throw refusal(`${describeFaults(head.faults, this.root)}. Correct that first.`);
    this.parsed = { edits, head };
    return head;
  }

  async snapshot(): Promise<Snapshot> {
    const { project, specs } = await this.project();
    return { project, specs, listing: await readListing(this.tree, needsOfWholeTree(project), []) };
  }

  /** Whether the disk has anything at this path but an empty folder, be it ignored. */
  holdsFiles(path: string): boolean {
    const stats = statOf(this.onDisk(path));
    return stats !== undefined && !(stats.isDirectory() && readdirSync(this.onDisk(path)).length === 0);
  }

  obstacleTo(path: string): string | null {
    return obstacleTo(this.checkout.top, this.root + path);
  }

  /** The working file comes before Git's copy, which may have other line endings. */
  async read(path: string): Promise<Buffer | null> {
    const planned = this.planned.get(this.root + path);
    if (planned) return planned.after;
    const stats = statOf(this.onDisk(path));
    const content = stats?.isFile()
      ? readWorkingFile(this.checkout.top, this.root + path, LIMITS.fileBytes)
      : (await this.tree.read([path], LIMITS.fileBytes)).get(path);
    if (content && !('bytes' in content)) throw refusal(`${this.root}${path} ${tooLarge(content.size)}.`);
    return content?.bytes ?? null;
  }

  async text(path: string): Promise<string> {
    const bytes = (await this.read(path)) ?? Buffer.alloc(0);
    refuseUnmarkedUtf16(this.root + path, bytes);
    return decodeText(bytes);
  }

  /** A spec file that `project` has already found readable. */
  async json(path: string): Promise<JsonObject> {
    const value: unknown = JSON.parse(await this.text(path));
    return isJsonObject(value) ? value : {};
  }

  /** The writer refuses the plan if a file turns out to be there. */
  create(path: string, content: string | JsonObject): void {
    const after = Buffer.from(typeof content === 'string' ? content : formatJson(content));
    const before = this.planned.get(this.root + path)?.before ?? null;
    this.planned.set(this.root + path, { path: this.root + path, before, after });
  }

  /** Counts on another step to create or remove a file, so that it gets an owner like any other. */
  expect(path: string, exists: boolean): void {
    const content = exists ? Buffer.alloc(0) : null;
    this.planned.set(this.root + path, { path: this.root + path, before: content, after: content });
  }

  async change(path: string, change: (bytes: Buffer) => Buffer | null): Promise<void> {
    const earlier = this.planned.get(this.root + path);
    const before = earlier ? earlier.before : bytesAt(this.onDisk(path));
    const bytes = earlier?.after ?? before ?? (await this.read(path));
    if (bytes === null) throw refusal(`${this.root}${path} is missing. Restore it first.`);
    refuseUnmarkedUtf16(this.root + path, bytes);
    const after = change(bytes);
    if (!sameBytes(bytes, after)) this.planned.set(this.root + path, { path: this.root + path, before, after });
  }

  changeText(path: string, change: (text: string) => string): Promise<void> {
    return this.change(path, (bytes) => rewritten(bytes, change(decodeText(bytes))));
  }

  private onDisk(path: string): string {
    return join(this.checkout.top, this.root + path);
  }
}
