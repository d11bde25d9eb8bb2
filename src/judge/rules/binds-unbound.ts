import { CONTROL_FOLDER } from '../../model/paths.js';
import { profileExcuses } from '../../model/profile.js';
import type { Project } from '../../model/project.js';
import { isSubmodule } from '../comparison.js';
import { redraw, type StructureRule } from '../rule.js';
import { ownerRemedies } from '../unowned.js';

const ALL_AT_ONCE = redraw(
  'let `writeset init --update` give every such file an owner, or add it to the policy\'s "open" or "generated"',
);

export const isAccountedFor = (project: Project, path: string): boolean =>
  project.bindingsOf(path).length > 0 ||
  project.isSpecFile(path) ||
  path.startsWith(CONTROL_FOLDER) ||
  project.isGenerated(path) ||
  project.externalAt(path) !== undefined ||
  project.matchesOpen(path) ||
  profileExcuses(project.policy.profile, path);

export const bindsUnbound: StructureRule = {
  id: 'CHK.binds.unbound',
  severity: 'error',
  when: 'A file has no Module, and is not the glossary, under `.concorde/`, generated, external, open or a submodule. The `concorde` profile also excuses top-level `build/` and `dist/`, and any `node_modules` or `__pycache__`.',
  why: 'Nobody can change a file that has no owner, and nobody is asked to review it.',
  fix: "Run `writeset bind MODULE PATH`, `writeset new module NAME DIR`, `writeset new document MODULE PATH` or `writeset init --update`. Or add the path to the policy's `open` or `generated`.",
  reads: ['listing'],
  inspect({ project, listing }) {
    const remediesFor = ownerRemedies(project);
    return [...listing.files]
      .filter(([path, version]) => !isSubmodule(version) && !isAccountedFor(project, path))
      .map(([path]) => ({
        place: { path },
        subject: path,
        isCause: true,
        message: 'belongs to no Module',
        remedies: [...remediesFor(path), ALL_AT_ONCE],
      }));
  },
};
