// All that the page knows of the chosen Module.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { groupBy } from '../model/collections.js';
import { shortName } from '../model/identity.js';
import { isDirectory } from '../model/paths.js';
import { counted, listed, percentage, shortCommit } from '../model/words.js';
import type { PageAudit, PageModule } from '../report/page-data.js';
import type { Concerned } from './concerns.js';
import { ModuleLink, RiskBadge, ShortList } from './parts.js';

/** Further distances are listed with this one, which leaves room for the files. */
const FARTHEST = 3;

const Part = ({ title, count, children }: { title: string; count: number | string; children: ComponentChildren }) => (
  <section aria-label={title}>
    <h3>
      {title} <span class="muted">{count}</span>
    </h3>
    {children}
  </section>
);

function Concerns({ module, concerned }: Pick<DetailsProps, 'module' | 'concerned'>) {
  const { id, origin, globalFiles } = module;
  const others = [...concerned].filter(([other]) => other !== id);
  const remarkOn = (other: string): string | undefined =>
    origin.sharers.includes(other) ? 'shares files' : origin.includers.includes(other) ? 'includes it' : undefined;
  return (
    <Part title="A change concerns" count={others.length}>
      {[...groupBy(others, ([, { distance }]) => Math.min(distance, FARTHEST))].map(([distance, group]) => (
        <div key={distance} class="distance">
          <h4 class="muted">distance {distance === FARTHEST ? `${distance}+` : distance}</h4>
          <div class={distance <= 1 ? 'near' : 'far'}>
            <ShortList items={group} most={8} class="chips">
              {([other]) => <ModuleLink id={other} remark={remarkOn(other)} />}
            </ShortList>
          </div>
        </div>
      ))}
      {origin.binders.length === 0 && <p class="muted">All its files are quiet, so they do not concern its users.</p>}
      {globalFiles.length > 0 && <p class="muted">A change to {listed(globalFiles, 4)} concerns every Module.</p>}
    </Part>
  );
}

function Files({ module: { entries, files, fileCount } }: { module: PageModule }) {
  // What every file's path would repeat.
  const folder = entries.length === 1 && entries.every(isDirectory) ? entries.join('') : '';
  return (
    <>
      <Part title="Entries" count={entries.length}>
        <ShortList items={entries} most={5} class="paths">
          {(entry) => entry}
        </ShortList>
      </Part>
      <Part title="Files" count={files.length < fileCount ? `first ${files.length} of ${fileCount}` : fileCount}>
        <ShortList items={files} most={8} class="paths">
          {(path) => path.slice(folder.length) || path}
        </ShortList>
      </Part>
    </>
  );
}

function Commits({ id, audit }: { id: string; audit: PageAudit }) {
  const { commits = 0, authors = [], latest = [] } = audit.churn.find(({ module }) => module === id) ?? {};
  const all = audit.costs.commits;
  return (
    <Part title="Commits" count={`${commits} of ${all}, ${percentage(commits, Math.max(1, all))}`}>
      <ShortList items={authors} most={4} class="chips">
        {(author) => (
          <span class="chip">
            <bdi>{author.name}</bdi> <span class="muted">{author.commits}</span>
          </span>
        )}
      </ShortList>
      <ul class="commits">
        {latest.map(({ commit, subject, author, date }) => (
          <li key={commit}>
            <p>{subject}</p>
            <p class="muted">
              <code>{shortCommit(commit)}</code> <bdi>{author}</bdi>, {date.slice(0, 10)}
            </p>
          </li>
        ))}
      </ul>
    </Part>
  );
}

interface DetailsProps {
  module: PageModule;
  concerned: ReadonlyMap<string, Concerned>;
  audit: PageAudit | null;
  /** What can be done with it. */
  children: ComponentChildren;
}

export function Details({ module, concerned, audit, children }: DetailsProps) {
  const { id, risk, reviewers, uses, testUses } = module;
  const heading = useRef<HTMLHeadingElement>(null);
  // The link that chose this Module is gone, and the keyboard's place with it.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section class="details" aria-labelledby="chosen">
      <h2 id="chosen" ref={heading} tabIndex={-1}>
        {shortName(id)}
      </h2>
      <p class="facts">
        <RiskBadge risk={risk} /> <span class="muted">{counted(module.fileCount, 'file')}</span>
      </p>
      <p class="actions">{children}</p>
      <Part title="Reviewers" count={reviewers.length}>
        <ShortList items={reviewers} most={8} class="chips">
          {(name) => <span class="chip">{name}</span>}
        </ShortList>
      </Part>
      <Concerns module={module} concerned={concerned} />
      <Part title="Uses" count={uses.length}>
        <div class="used">
          <ShortList items={uses} most={8} class="chips">
            {(other) => <ModuleLink id={other} remark={testUses.includes(other) ? 'for tests' : undefined} />}
          </ShortList>
        </div>
      </Part>
      <Files module={module} />
      {audit && <Commits id={id} audit={audit} />}
    </section>
  );
}
