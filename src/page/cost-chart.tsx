import { counted, percentage } from '../model/words.js';
import type { Costs } from '../report/audit.js';
import type { PageAudit } from '../report/page-data.js';

const SHARES: readonly [keyof Costs, string][] = [
  ['nothing', 'nothing'],
  ['oneModule', 'one Module'],
  ['severalModules', 'several Modules'],
  ['upkeep', 'upkeep of the map or policy'],
  ['gone', 'unknown: their paths are gone'],
];

function remarksOn({ costs, gonePaths, shallow, last }: PageAudit): string[] {
  return [
    costs.approval > 0 && `${counted(costs.approval, 'commit')} would also have needed an approval.`,
    costs.entries > 0 && `${counted(costs.entries, 'commit')} made or removed an entry.`,
    gonePaths > 0 && `${counted(gonePaths, 'path is', 'paths are')} gone, and counted apart.`,
    shallow && `This shallow clone has only ${costs.commits} of the ${last} commits that were asked for.`,
  ].filter((remark) => remark !== false);
}

export function CostChart({ audit }: { audit: PageAudit }) {
  const { costs } = audit;
  const shares = SHARES.filter(([key]) => key !== 'gone' || costs.gone > 0);
  return (
    <section class="card costs" aria-labelledby="costs">
      <div class="heading">
        <h2 id="costs">What each commit would have needed</h2>
        <p class="muted">{remarksOn(audit).join(' ')}</p>
      </div>
      <div class="stack" aria-hidden="true">
        {shares.map(([key]) => costs[key] > 0 && <span key={key} class={key} style={{ flexGrow: costs[key] }} />)}
      </div>
      <ul class="shares">
        {shares.map(([key, label]) => (
          <li key={key} class={key}>
            <strong>{costs[key]}</strong> {label}{' '}
            <span class="muted">{percentage(costs[key], Math.max(1, costs.commits))}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
