// Replayed commits as the report of an audit: counted, with advice, and with paths from the top.
import { unique } from '../model/collections.js';
import { botAdvice } from './advice/bots.js';
import { implicitAdvice, upkeepAdvice } from './advice/effort.js';
import { byBot, type Evidence, type Replayed, ranked } from './advice/evidence.js';
import { frequentAuthors, reviewerAdvice } from './advice/reviewers.js';
import { shapeAdvice } from './advice/shape.js';
import type { AuditReport, Costs } from './audit.js';

const ADVISERS = [upkeepAdvice, botAdvice, implicitAdvice, shapeAdvice, reviewerAdvice];

function costsOf(replayed: readonly Replayed[]): Costs {
  const count = (test: (commit: Replayed) => boolean): number => replayed.filter(test).length;
  const isOnlyGone = ({ modules, gone }: Replayed): boolean => modules.length === 0 && gone.length > 0;
  return {
    commits: replayed.length,
    nothing: count((commit) => commit.needs === 'nothing' && !isOnlyGone(commit)),
    oneModule: count(({ needs, modules }) => needs === 'declaration' && modules.length === 1),
    severalModules: count(({ needs, modules }) => needs === 'declaration' && modules.length > 1),
    upkeep: count(({ needs }) => needs === 'upkeep'),
    gone: count((commit) => commit.needs === 'nothing' && isOnlyGone(commit)),
    approval: count(({ approval }) => approval),
    entries: count(({ needs, entries }) => needs !== 'upkeep' && entries.length > 0),
  };
}

export function toAuditReport(
  scope: Pick<AuditReport, 'branch' | 'last' | 'shallow'>,
  evidence: Evidence,
): AuditReport {
  const { replayed, root } = evidence;
  const authorsOf = frequentAuthors(evidence);
  const rooted = (paths: readonly string[]): string[] => paths.map((path) => root + path);
  return {
    version: 1,
    status: 'ok',
    ...scope,
    costs: costsOf(replayed),
    gonePaths: unique(replayed.flatMap(({ gone }) => gone)).length,
    churn: ranked(replayed, ({ modules }) => modules).map(([module, commits]) => ({
      module,
      commits: commits.length,
      authors: authorsOf(commits),
    })),
    bots: byBot(evidence).map(([author, commits]) => ({
      author,
      commits: commits.length,
      blocked: commits.filter(({ needs }) => needs !== 'nothing').length,
    })),
    advice: ADVISERS.flatMap((advise) => advise(evidence)),
    commits: replayed.map((cost) => ({
      commit: cost.commit,
      subject: cost.subject,
      author: cost.bot ?? cost.author.name,
      date: cost.date,
      modules: cost.modules,
      needs: cost.needs,
      approval: cost.approval,
      upkeep: rooted([...cost.unbound, ...cost.protected]),
      entries: rooted(cost.entries),
      gone: cost.gone.length,
    })),
  };
}
