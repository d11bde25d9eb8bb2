import { isSubmodule, type TreeEntry, unlessDirectory } from '../git/tree.js';
import { addTo, groupBy, lazy } from './collections.js';
import { canWeakenGate } from './gate-files.js';
import { moduleNamed } from './identity.js';
import type { Binding, Material, ModuleOutline, Outline } from './outline.js';
import { PathIndex } from './path-index.js';
import {
  covers,
  depthOf,
  foldPath,
  INSTALL_PATH,
  isDirectory,
  POLICY_PATH,
  REGISTRY_PATH,
  spellings,
  withoutSlash,
} from './paths.js';
import { matchesAny, matchesAnyFolded, type Policy, profileBinds, profileGenerates } from './policy.js';
import { namedPaths, twinsAmong } from './twins.js';

export interface Document {
  reading: string;
  /** One, unless CHK.owns.unique is broken. */
  owners: readonly ModuleOutline[];
}

/** What gives a path to a Module: one of its entries, or the policy's `loose`, which lists no path and so has no `at`. */
export type Holding = Omit<Binding, 'at'> & { at: Binding['at'] | null };

const METADATA_SUFFIX = '.json';

const coveringIn = (index: PathIndex<Binding>, path: string, isSubmodule: boolean): Binding[] =>
  isSubmodule ? [...index.covering(path), ...index.exactly(`${path}/`)] : index.covering(path);

/** Who owns and binds what in one tree. Paths are relative to the project root. */
export class Project {
  readonly outline: Outline;
  readonly policy: Policy;
  readonly glossary: string | null;
  readonly modules: ReadonlyMap<string, ModuleOutline>;
  readonly readings: readonly string[];
  readonly bindings: PathIndex<Binding>;
  /** The Module that the policy's `loose` names, if there is one. */
  readonly looseModule: string | null;
  private readonly owners = new Map<string, ModuleOutline[]>();
  /** Not on demand: a hook has time for it while Git reads the index, and needs it afterwards. */
  private readonly users = new Map<string, string[]>();
  private readonly material: PathIndex<Material>;
  private readonly installed: PathIndex<string>;

  constructor(outline: Outline) {
    this.outline = outline;
    this.policy = outline.policy;
    this.glossary = outline.glossary;
    const modules = new Map<string, ModuleOutline>();
    for (const module of outline.modules) {
      modules.set(module.id, module);
      for (const reading of module.documents) addTo(this.owners, reading, module);
      for (const target of module.uses) addTo(this.users, target, module.id);
    }
    this.modules = modules;
    this.looseModule = this.policy.loose === null ? null : moduleNamed(this.policy.loose, (id) => modules.has(id));
    this.readings = [...this.owners.keys()];
    this.bindings = new PathIndex(outline.bindings, ({ entry }) => entry);
    // Filed as directories, so that material is protected whether or not its target ends in a slash.
    this.material = new PathIndex(outline.material, ({ target }) => `${withoutSlash(target)}/`);
    this.installed = new PathIndex(outline.installed, (path) => path);
  }

  private readonly folded = lazy(() => new PathIndex(this.outline.bindings, ({ entry }) => foldPath(entry)));
  private readonly outputs = lazy(() => new PathIndex(this.outline.outputs, (path) => path));
  private readonly foldedOutputs = lazy(() => new PathIndex(this.outline.outputs, foldPath));
  private readonly named = lazy(() => namedPaths(this.outline, this.readings));
  private readonly bindingsByModule = lazy(() => groupBy(this.outline.bindings, ({ module }) => module));

  /** The document that a path is a member of. */
  documentAt(path: string): Document | null {
    const reading =
      this.owners.has(path) || !path.endsWith(METADATA_SUFFIX) ? path : path.slice(0, -METADATA_SUFFIX.length);
    const owners = this.owners.get(reading);
    return owners ? { reading, owners } : null;
  }

  /** The Modules that own the document of which a path is a member. */
  ownersAt(path: string): string[] {
    return this.documentAt(path)?.owners.map(({ id }) => id) ?? [];
  }

  isReading(path: string): boolean {
    return this.owners.has(path);
  }

  isMetadata(path: string): boolean {
    return path.endsWith(METADATA_SUFFIX) && this.owners.has(path.slice(0, -METADATA_SUFFIX.length));
  }

  /** Whether the spec files or the readings were read from this path. */
  isSpecFile(path: string): boolean {
    return [REGISTRY_PATH, POLICY_PATH, INSTALL_PATH, this.glossary].includes(path) || this.documentAt(path) !== null;
  }

  /** Whether an entry takes its paths away from the entries around it. */
  get carvesOut(): boolean {
    return this.policy.nested === 'innermost';
  }

  /** Leaves out the entries that give way to a deeper one among `covering`, which all cover one path. */
  private innermost(bindings: Binding[], covering: readonly Binding[] = bindings): Binding[] {
    if (!this.carvesOut || bindings.length < 2) return bindings;
    const deepest = covering.reduce((depth, { entry }) => Math.max(depth, depthOf(entry)), 0);
    return bindings.filter(({ entry }) => depthOf(entry) >= deepest);
  }

  /** Whether the policy's `loose` would claim a file, were no entry to bind it. */
  canBeLoose(path: string): boolean {
    return (
      this.looseModule !== null &&
      !path.includes('/') &&
      !canWeakenGate(path) &&
      !(this.isSpecFile(path) || this.isGenerated(path) || this.isInstalled(path) || this.externalAt(path))
    );
  }

