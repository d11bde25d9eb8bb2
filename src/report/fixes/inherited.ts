// The fix for what came with another branch's commits. That work is someone else's, so undoing it is never offered.
import type { Remedy } from '../../judge/finding.js';
import type { Fix } from '../report.js';
import { type Arrival, commandFor, type FixContext, type Inheritance } from './context.js';
import { shellLine } from './shell.js';
import { withdrawFix } from './withdraw.js';

const BASES = "a long-lived base belongs in the policy's `bases`";

export const isInherited = ({ inheritance }: FixContext, path: string | null): boolean =>
  path !== null && (inheritance?.paths.has(path) ?? false);

const originOf = ({ branch, commit, base, hasLanded }: Inheritance): string =>
  `this came with the commits ${branch === null ? `up to ${commit}` : `of ${branch}`}${hasLanded ? `, which ${base} has since squashed or rebased` : ''}`;

const rebaseOf = ({ base, commit }: Inheritance, { branch, isCheckedOut }: FixContext): string =>
  shellLine(['git', 'rebase', '--onto', base, commit, ...(isCheckedOut || branch === null ? [] : [branch])]);

/** What to do in place of `declare --base`, where that would be refused or would change nothing. */
function withoutDeclaring(inheritance: Inheritance, fixContext: FixContext): string | null {
  const { base, hasLanded, isBehind } = inheritance;
  const parent = inheritance.branch ?? inheritance.commit;
  const { baseSetBy, checkArguments, isLocalBranch } = fixContext;
  const rebase = `leave those commits behind with \`${rebaseOf(inheritance, fixContext)}\``;
  if (checkArguments.includes('--base')) return `check against ${parent} with --base`;
  if (baseSetBy === null && isLocalBranch && !isBehind) return null;
  if (hasLanded) return rebase;
  if (baseSetBy === 'push') return `land ${parent} on ${base} first, or ${rebase}`;
  if (isBehind) return `merge ${base} into ${parent}, merge that into this branch, and name it with \`declare --base\``;
  const declare = `\`${commandFor(fixContext, ['declare', '--base', parent])}\``;
  return isLocalBranch
    ? `ask whoever set WRITESET_MODULES to run ${declare}`
    : `create a local branch with \`git switch -c\`, and run ${declare}`;
}

/** A rebase needs a clean tree and may conflict, so it is never the command. */
function baseFix(inheritance: Inheritance, fixContext: FixContext): Fix {
  const { branch, isCheckedOut } = fixContext;
  const words = withoutDeclaring(inheritance, fixContext);
  const declaring = inheritance.hasLanded
    ? `before the pull request run \`${rebaseOf(inheritance, fixContext)}\`, and until then name them as the base`
    : "name that as this branch's base";
  const elsewhere = isCheckedOut || branch === null ? [] : ['--branch', branch];
  const declare = ['declare', '--base', inheritance.branch ?? inheritance.commit, ...elsewhere];
  return {
    kind: 'declare',
    text: `${originOf(inheritance)}, so ${words ?? declaring} (${BASES})`,
    command: words === null ? commandFor(fixContext, declare) : null,
  };
}

/** The fixes of a finding on a path that the other branch changed. `toFix` words a remedy as usual. */
export function inheritedFixes(
  path: string,
  remedies: readonly Remedy[],
  inheritance: Inheritance,
  fixContext: FixContext,
  toFix: (remedy: Remedy) => Fix,
): Fix[] {
  const lead = baseFix(inheritance, fixContext);
  if (!inheritance.editedSince.has(path))
    return [lead, ...remedies.filter(({ kind }) => kind === 'declare' || kind === 'boundary').map(toFix)];

  const others = remedies.filter(({ kind }) => kind !== 'withdraw').map(toFix);
  if (others.length === remedies.length) return [lead, ...others];
  // The branch's own edit on top is still a stray, and goes back to the other branch's version.
  const own = withdrawFix([path], { ...fixContext, restoreFrom: inheritance.commit });
  const text = `${lead.text}; for this branch's own edit on top, ${own.text}`;
  return [{ ...lead, text, command: lead.command && [lead.command, own.command ?? []].flat().join(' && ') }, ...others];
}

/** An agent may not choose its own base, and must not undo these commits either. */
export function inheritedForAgent(inheritance: Inheritance, fixContext: FixContext): Fix {
  const remedy = inheritance.hasLanded
    ? rebaseOf(inheritance, fixContext)
    : commandFor(fixContext, ['declare', '--base', inheritance.branch ?? inheritance.commit]);
  return {
    kind: 'declare',
    text: `${originOf(inheritance)}, so leave their work as it is, and ask the user to run \`${remedy}\` (${BASES})`,
    command: null,
  };
}

const ARRIVALS: Record<Arrival, { origin: string; remedy: string }> = {
  others: { origin: "someone else's commits", remedy: `if those have landed, run \`git fetch\` (${BASES})` },
  merge: { origin: 'the commits that are being merged', remedy: 'if those have landed, run `git fetch`' },
  'local-base': { origin: 'commits of the base branch that are not pushed', remedy: 'push those first' },
};

/** It stands in place of the withdrawal. */
export const arrivalFix = (arrival: Arrival): Fix => ({
  kind: 'declare',
  text: `this came with ${ARRIVALS[arrival].origin}, so leave their work as it is; ${ARRIVALS[arrival].remedy}`,
  command: null,
});

export const arrivalForAgent = (arrival: Arrival): Fix => ({
  kind: 'declare',
  text: `this came with ${ARRIVALS[arrival].origin}, so leave their work as it is, and tell the user`,
  command: null,
});
