// The entry of the policy's `bots` that would let a bot's pull request write what it was refused.
import { writesAnything } from '../../declaration/declaration.js';
import { forbidsWriting } from '../../judge/finding.js';
import { factsOf, type Verdict } from '../../judge/judge.js';
import { botsCanAllow, refusalsOf } from '../../judge/ownership/write-table.js';
import { groupBy } from '../../model/collections.js';
import { literalGlob } from '../../model/formats/globs.js';
import { baseNameOf } from '../../model/naming.js';
import { sameName, WORKFLOW_ACCOUNT } from '../../model/people.js';
import { botEntriesOf, matchesAny, type Policy, type Proposer } from '../../model/policy.js';
import type { SuggestedBot } from '../report.js';

/** A name that comes in several folders, as a manifest's does, stands for all of them. */
const globsFor = (paths: readonly string[]): string[] =>
  [...groupBy(paths, baseNameOf)].flatMap(([name, alike]) =>
    alike.length > 1 ? `**/${literalGlob(name)}` : alike.map(literalGlob),
  );

/** Null where the entry needs no limit. A bot's branches share their first folder, if they have one. */
function branchFor(policy: Policy, { author, headBranch }: Proposer): string | null {
  const limits = botEntriesOf(policy, author).flatMap(({ branch }) => branch ?? []);
  const matching = limits.find((glob) => matchesAny([glob], headBranch));
  if (matching) return matching.glob;
  const isShared = sameName(author, WORKFLOW_ACCOUNT) || limits.length > 0;
  return isShared && headBranch !== '' ? literalGlob(headBranch).replace(/\/.*/, '/**') : null;
}

export function suggestedBot({ facts, findings }: Verdict): SuggestedBot | null {
  const { policy, pullRequest, comparison, declaration } = facts;
  if (!pullRequest || comparison.situation.kind !== 'change' || !findings.some(forbidsWriting)) return null;
  if (!pullRequest.author.endsWith('[bot]') && botEntriesOf(policy, pullRequest.author).length === 0) return null;
  // With an entry, the description and the title are no longer read.
  const unaided =
    declaration.source === 'trailers' ? facts : { ...factsOf(comparison, null, facts.agentSign), pullRequest };
  const refused = writesAnything(unaided.declaration.taskTypes) ? refusalsOf(unaided).filter(botsCanAllow) : [];
  if (refused.length === 0) return null;
  const branch = branchFor(policy, pullRequest);
  const paths = globsFor(refused.map(({ claimed }) => claimed.change.path));
  return { author: pullRequest.author, ...(branch !== null && { branch }), paths };
}
