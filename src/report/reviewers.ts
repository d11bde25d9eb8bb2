// The impact with its people: who reviews each Module, and what each of them has to look at.
import type { Facts } from '../judge/facts.js';
import type { ConcernedModule } from '../judge/impact/impact.js';
import { reviewersOf, reviewSharesOf } from '../judge/impact/reviewers.js';
import { groupBy, sortedUnique, unique } from '../model/collections.js';
import type { CodeOwners } from '../model/formats/codeowners.js';
import { parseName } from '../model/people.js';
import type { Report } from './report.js';

export function withReviewers(
  impact: readonly ConcernedModule[],
  { comparison, changes }: Pick<Facts, 'comparison' | 'changes'>,
  codeOwners: CodeOwners,
): Pick<Report, 'impact' | 'reviewers'> {
  const changed = reviewSharesOf(comparison, codeOwners, changes);
  const concerned = impact.map((item) => ({
    ...item,
    shares: changed.get(item.module) ?? [{ reviewers: reviewersOf(comparison, codeOwners, item.module), paths: [] }],
  }));
  const duties = concerned
    .filter(({ global }) => !global)
    .flatMap(({ module, shares }) =>
      shares.flatMap(({ reviewers, paths }) =>
        reviewers.map((name) => ({ name: parseName(name).name, module, paths })),
      ),
    );
  return {
    impact: concerned.map(({ shares, via, ...item }) => ({
      ...item,
      reviewers: unique(shares.flatMap(({ reviewers }) => reviewers)),
      via,
    })),
    reviewers: [...groupBy(duties, ({ name }) => name.toLowerCase()).values()].map((own) => ({
      name: own[0]?.name ?? '',
      paths: sortedUnique(own.flatMap(({ paths }) => paths)),
      modules: unique(own.map(({ module }) => module)),
    })),
  };
}
