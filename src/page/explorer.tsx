// The search, the chosen Module and the graph, and the state that they share.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { around } from '../report/map-graph.js';
import type { PageData, PageModule } from '../report/page-data.js';
import { concernedBy, projectOf } from './concerns.js';
import { Details } from './details.js';
import { Finder } from './finder.js';
import { Graph } from './graph.js';
import type { Light } from './picture.js';
import { search } from './search.js';
import { choose, useChoice } from './use-choice.js';

export function Explorer({ data: { modules, named, audit } }: { data: PageData }) {
  const element = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState<readonly PageModule[]>(() => around(modules, named));
  const chosen = useChoice();
  const project = useMemo(() => projectOf(modules), [modules]);
  const churn = useMemo(() => new Map(audit?.churn.map(({ module, commits }) => [module, commits])), [audit]);
  const matches = useMemo(() => search(modules, query), [modules, query]);
  const choice = useMemo(() => {
    const module = modules.find(({ id }) => id === chosen);
    return module && { module, concerned: concernedBy(project, module) };
  }, [modules, project, chosen]);

  useLayoutEffect(() => {
    if (!choice) return;
    setQuery('');
    setShown((now) => (now.includes(choice.module) ? now : modules));
    // It may have been chosen far below, in the advice.
    if (element.current && element.current.getBoundingClientRect().top < 0) element.current.scrollIntoView();
  }, [modules, choice]);

  const light: Light =
    query !== ''
      ? { kind: 'search', found: new Set(matches.map(({ module }) => module.id)) }
      : choice
        ? { kind: 'choice', ...choice }
        : { kind: 'none' };
  const isolate = (): void =>
    setShown(modules.filter(({ id }) => choice?.concerned.has(id) || choice?.module.uses.includes(id)));

  return (
    <div class="explorer" ref={element}>
      <Finder query={query} onQuery={setQuery} matches={matches}>
        {choice && (
          <Details key={choice.module.id} {...choice} audit={audit}>
            <button type="button" onClick={isolate}>
              Draw only what is lit
            </button>
            <button type="button" title="Clear (Esc)" onClick={() => choose(null)}>
              Clear
            </button>
          </Details>
        )}
      </Finder>
      <Graph modules={shown} light={light} churn={churn}>
        {shown.length < modules.length && (
          <button type="button" onClick={() => setShown(modules)}>
            Draw all {modules.length}
          </button>
        )}
      </Graph>
    </div>
  );
}
