// Files that a Module includes to read: external material, which nobody may write, and others' bound code.

import { groupBy, unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import type { Material } from '../../model/outline.js';
import { PathIndex } from '../../model/path-index.js';
import { isDirectory, membersOf, withoutSlash } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import { names } from '../../model/words.js';
import { kindAt, type Listing } from '../comparison.js';
import { edit } from '../finding.js';
import { pathsDeciding } from '../needs.js';
import { materialPlace } from '../places.js';
import type { StructureRule } from '../rule.js';
import { mustJoin } from './joining.js';

function exists(listing: Listing, target: string): boolean {
  const kind = kindAt(listing, withoutSlash(target));
  return (
    kind === 'directory' ||
    (kind === 'file' && !isDirectory(target)) ||
    pathsDeciding(target).some((path) => kindAt(listing, path) === 'submodule')
  );
}

export const externalExists: StructureRule = {
  id: 'CHK.external.exists',
  kind: 'structure',
  severity: 'error',
  when: 'External material is neither tracked nor inside a submodule.',
  why: 'External material is pinned: what a Module reads must be in the repository.',
  fix: 'Commit the material or add it as a submodule, or remove the inclusion.',
  reads: ['listing'],
  inspect: ({ project, listing }) =>
    project.outline.material
      .filter(({ kind, target }) => kind === 'external' && listing.targets.has(target) && !exists(listing, target))
      .map((material) => ({
        place: materialPlace(material),
        subject: material.target,
        modules: [material.module],
        message: `${shortName(material.module)} includes ${material.target}, which is neither tracked nor inside a submodule`,
        remedies: [edit('commit the material, or remove the inclusion')],
      })),
};

export const externalNoOverlap: StructureRule = {
  id: 'CHK.external.no-overlap',
  kind: 'structure',
  severity: 'error',
  when: 'External material overlaps an entry or a document.',
  why: "Nobody may write external material, so it cannot also be a Module's own.",
  fix: "Narrow the entry or the inclusion. To read another Module's code, use a `bound` inclusion.",
  reads: [],
  inspect({ project }) {
    const external = project.outline.material.filter(({ kind }) => kind === 'external');
    const members = new PathIndex(external.length > 0 ? project.readings.flatMap(membersOf) : [], (path) => path);
    return external.flatMap((material) => {
      const [binding] = project.bindings.overlapping(material.target);
      const overlapped = binding
        ? `the entry ${binding.entry} of ${shortName(binding.module)}`
        : members.overlapping(material.target)[0];
      if (overlapped === undefined) return [];
      return {
        place: materialPlace(material),
        subject: material.target,
        modules: [material.module],
        message: `${shortName(material.module)} includes ${material.target} as external material, and it overlaps ${overlapped}`,
        remedies: [edit('narrow one of the two, or include the code as "bound"')],
      };
    });
  },
};

/** The Modules that have an entry at or around a path. */
export const bindersAround = (project: Project, path: string): string[] =>
  unique(
    [
      ...project.bindings.covering(path),
      ...project.bindings.exactly(withoutSlash(path)),
      ...project.looseHolding(path),
    ].map(({ module }) => module),
  );

interface BoundFault {
  kind: 'spelling' | 'reach';
  cause: string;
  remedy: string;
}

function spellingFault(listing: Listing, target: string): BoundFault | null {
  if (!listing.targets.has(target)) return null;
  const kind = kindAt(listing, withoutSlash(target));
  if (exists(listing, target) && (kind !== 'directory' || isDirectory(target))) return null;
  if (kind === 'absent')
    return {
      kind: 'spelling',
      cause: 'does not exist',
      remedy: 'keep the path, or correct or remove the inclusion in the same change',
    };
  return {
    kind: 'spelling',
    cause: `is a ${kind}`,
    remedy: `${kind === 'file' ? 'remove its' : 'end it with a'} slash`,
  };
}

/** Whether a `bound` path lies in an entry of its Module, or of one that it uses directly. */
export function isWithinReach(project: Project, { module, target }: Material): boolean {
  const reached = [module, ...(project.modules.get(module)?.uses ?? [])];
  return bindersAround(project, target).some((binder) => reached.includes(binder));
}

function reachFault(project: Project, material: Material): BoundFault | null {
  if (isWithinReach(project, material)) return null;
  const { module, target } = material;
  const binders = bindersAround(project, target);
  const [name, nearest] = [shortName(module), binders.at(-1)];
  return nearest === undefined
    ? { kind: 'reach', cause: 'lies in no entry', remedy: 'name a path inside an entry, or remove the inclusion' }
    : {
        kind: 'reach',
        cause: `belongs to ${names(binders)}, and ${name} does not use ${binders.length > 1 ? 'them' : 'it'}`,
        remedy: `run \`writeset uses ${name} ${shortName(nearest)}\`, or remove the inclusion`,
      };
}

export const includesBound: StructureRule = {
  id: 'CHK.includes.bound',
  kind: 'structure',
  severity: 'error',
  when: 'A `bound` inclusion names a path that does not exist as it is spelled, or that lies in no entry of the Module or of one that it uses directly.',
  why: 'Code cannot vanish or change hands while a Module is told to read it: that Module must join the change.',
  fix: 'Keep the path, or correct or remove the inclusion in the same change and declare its Module. A directory ends in `/`.',
  reads: ['listing'],
  inspect({ project, listing }) {
    const broken = project.outline.material.flatMap((material) => {
      const faults =
        material.kind === 'bound'
          ? [spellingFault(listing, material.target), reachFault(project, material)].flatMap((fault) => fault ?? [])
          : [];
      const [fault] = faults;
      return fault ? { material, module: material.module, fault, kinds: faults.map(({ kind }) => kind) } : [];
    });
    return [...groupBy(broken, ({ material }) => material.target)].flatMap(([target, group]) => {
      const joining = mustJoin(group);
      return group.map(({ material, module, fault, kinds }) => ({
        place: materialPlace(material),
        subject: target,
        faults: kinds,
        ...joining,
        message: `${shortName(module)} includes ${target} as bound code, which ${fault.cause}`,
        remedies: [edit(fault.remedy)],
      }));
    });
  },
};
