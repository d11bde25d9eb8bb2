// The first policy, and the few additions that later Modules need.

import { appendJson, setJson } from '../../edit/json.js';
import { unique } from '../../model/collections.js';
import type { Dependency } from '../../model/dependency.js';
import { literalGlob } from '../../model/formats/globs.js';
import type { JsonObject } from '../../model/json-value.js';
import { likelyLockfiles } from '../../model/lockfiles.js';
import { baseNameOf } from '../../model/naming.js';
import { isDirectory, POLICY_PATH } from '../../model/paths.js';
import { modulePolicy, type Policy } from '../../model/policy.js';
import { listed } from '../../model/words.js';
import type { ProjectPlan } from '../plan.js';
import { approversIn, type CodeOwnersFile } from './code-owners.js';
import { impactGlobs } from './impact-globs.js';

/** The other names count only in capitals: `releases.md` is as likely a page of the docs. */
const CHANGELOG =
  /^(?:(?:[cC]hange[lL]og|CHANGELOG|CHANGES|HISTORY|NEWS|RELEASES|RELEASE[-_]NOTES)\.(?:md|rst|txt|adoc)|CHANGELOG|ChangeLog|CHANGES)$/;

function openGlobs(names: ReadonlySet<string>): string[] {
  const changelogs = [...names].filter((name) => CHANGELOG.test(name));
  return [
    ...unique([...likelyLockfiles(names), 'CHANGELOG.md', ...changelogs.sort()]).map((name) => `**/${name}`),
    '.changeset/*.md',
  ];
}

/** Returns what the user should know of its choices. */
export async function addPolicy(plan: ProjectPlan, isNew: boolean, { rules }: CodeOwnersFile): Promise<string[]> {
  const names = new Set([...(await plan.files()).keys()].map(baseNameOf));
  const approvers = approversIn(rules);
  const selfApprove = approvers.length === 0;
  // These would change what the entries of a Concorde project bind, question the `uses` that its people wrote, and
  // let in unbound files that Concorde refuses.
  const map: JsonObject = isNew
    ? { profile: 'git', nested: 'innermost', imports: 'warn', open: openGlobs(names) }
    : { profile: 'concorde' };
  plan.create(POLICY_PATH, { version: 1, ...map, selfApprove });
  const change = `To change that, set "selfApprove": ${!selfApprove} in ${plan.root}${POLICY_PATH}`;
  return [
    isNew
      ? 'lockfiles, changelogs and changesets are open: any change may write them'
      : 'no path is open, since Concorde wants a Module for every file. To let any change write a lockfile, keep it bound and list its path under "open"',
    selfApprove
      ? `selfApprove is on, since no CODEOWNERS file names a team or two people: an admin's own change needs no approval. ${change}`
      : `selfApprove is off, since CODEOWNERS names ${listed(approvers, 3)}: a high-risk or project-level change needs another person's approval. ${change}`,
  ];
}

export async function changePolicy(plan: ProjectPlan, change: (text: string) => string): Promise<void> {
  if ((await plan.read(POLICY_PATH)) === null) plan.create(POLICY_PATH, { version: 1 });
  await plan.changeText(POLICY_PATH, change);
}

/** This waits for the Modules, since what is shared and what is only a test follows from them. */
export async function addImpact(plan: ProjectPlan, dependencies: readonly Dependency[]): Promise<void> {
  const impact = impactGlobs((await plan.project()).project, [...(await plan.files()).keys()], dependencies);
  await changePolicy(plan, (text) => setJson(text, ['impact'], impact));
}

/** This waits too, so that the files which are there get entries, for the tools that do not read the policy. */
export async function addLoose(plan: ProjectPlan): Promise<void> {
  const { rootModule } = (await plan.project()).project.outline;
  if (rootModule !== null) await changePolicy(plan, (text) => setJson(text, ['loose'], rootModule));
}

export async function setMode(plan: ProjectPlan, mode: Policy['mode']): Promise<void> {
  if ((await plan.project()).project.policy.mode !== mode)
    await changePolicy(plan, (text) => setJson(text, ['mode'], mode));
}

export async function markHighRisk(plan: ProjectPlan, module: string): Promise<void> {
  if (modulePolicy((await plan.project()).project.policy, module)) return;
  await changePolicy(plan, (text) => setJson(text, ['modules', module], { risk: 'high' }));
}

/** `generated` excuses a path from having an owner and, unlike `open`, lets no ordinary change write it. */
export async function reserveForProject(plan: ProjectPlan, entries: readonly string[]): Promise<void> {
  const globs = entries.map((entry) => literalGlob(entry) + (isDirectory(entry) ? '**' : ''));
  if (globs.length > 0) await changePolicy(plan, (text) => appendJson(text, ['generated'], globs));
}
