import { shortName } from '../model/identity.js';
import { covers } from '../model/paths.js';
import type { PageModule } from '../report/page-data.js';

export interface Match {
  module: PageModule;
  /** The path or the reviewer that matched, if the name did not. */
  found: string | null;
}

/** The Modules that a query finds by name, by path or by reviewer, best first. */
export function search(modules: readonly PageModule[], query: string): Match[] {
  const wanted = query.trim().toLowerCase();
  const has = (text: string): boolean => text.toLowerCase().includes(wanted);
  const ranked = modules.flatMap((module): (Match & { rank: number })[] => {
    const { id, entries, reviewers, files } = module;
    const name = shortName(id).toLowerCase();
    const part = shortName(wanted);
    if (name.includes(part)) return [{ module, found: null, rank: name === part ? 0 : name.startsWith(part) ? 1 : 2 }];
    // The page does not list every file, so a whole path also finds the entries that cover it.
    const found = [...entries, ...reviewers, ...files].find(has);
    const covering = entries.find((entry) => covers(entry.toLowerCase(), wanted));
    if (found !== undefined) return [{ module, found, rank: 3 }];
    return covering === undefined ? [] : [{ module, found: covering, rank: 4 + 1 / covering.length }];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ module, found }) => ({ module, found }));
}
