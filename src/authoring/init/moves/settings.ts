// What the policy and CODEOWNERS say of a directory holds for it after a move.
import { setJson } from '../../../edit/json.js';
import { updateJson } from '../../../edit/json-update.js';
import { unique } from '../../../model/collections.js';
import { CodeOwners, type CodeOwnersRule } from '../../../model/formats/codeowners.js';
import { objectOrEmpty } from '../../../model/formats/protocol-file.js';
import { shortName } from '../../../model/identity.js';
import { sameJson } from '../../../model/json-value.js';
import { baseNameOf } from '../../../model/naming.js';
import { POLICY_PATH } from '../../../model/paths.js';
import { type Glob, matchesAny, modulePolicy, type Policy } from '../../../model/policy.js';
import { listed } from '../../../model/words.js';
import { withLists } from '../../json-transforms.js';
import type { ProjectPlan } from '../../plan.js';
import { readCodeOwnersFile, readCodeOwnersIn } from '../code-owners.js';
import { changePolicy } from '../policy.js';
import type { MovedPaths } from './moved-paths.js';

const globsByKey = ({ open, generated, impact, bots }: Policy): Map<string, Glob[]> =>
  new Map([
    ['open', open],
    ['generated', generated],
    ['impact', [...impact.quiet, ...impact.global]],
    ['bots', bots.flatMap(({ paths }) => paths)],
  ]);

/** Each file that moved, before and after. */
const movedFiles = (paths: MovedPaths): { from: string; to: string }[] =>
  unique(paths.moves.flatMap(({ departure }) => [...departure.files.keys()])).flatMap((from) => {
    const to = paths.of(from);
    return to === null ? [] : { from, to };
  });

function movedPolicy(json: unknown, paths: MovedPaths): unknown {
  const globs = (glob: unknown): string[] => paths.globsFor(String(glob));
  const bot = (entry: unknown): unknown[] => [withLists(entry, { paths: globs })];
  const policy = objectOrEmpty(withLists(json, { open: globs, generated: globs, bots: bot }));
  return {
    ...policy,
    ...('impact' in policy && { impact: withLists(policy.impact, { quiet: globs, global: globs }) }),
  };
}

/** A glob that reached a directory by a wildcard cannot be rewritten without a guess, so it gets a note. */
export async function carryGlobs(plan: ProjectPlan, paths: MovedPaths): Promise<string[]> {
  if ((await plan.read(POLICY_PATH)) === null) return [];
  const before = globsByKey((await plan.project()).project.policy);
  await plan.changeText(POLICY_PATH, (text) => updateJson(text, (json) => movedPolicy(json, paths)));
  const after = globsByKey((await plan.project()).project.policy);
  const files = movedFiles(paths);
  return [...before].flatMap(([key, globs]) =>
    globs.flatMap((glob) => {
      const [moved] = paths.globsFor(glob.glob);
      if (moved !== glob.glob) return `the policy's "${key}" now has ${moved} for ${glob.glob}`;
      const lost = files.find(({ from, to }) => matchesAny([glob], from) && !matchesAny(after.get(key) ?? [], to));
      return lost ? `${glob.glob} in the policy's "${key}" matched ${lost.from}, and does not match ${lost.to}` : [];
    }),
  );
}

const applies = (rule: CodeOwnersRule, path: string): boolean => new CodeOwners([rule]).ownersOf(path).length > 0;

/**
 * CODEOWNERS is part of the gate, so an update does not write it. Until someone gives the new directory a line there,
 * the policy names those who reviewed the old one.
 */
export async function keepReviewers(plan: ProjectPlan, paths: MovedPaths): Promise<string[]> {
  const { project } = await plan.project();
  const { root } = plan;
  const { rules } = await readCodeOwnersFile(plan);
  const now = new CodeOwners(rules);
  const files = movedFiles(paths);
  const notes: string[] = [];
  for (const id of project.modules.keys()) {
    const entries = project.entriesOf(id).map(({ entry }) => entry);
    const past = entries.map((entry) => paths.moveOf(entry)?.departure).find(Boolean)?.past;
    if (past === undefined || modulePolicy(project.policy, id)?.reviewers) continue;
    const then = past ? new CodeOwners((await readCodeOwnersIn(past.top)).rules) : now;
    const moved = entries.map((entry) => paths.of(entry) ?? entry);
    const ownersIn = (codeOwners: CodeOwners, some: readonly string[]): string[] =>
      unique(some.flatMap((entry) => codeOwners.ownersOf(root + entry)));
    // A line for a folder inside the Module has owners too.
    const own = files.filter(({ from }) => project.bindingsOf(from).some(({ module }) => module === id));
    const [before, after] = [
      [...entries, ...own.map(({ from }) => from)],
      [...moved, ...own.map(({ to }) => to)],
    ];
    const [had, has] = [ownersIn(then, before), ownersIn(now, after)];
    if (had.every((owner) => has.includes(owner))) continue;
    const name = shortName(id);
    if (!sameJson(has, ownersIn(then, after))) {
      notes.push(`CODEOWNERS now gives ${name} ${listed(has) || 'no reviewer'}, in place of ${listed(had)}`);
      continue;
    }
    const key = modulePolicy(project.policy, id)?.key ?? id;
    await changePolicy(plan, (text) => setJson(text, ['modules', key, 'reviewers'], had));
    notes.push(
      `${name} keeps ${listed(had)} as "reviewers" in the policy, since CODEOWNERS does not give them ${listed(moved, 3)}. Any of them may now approve any of its files, so update CODEOWNERS and remove that setting`,
    );
  }
  const stale = rules.filter((rule) =>
    files.some(({ from, to }) => applies(rule, root + from) && !applies(rule, root + to)),
  );
  const literal = stale.filter(({ segments }) =>
    paths.moves.some(({ from }) => `/${segments.join('/')}/`.includes(`/${baseNameOf(from)}/`)),
  );
  return [
    ...notes,
    ...literal.map(
      ({ line, pattern }) => `line ${line} of CODEOWNERS, ${pattern}, names files that have moved: update it`,
    ),
  ];
}
