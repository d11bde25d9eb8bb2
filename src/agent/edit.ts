// Before an edit: the reason to deny it, or null.

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkEdit } from '../check/edit.js';
import { hasRegistry } from '../read/commit-project.js';
import { type ProposedFile, workingText } from '../sources/edit/source.js';
import type { Checkout } from '../sources/local/clone.js';
import { locate, within } from './locate.js';
import { holdsProject, openIfRepository, unlessNotSetUp } from './project.js';
import type { Proposal } from './proposal.js';
import { nativePath, realPaths } from './real-path.js';

const existingFolder = (path: string): string =>
  existsSync(dirname(path)) || dirname(path) === path ? dirname(path) : existingFolder(dirname(path));

/** The agent's own repository. If it has wandered out of every project, the edit's target may still be in one. */
async function chooseCheckout(
  home: Checkout | null,
  files: readonly string[],
  root?: string,
): Promise<Checkout | null> {
  if (home && holdsProject(home)) return home;
  for (const file of files) {
    const other = await openIfRepository(existingFolder(file), root);
    if (other && holdsProject(other)) return other;
  }
  return home;
}

/** Each file as the proposals leave it, one after the other. */
function outcomes(
  proposals: readonly Proposal[],
  filesOf: (path: string, follows: boolean) => string[],
): Map<string, ProposedFile['text']> {
  const texts = new Map<string, ProposedFile['text']>();
  for (const proposal of proposals) {
    for (const file of filesOf(proposal.path, proposal.kind === 'write')) {
      if (proposal.kind === 'delete') {
        texts.set(file, null);
        continue;
      }
      const source = proposal.from === undefined ? file : (filesOf(proposal.from, true)[0] ?? file);
      const earlier = texts.get(source);
      const current = (): string | null => (earlier === undefined ? workingText(source) : (earlier?.() ?? null));
      texts.set(file, () => proposal.rewrite(current()));
    }
  }
  return texts;
}

export async function reviewEdit(cwd: string, proposals: readonly Proposal[], root?: string): Promise<string | null> {
  const home = await openIfRepository(cwd, root);
  const isInside = (path: string): boolean =>
    home !== null && realPaths(cwd, path, true).some((file) => within(home.top, file) !== null);
  const filesOf = (path: string, follows: boolean): string[] => realPaths(cwd, nativePath(path, isInside), follows);
  const texts = outcomes(proposals, filesOf);
  const checkout = await chooseCheckout(home, [...texts.keys()], root);
  if (!checkout) return null;

  const files: ProposedFile[] = [];
  const forbidden = proposals
    .filter((each) => each.kind === 'write' && each.isSoughtIfMissing)
    .filter(({ path }) => !filesOf(path, true).some(existsSync))
    .map(({ path }) => `${path} does not exist, so the tool may pick another file. Give the file's full path.`);
  for (const [file, text] of texts) {
    const location = await locate(checkout, file);
    if (location.kind === 'forbidden') forbidden.push(location.reason);
    if (location.kind === 'project') files.push({ ...location, text: location.isSubmodule ? () => undefined : text });
  }
  if (forbidden.length > 0 && (holdsProject(checkout) || (await hasRegistry(checkout, checkout.head))))
    return (await import('./messages.js')).misplacedEdit(forbidden);
  const denial = files.length > 0 ? await unlessNotSetUp(checkout, () => checkEdit(checkout, files)) : null;
  return denial && (await import('./messages.js')).deniedEdit(denial);
}
