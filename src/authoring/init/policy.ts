// The first policy, and the few additions that later Modules need.

import { appendJson, setJson } from '../../edit/json.js';
import { unique } from '../../model/collections.js';
import { literalGlob } from '../../model/formats/globs.js';
import type { JsonObject } from '../../model/json-value.js';
import { baseNameOf } from '../../model/naming.js';
import { isDirectory, POLICY_PATH } from '../../model/paths.js';
import { modulePolicy } from '../../model/policy.js';
import { listed } from '../../model/words.js';
import type { ProjectPlan } from '../plan.js';
import { approversIn, type CodeOwnersFile } from './code-owners.js';

/** Each manifest with its lockfiles: a repository that has the manifest may get its first lockfile any day. */
const LOCKFILES = new Map([
  [
    'package.json',
    ['package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock', 'bun.lockb'],
  ],
  ['deno.json', ['deno.lock']],
  ['Cargo.toml', ['Cargo.lock']],
  ['go.mod', ['go.sum', 'go.work.sum']],
  ['pyproject.toml', ['uv.lock', 'poetry.lock', 'pdm.lock']],
  ['Pipfile', ['Pipfile.lock']],
  ['Gemfile', ['Gemfile.lock']],
  ['composer.json', ['composer.lock']],
  ['mix.exs', ['mix.lock']],
  ['pubspec.yaml', ['pubspec.lock']],
  ['flake.nix', ['flake.lock']],
]);
/** The other names count only in capitals: `releases.md` is as likely a page of the docs. */
const CHANGELOG =
  /^(?:(?:[cC]hange[lL]og|CHANGELOG|CHANGES|HISTORY|NEWS|RELEASES|RELEASE[-_]NOTES)\.(?:md|rst|txt|adoc)|CHANGELOG|ChangeLog|CHANGES)$/;

function openGlobs(names: ReadonlySet<string>): string[] {
  const lockfiles = [...LOCKFILES].flatMap(([manifest, locks]) =>
    locks.filter((lock) => names.has(manifest) || names.has(lock)),
  );
  const changelogs = [...names].filter((name) => CHANGELOG.test(name));
  return [
    ...unique([...lockfiles, 'CHANGELOG.md', ...changelogs.sort()]).map((name) => `**/${name}`),
    '.changeset/*.md',
  ];
}

/** Returns what the user should know of its choices. */
export async function addPolicy(plan: ProjectPlan, isNew: boolean, { rules }: CodeOwnersFile): Promise<string[]> {
  const names = new Set([...(await plan.files()).keys()].map(baseNameOf));
  const approvers = approversIn(rules);
  const selfApprove = approvers.length === 0;
  // Either key would change what the entries of a Concorde project bind.
  const binding: JsonObject = isNew ? { profile: 'git', nested: 'innermost' } : { profile: 'concorde' };
  plan.create(POLICY_PATH, { version: 1, ...binding, open: openGlobs(names), selfApprove });
  const change = `To change that, set "selfApprove": ${!selfApprove} in ${plan.root}${POLICY_PATH}`;
  return [
    'lockfiles, changelogs and changesets are open: any change may write them',
    selfApprove
      ? `selfApprove is on, since no CODEOWNERS file names a team or two people: an admin's own change needs no approval. ${change}`
      : `selfApprove is off, since CODEOWNERS names ${listed(approvers, 3)}: a high-risk or project-level change needs another person's approval. ${change}`,
  ];
}

async function changePolicy(plan: ProjectPlan, change: (text: string) => string): Promise<void> {
  if ((await plan.read(POLICY_PATH)) === null) plan.create(POLICY_PATH, { version: 1 });
  await plan.changeText(POLICY_PATH, change);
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
