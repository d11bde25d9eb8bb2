// Gives a new policy its `bots`, and tells the keeper of an older one what it lacks.
import { setJson } from '../../../edit/json.js';
import { unique } from '../../../model/collections.js';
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

const lackingNote = (policy: string, { bot, entry }: NeededEntry): string[] =>
  entry ? [`${bot.tool} needs an entry that ${policy} lacks. Add to "bots": ${JSON.stringify(entry)}`] : [];

/** An entry of `bots` stands in for a declaration, and not for an owner. */
function unownedNote(project: Project, { bot, files }: NeededEntry): string[] {
  const blocked = files.filter(
    (path) => !project.matchesOpen(path) && (project.isGenerated(path) || project.bindingsOf(path).length === 0),
  );
  const remedy = 'List them under "open", or give those that are not generated a Module with `writeset bind`';
  return blocked.length > 0
    ? [`${bot.tool} is blocked on files that are generated or have no Module: ${listed(blocked, 5)}. ${remedy}`]
    : [];
}

/** Returns the notes. It edits only a policy that this run creates. */
export async function adviseOnBots(plan: ProjectPlan, isNewPolicy: boolean): Promise<string[]> {
  const { checkout, fromTop, root } = plan;
  const { git, head } = checkout;
  const repository = new RepositoryView({ git, head, root, tree: fromTop.tree, entries: await fromTop.files() });
  const { project } = await plan.project();
  const needed = await neededEntries(repository, project.policy);
  const entries = needed.flatMap(({ entry }) => entry ?? []);
  if (isNewPolicy && entries.length > 0) await plan.changeText(POLICY_PATH, (text) => setJson(text, ['bots'], entries));
  const notes = needed.flatMap((one) => [
    ...(isNewPolicy ? writtenNote(one) : lackingNote(root + POLICY_PATH, one)),
    ...(one.entry && one.bot.isAuthorGuessed ? [guessNote(one.bot)] : []),
    ...unownedNote(project, one),
  ]);
  return unique([...notes, ...repository.notes]);
}
