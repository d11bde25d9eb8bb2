// Whether the folder of a Module's documents takes the new name too. A rename writes no code, so it does only if
// nothing but the specs depends on where it is.
import { isRegularFile } from '../../git/tree.js';
import { filesHolding } from '../../git/worktree/search.js';
import { unique } from '../../model/collections.js';
import { CodeOwners } from '../../model/formats/codeowners.js';
import { decodeText } from '../../model/formats/encoding.js';
import { shortName } from '../../model/identity.js';
import { sameJson } from '../../model/json-value.js';
import { LIMITS } from '../../model/limits.js';
import { baseNameOf, folderOf } from '../../model/naming.js';
import type { ModuleOutline } from '../../model/outline.js';
import { REGISTRY_PATH, withoutSlash } from '../../model/paths.js';
import { listed } from '../../model/words.js';
import { readCodeOwnersFile } from '../init/code-owners.js';
import { freeFolders } from '../modules.js';
import type { ProjectPlan } from '../plan.js';
import { type FolderMove, withMovedPaths } from './references.js';

/** The files that a rename does not rewrite, among some paths from the top of the repository. */
async function beyondSpecs(plan: ProjectPlan, paths: readonly string[]): Promise<string[]> {
  const { project } = await plan.project();
  const isCarried = (path: string): boolean =>
    path === REGISTRY_PATH || path === project.glossary || project.documentAt(path) !== null;
  return paths.filter((path) => !path.startsWith(plan.root) || !isCarried(path.slice(plan.root.length)));
}

async function filesNaming(plan: ProjectPlan, move: FolderMove): Promise<string[]> {
  const { git } = plan.checkout;
  const path = withoutSlash(move.from);
  const [name, parent] = [baseNameOf(path), folderOf(path)];
  // A relative path from outside the folder above has to name that one too.
  const found = [await filesHolding(git, `${baseNameOf(parent)}/${name}`), await filesHolding(git, name, parent)];
  const contents = await plan.fromTop.tree.read(await beyondSpecs(plan, unique(found.flat())), LIMITS.fileBytes);
  return [...contents].flatMap(([file, content]) => {
    const text = 'bytes' in content ? decodeText(content.bytes) : '';
    return withMovedPaths(text, file, move) !== text || text.includes(`/${move.from}`) ? file : [];
  });
}

async function whyStuck(plan: ProjectPlan, move: FolderMove): Promise<string | null> {
  const { project } = await plan.project();
  const inside = [...(await plan.tree.list([withoutSlash(move.from.slice(plan.root.length))]))];
  const others = inside.filter(([path, entry]) => !project.documentAt(path) || !isRegularFile(entry));
  if (others.length > 0)
    return `it also holds ${listed(
      others.map(([path]) => plan.root + path),
      3,
    )}`;
  if (inside.some(([path]) => !plan.holdsFiles(path))) return 'the sparse checkout leaves it out';
  const naming = await filesNaming(plan, move);
  if (naming.length > 0) return `it is named in ${listed(naming, 3)}`;
  const codeOwners = new CodeOwners((await readCodeOwnersFile(plan)).rules);
  const keepsOwners = (file: string): boolean =>
    sameJson(codeOwners.ownersOf(file), codeOwners.ownersOf(move.to + file.slice(move.from.length)));
  return [...move.files].every(keepsOwners) ? null : `CODEOWNERS gives ${move.to} other owners`;
}

export async function folderMoveFor(
  plan: ProjectPlan,
  { id, mainDocument }: ModuleOutline,
  name: string,
): Promise<{ folder: FolderMove | null; notes: string[] }> {
  const { root } = plan;
  const folder = withoutSlash(folderOf(mainDocument));
  const [base, home] = [baseNameOf(folder), folderOf(folder)];
  // A folder gets a suffix where its Module's name was taken.
  const isNamesake = [base, base.replace(/-module(?:-\d+)?$/, '')].includes(shortName(id));
  if (!isNamesake || home === '' || base === name) return { folder: null, notes: [] };
  const [free = ''] = await freeFolders(plan, [[home + name, `${home}${name}-module`]]);
  const files = new Set([...(await plan.tree.list([folder])).keys()].map((path) => root + path));
  const move = { from: `${root}${folder}/`, to: root + free, files, root };
  const obstacle = await whyStuck(plan, move);
  return obstacle === null
    ? { folder: move, notes: [`its documents have moved from ${move.from} to ${move.to}`] }
    : { folder: null, notes: [`its documents stay in ${move.from}, since ${obstacle}`] };
}