  /** The claim of the policy's `loose` on a file, as a list of one or none. */
  looseHolding(path: string): Holding[] {
    const module = this.looseModule;
    return module !== null && this.canBeLoose(path) && this.bindings.exactly(path).length === 0
      ? [{ module, entry: path, file: POLICY_PATH, at: null }]
      : [];
  }

  /** The same for what a tree lists. A directory or a submodule is never loose. */
  looseAmong(listed: ReadonlyMap<string, TreeEntry>): Holding[] {
    return [...listed].flatMap(([path, entry]) =>
      unlessDirectory(entry) && !isSubmodule(entry) ? this.looseHolding(path) : [],
    );
  }

  /** What binds a path under the profile and the policy's `nested` and `loose`, whether or not it exists. */
  bindingsOf(path: string, isSubmodule = false): Holding[] {
    const covering = coveringIn(this.bindings, path, isSubmodule);
    if (covering.length === 0) return isSubmodule ? [] : this.looseHolding(path);
    return this.innermost(covering.filter(({ entry }) => profileBinds(this.policy.profile, entry, path)));
  }

  /** The entries that cover a path, whatever the profile or the letter case. Another spelling carves nothing out. */
  entriesCovering(path: string, isSubmodule = false): Binding[] {
    const covering = coveringIn(this.folded(), foldPath(path), isSubmodule);
    return this.innermost(covering, coveringIn(this.bindings, path, isSubmodule));
  }

  /** The entries that a new one would overlap, less those that a deeper entry has already carved it out of. */
  overlappedBy(entry: string): Binding[] {
    return this.innermost(this.bindings.overlapping(entry), this.bindings.covering(entry));
  }

  /** The entries that may bind the same files as this one, its equals included. */
  sharersOf(entry: string): Binding[] {
    const overlapping = this.bindings.overlapping(entry);
    return this.carvesOut ? overlapping.filter((other) => depthOf(other.entry) === depthOf(entry)) : overlapping;
  }

  /** The nearest entries that this one is carved out of. */
  entriesAround(entry: string): Binding[] {
    if (!this.carvesOut) return [];
    return this.innermost(this.bindings.covering(entry).filter((other) => depthOf(other.entry) < depthOf(entry)));
  }

  /** The outermost entries that Modules other than these have carved out of an entry. */
  carvedOutOf(entry: string, modules: readonly string[]): Binding[] {
    if (!this.carvesOut || !isDirectory(entry)) return [];
    const isOthers = ({ module }: Binding): boolean => !modules.includes(module);
    const isOutermost = (inner: Binding): boolean =>
      !this.bindings
        .covering(inner.entry)
        .some((outer) => isOthers(outer) && outer.entry.length > entry.length && outer.entry !== inner.entry);
    return this.bindings.below(entry).filter((inner) => isOthers(inner) && isOutermost(inner));
  }

  /** The other spellings that the spec files give a path. */
  twinsOf(path: string): string[] {
    return twinsAmong(this.named(), path);
  }

  entriesOf(module: string): readonly Binding[] {
    return this.bindingsByModule().get(module) ?? [];
  }

  usersOf(module: string): readonly string[] {
    return this.users.get(module) ?? [];
  }

  /** The inclusions that hold a path. A submodule is part of any material that lies inside it. */
  materialAt(path: string, isSubmodule = false): Material[] {
    return [...this.material.covering(`${path}/`), ...(isSubmodule ? this.material.below(path) : [])];
  }

  externalAt(path: string, isSubmodule = false): Material | undefined {
    return this.materialAt(path, isSubmodule).find(({ kind }) => kind === 'external');
  }

  externalOverlapping(entry: string): Material[] {
    return this.material.overlapping(entry).filter(({ kind }) => kind === 'external');
  }

  isInstalled(path: string): boolean {
    return this.installed.covering(path).length > 0;
  }

  /** The installed files that a directory entry binds. */
  installedUnder(entry: string): string[] {
    if (!isDirectory(entry)) return [];
    return this.installed
      .below(entry)
      .filter((path) => covers(entry, path) && profileBinds(this.policy.profile, entry, path));
  }

  isGenerated(path: string, isSubmodule = false): boolean {
    const { profile, generated } = this.policy;
    return spellings(path, isSubmodule).some(
      (spelling) =>
        profileGenerates(profile, spelling) ||
        matchesAny(generated, spelling) ||
        this.outputs().covering(spelling).length > 0,
    );
  }

  /** A directory is generated when any file in it would be, whatever its name. */
  isGeneratedEntry(entry: string): boolean {
    return this.isGenerated(isDirectory(entry) ? `${entry}\u0001` : entry);
  }

  /** Whether some spelling of the path, in any letter case or Unicode form, is generated. */
  hasGeneratedTwin(path: string): boolean {
    const folded = foldPath(path);
    return (
      profileGenerates(this.policy.profile, folded) ||
      matchesAnyFolded(this.policy.generated, path) ||
      this.foldedOutputs().covering(folded).length > 0
    );
  }

  matchesOpen(path: string, isSubmodule = false): boolean {
    return spellings(path, isSubmodule).some((spelling) => matchesAny(this.policy.open, spelling));
  }
}
