// Files that pass to a new Module keep the risk and the reviewers that the policy gave them.
import { setJson } from '../edit/json.js';
import { nearestBinders } from '../judge/crossing.js';
import { unique } from '../model/collections.js';
import { shortName } from '../model/identity.js';
import { POLICY_PATH } from '../model/paths.js';
import { modulePolicy, type Risk } from '../model/policy.js';
import type { Project } from '../model/project.js';
import { listed, names } from '../model/words.js';
import type { ProjectPlan } from './plan.js';

const RAISED: readonly Risk[] = ['high', 'mid'];

/** For each Module that `before` lacks. Returns a sentence for each that inherits anything. */
export async function inheritPolicy(plan: ProjectPlan, before: Project): Promise<string[]> {
  const { project } = await plan.project();
  const notes: string[] = [];
  for (const id of project.modules.keys()) {
    if (before.modules.has(id) || modulePolicy(project.policy, id)) continue;
    const formers = unique(project.entriesOf(id).flatMap(({ entry }) => nearestBinders(before, entry))).filter(
      (former) => modulePolicy(before.policy, former),
    );
    const settings = formers.flatMap((former) => modulePolicy(before.policy, former) ?? []);
    const risk = RAISED.find((level) => settings.some((setting) => setting.risk === level));
    const reviewers = unique(settings.flatMap((setting) => setting.reviewers ?? []));
    if (risk === undefined && reviewers.length === 0) continue;
    const inherited = { ...(risk && { risk }), ...(reviewers.length > 0 && { reviewers }) };
    await plan.changeText(POLICY_PATH, (text) => setJson(text, ['modules', id], inherited));
    const what = [
      ...(risk ? [`the risk ${risk}`] : []),
      ...(reviewers.length > 0 ? [`the reviewers ${listed(reviewers)}`] : []),
    ];
    notes.push(`in the policy, ${shortName(id)} takes ${what.join(' and ')} from ${names(formers)}`);
  }
  return notes;
}
