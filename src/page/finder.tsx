// The search field, and below it the Modules that it finds.

import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shortName } from '../model/identity.js';
import { counted } from '../model/words.js';
import { RiskBadge } from './parts.js';
import type { Match } from './search.js';
import { choose, linkTo } from './use-choice.js';

const idOf = (index: number): string => `match-${index}`;

interface FinderProps {
  query: string;
  onQuery(query: string): void;
  matches: readonly Match[];
  /** Shown in place of the list while there is no query. */
  children: ComponentChildren;
}

export function Finder({ query, onQuery, matches, children }: FinderProps) {
  const field = useRef<HTMLInputElement>(null);
  const [active, setActive] = useState(0);
  const isListing = query !== '' || !children;

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const startsSearch = event.key === '/' && event.target !== field.current;
      if (!startsSearch && event.key !== 'Escape') return;
      event.preventDefault();
      if (event.key === 'Escape' && field.current?.value === '') choose(null);
      onQuery('');
      field.current?.focus({ preventScroll: event.key === 'Escape' });
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [onQuery]);
  useLayoutEffect(() => setActive(0), [query]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isListing) return;
    const match = matches[active];
    if (event.key === 'Enter' && match) {
      choose(match.module.id);
      onQuery('');
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const next = Math.max(0, Math.min(matches.length - 1, active + (event.key === 'ArrowDown' ? 1 : -1)));
      setActive(next);
      document.getElementById(idOf(next))?.scrollIntoView({ block: 'nearest' });
    }
  };

  return (
    <aside class="card finder">
      <div class="field">
        <input
          ref={field}
          type="text"
          role="combobox"
          aria-label="Find a Module by its name, a path or a reviewer"
          aria-controls="matches"
          aria-expanded={isListing}
          aria-activedescendant={isListing && matches.length > 0 ? idOf(active) : undefined}
          placeholder="Find a Module, path or reviewer"
          autocomplete="off"
          spellcheck={false}
          value={query}
          onInput={({ currentTarget }) => onQuery(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <kbd>/</kbd>
      </div>
      <p class="found muted" role="status">
        {query !== '' && `${counted(matches.length, 'Module')} found`}
      </p>
      {isListing && (
        <div id="matches" class="matches" role="listbox" aria-label="Modules" tabIndex={-1}>
          {matches.map(({ module: { id, risk, entries }, found }, index) => (
            <a
              key={id}
              id={idOf(index)}
              role="option"
              aria-selected={index === active}
              tabIndex={-1}
              href={linkTo(id)}
              onClick={() => onQuery('')}
            >
              <span>{shortName(id)}</span>
              {risk !== 'low' && <RiskBadge risk={risk} />}
              <small class="muted">{found ?? (entries.slice(0, 6).join(', ') || 'no entries')}</small>
            </a>
          ))}
        </div>
      )}
      {/* Hidden and not removed, or it would take the focus when the last letter of a query is deleted. */}
      <div class="chosen-module" hidden={isListing}>
        {children}
      </div>
    </aside>
  );
}
