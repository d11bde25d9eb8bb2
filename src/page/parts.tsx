// The small pieces that several panels share.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { shortName } from '../model/identity.js';
import type { Risk } from '../model/policy.js';
import { linkTo } from './use-choice.js';

export const ModuleLink = ({ id, remark }: { id: string; remark?: string | undefined }) => (
  <a class="chip" href={linkTo(id)}>
    {shortName(id)}
    {remark && <span class="muted"> {remark}</span>}
  </a>
);

export const RiskBadge = ({ risk }: { risk: Risk }) => <span class={`badge ${risk}`}>{risk} risk</span>;

export const Bar = ({ part, whole }: { part: number; whole: number }) => (
  <span class="bar">
    <span style={{ width: `${(part * 100) / Math.max(1, whole)}%` }} />
  </span>
);

interface ShortListProps<Item> {
  items: readonly Item[];
  most: number;
  class: string;
  children: (item: Item) => ComponentChildren;
}

/** The first items of a list, with a button for the rest. */
export function ShortList<Item>({ items, most, class: kind, children }: ShortListProps<Item>) {
  const [isWhole, setWhole] = useState(false);
  const isLong = items.length > most + 1;
  return (
    <>
      <ul class={kind}>
        {(isLong && !isWhole ? items.slice(0, most) : items).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {isLong && (
        <button type="button" class="more" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show ${items.length - most} more`}
        </button>
      )}
    </>
  );
}
