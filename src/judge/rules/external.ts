// Material that a Module reads and nobody may write.
import { shortName } from '../../model/identity.js';
import { PathIndex } from '../../model/path-index.js';
import { isDirectory, membersOf, withoutSlash } from '../../model/paths.js';
import { kindAt, type Listing } from '../comparison.js';
import { edit } from '../finding.js';
import { pathsDeciding } from '../needs.js';
import { materialPlace } from '../places.js';
import type { StructureRule } from '../rule.js';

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
