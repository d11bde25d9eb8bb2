// The page's entry point. report/render/html.ts writes the call to `show`.

import { render } from 'preact';
import { counted } from '../model/words.js';
import type { PageData } from '../report/page-data.js';
import { AuditSections } from './audit-sections.js';
import { CostChart } from './cost-chart.js';
import { Explorer } from './explorer.js';

/** Past this many, the graph needs a whole screen's height, even below an audit's chart. */
const MANY_MODULES = 40;

function summaryOf({ modules, audit }: PageData): string {
  const uses = modules.reduce((sum, { uses }) => sum + uses.length, 0);
  const map = `${counted(modules.length, 'Module')} · ${counted(uses, 'use')}`;
  if (!audit?.period) return map;
  const { from, to } = audit.period;
  return `${counted(audit.costs.commits, 'commit')}, ${from.slice(0, 10)} to ${to.slice(0, 10)} · ${map}`;
}

function Page({ data }: { data: PageData }) {
  const { audit } = data;
  return (
    <>
      <div class={`first-screen${audit ? ' with-audit' : ''}${data.modules.length > MANY_MODULES ? ' tall' : ''}`}>
        <header>
          <h1>
            <span class="brand">writeset</span> {audit ? `Audit of ${audit.branch}` : 'Module map'}
          </h1>
          <p class="muted">{summaryOf(data)}</p>
        </header>
        {audit && <CostChart audit={audit} />}
        <Explorer data={data} />
      </div>
      {audit && <AuditSections audit={audit} />}
    </>
  );
}

export const show = (data: PageData): void =>
  render(<Page data={data} />, document.body.appendChild(document.createElement('main')));
