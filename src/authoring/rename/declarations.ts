// The declarations that name a renamed Module, and the one that commits the rename.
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

/** `others` are the Modules whose glossary entries the rename rewrites. */
export function declarationNotes(checkout: Checkout, { from, to }: Names, others: readonly string[]): string[] {
  const { branch, config, refs } = checkout;
  const [old, name] = [shortName(from), shortName(to)];
  const branches = [...refs.keys()]
    .flatMap((ref) => localBranchName(ref) ?? [])
    .filter((other) => other !== branch && declaresModule(checkout, other, from));
  const elsewhere = branches.length > 0 ? `${listed(branches)} and any other open work` : 'open work';
  const adds = branchDeclaration(config, branch).fields.modules ? ' --add' : '';
  const modules = unique([name, old, ...others.map(shortName)]).join(' ');
  return [
    ...(declaresModule(checkout, branch, from) ? [`${branch} now declares ${name} in place of ${old}`] : []),
    `${elsewhere} that declares ${old}, in a branch, a trailer or a pull request, must declare ${name} once it has this rename`,
    `to commit this: \`writeset declare${adds} --task-type compose,implement ${modules}\``,
  ];
}
