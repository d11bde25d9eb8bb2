// The declarations that name a renamed Module, and the one that commits the rename.
import { viewBranch } from '../../check/branch.js';
import { branchDeclaration, branchSetting, formatBranchDeclaration } from '../../declaration/branch.js';
import { localBranchName } from '../../git/repository.js';
import { writeConfig } from '../../git/write-config.js';
import { unique } from '../../model/collections.js';
import { shortName } from '../../model/identity.js';
import { listed } from '../../model/words.js';
import type { Checkout } from '../../sources/local/clone.js';
import { type Renaming, spellsModule } from './references.js';

type Names = Pick<Renaming, 'from' | 'to'>;

const declaresModule = ({ config }: Checkout, branch: string | null, id: string): boolean =>
  branchDeclaration(config, branch).fields.modules?.some((name) => spellsModule(name, id)) ?? false;

/** Other branches keep theirs, since the Module has its old name there until they take the rename in. */
export async function carryDeclaration(checkout: Checkout, { from, to }: Names): Promise<void> {
  const { branch, config, top } = checkout;
  if (branch === null || !declaresModule(checkout, branch, from)) return;
  const { fields, base } = branchDeclaration(config, branch);
  const modules = unique(fields.modules?.map((name) => (spellsModule(name, from) ? shortName(to) : name)) ?? []);
  await writeConfig(top, branchSetting(branch), formatBranchDeclaration({ fields: { ...fields, modules }, base }));
}

/** `conceptOwners` are the Modules whose glossary entries the rename rewrites. */
async function declareCommand(
  checkout: Checkout,
  { from, to }: Names,
  conceptOwners: readonly string[],
): Promise<string> {
  const { base, head } = (await viewBranch(checkout)).comparison;
  // The change is judged by the base's names, which an earlier rename on this branch may already have left behind.
  const former = [...base.project.modules.keys()].filter((id) => id === from || !head.project.modules.has(id));
  const modules = unique([to, ...former, ...conceptOwners]).map(shortName);
  const types = ['compose', 'implement', ...(conceptOwners.length > 0 ? ['specify'] : [])];
  return `writeset declare --add --task-type ${types.join()} ${modules.join(' ')}`;
}

export async function declarationNotes(
  checkout: Checkout,
  names: Names,
  conceptOwners: readonly string[],
): Promise<string[]> {
  const { branch, refs } = checkout;
  const [old, name] = [shortName(names.from), shortName(names.to)];
  const others = [...refs.keys()]
    .flatMap((ref) => localBranchName(ref) ?? [])
    .filter((other) => other !== branch && declaresModule(checkout, other, names.from));
  return [
    ...(declaresModule(checkout, branch, names.from) ? [`${branch} now declares ${name} in place of ${old}`] : []),
    ...(others.length > 0 ? [`other local branches still declare ${old}: ${listed(others)}`] : []),
    `open branches and pull requests that declare ${old} must declare ${name} once their base has this rename`,
    `to commit this: \`${await declareCommand(checkout, names, conceptOwners)}\``,
  ];
}
