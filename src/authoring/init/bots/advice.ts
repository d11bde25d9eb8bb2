// Gives a new policy its `bots`, and tells the keeper of an older one what it lacks.
import { setJson } from '../../../edit/json.js';
import { unique } from '../../../model/collections.js';
import { literalGlob } from '../../../model/formats/globs.js';
import { POLICY_PATH } from '../../../model/paths.js';
import type { Project } from '../../../model/project.js';
import { listed } from '../../../model/words.js';
import type { ProjectPlan } from '../../plan.js';
import type { Bot } from './bot.js';
import { type NeededEntry, neededEntries } from './entries.js';
import { RepositoryView } from './repository-view.js';

const guessNote = ({ tool, author }: Bot): string =>
  `no recent release was made by a bot, so ${tool} is taken to be ${author}. If another login opens its pull requests, make that the entry's "author"`;

function writtenNote({ bot, entry }: NeededEntry): string[] {
  if (!entry) return [];
  const where = entry.branch ? ` (${bot.tool}, on ${entry.branch})` : '';
  return [`${entry.author}${where} may write these undeclared: ${listed(entry.paths, 5)}`];
}

const PASTE = 'Add to "bots":';

/** Whether these notes ask for an entry to be pasted. */
export const asksForEntry = (notes: readonly string[]): boolean => notes.some((note) => note.includes(PASTE));

const lackingNote = (policy: string, { bot, entry }: NeededEntry): string[] =>
  entry ? [`${bot.tool} needs an entry that ${policy} lacks. ${PASTE} ${JSON.stringify(entry)}`] : [];

/** An entry of `bots` stands in for a declaration, and not for an owner. */
function unownedNote(project: Project, { bot, files }: NeededEntry): string[] {
  const blocked = files.filter(
    (path) => !project.matchesOpen(path) && (project.isGenerated(path) || project.bindingsOf(path).length === 0),
  );
  const remedy =
    project.policy.profile === 'concorde'
      ? 'Give those that are not generated a Module with `writeset bind`, which Concorde requires, and list the others under "open"'
      : 'List them under "open", or give those that are not generated a Module with `writeset bind`';
  return blocked.length > 0
    ? [`${bot.tool} is blocked on files that are generated or have no Module: ${listed(blocked, 5)}. ${remedy}`]
    : [];
}

/** No Module can bind a file that is yet to be made, so a new project's policy opens those that would have none. */
async function openComingFiles(plan: ProjectPlan, needed: readonly NeededEntry[]): Promise<string[]> {
  const [{ project }, existing] = [await plan.project(), await plan.files()];
  const coming = unique(needed.flatMap(({ files }) => files)).filter(
    (path) => !existing.has(path) && !project.matchesOpen(path) && project.bindingsOf(path).length === 0,
  );
  if (coming.length === 0) return [];
  const open = [...project.policy.open.map(({ glob }) => glob), ...coming.map(literalGlob)];
  await plan.changeText(POLICY_PATH, (text) => setJson(text, ['open'], open));
  return [`these are open, since a bot may create them where no Module binds: ${listed(coming, 5)}`];
}

/** Returns the notes. It edits only a policy that this run creates. */
export async function adviseOnBots(
  plan: ProjectPlan,
  { isNewPolicy, isNew }: { isNewPolicy: boolean; isNew: boolean },
): Promise<string[]> {
  const { checkout, fromTop, root } = plan;
  const { git, head } = checkout;
  const repository = new RepositoryView({ git, head, root, tree: fromTop.tree, entries: await fromTop.files() });
  const needed = await neededEntries(repository, (await plan.project()).project.policy);
  const opened = isNew && isNewPolicy ? await openComingFiles(plan, needed) : [];
  const { project } = await plan.project();
  const entries = needed.flatMap(({ entry }) => entry ?? []);
  if (isNewPolicy && entries.length > 0) await plan.changeText(POLICY_PATH, (text) => setJson(text, ['bots'], entries));
  const notes = needed.flatMap((one) => [
    ...(isNewPolicy ? writtenNote(one) : lackingNote(root + POLICY_PATH, one)),
    ...(one.entry && one.bot.isAuthorGuessed ? [guessNote(one.bot)] : []),
    ...unownedNote(project, one),
  ]);
  return unique([...notes, ...opened, ...repository.notes]);
}
