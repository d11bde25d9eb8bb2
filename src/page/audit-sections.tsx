// What an audit adds below the graph: the advice, the churn and the bots.

import { useRef, useState } from 'preact/hooks';
import { shortName } from '../model/identity.js';
import { percentage } from '../model/words.js';
import type { Advice, BotCost } from '../report/audit.js';
import type { PageAudit } from '../report/page-data.js';
import { Bar, ModuleLink, ShortList } from './parts.js';
import { linkTo } from './use-choice.js';

const TOPICS: Record<Advice['kind'], string> = {
  coupled: 'Modules that change together',
  dominant: 'A Module that takes most commits',
  bot: 'A bot that would be blocked',
  implicit: 'Less to declare',
  reviewers: 'Missing reviewers',
  upkeep: 'Recurring upkeep',
};

function Snippet({ caption, text }: { caption: string; text: string }) {
  const block = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState<string | null>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      // A page that is served without HTTPS has no clipboard.
      if (block.current) getSelection()?.selectAllChildren(block.current);
      setOutcome('Selected: copy it by keyboard');
    }
  };
  return (
    <figure class="snippet">
      <figcaption>
        {caption}
        <button type="button" aria-live="polite" onClick={copy} onBlur={() => setOutcome(null)}>
          {outcome ?? 'Copy'}
        </button>
      </figcaption>
      <pre ref={block}>{text}</pre>
    </figure>
  );
}

const AdviceItem = ({
  advice: { kind, text, modules, commands, policy },
  policyPath,
}: {
  advice: Advice;
  policyPath: string;
}) => (
  <article>
    <h3>{TOPICS[kind]}</h3>
    <p class="lines">
      {text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </p>
    <ShortList items={modules} most={8} class="chips">
      {(id) => <ModuleLink id={id} />}
    </ShortList>
    {commands.length > 0 && <Snippet caption="Run" text={commands.join('\n')} />}
    {policy !== null && <Snippet caption={`Merge into ${policyPath}`} text={policy} />}
  </article>
);

const Churn = ({ audit: { churn, costs } }: { audit: PageAudit }) => (
  <section class="card" aria-labelledby="churn">
    <h2 id="churn">Commits by Module</h2>
    {churn.length === 0 && <p class="muted">No commit requires a Module.</p>}
    <ShortList items={churn} most={15} class="ranking">
      {({ module, commits }) => (
        <>
          <a href={linkTo(module)}>{shortName(module)}</a>
          <Bar part={commits} whole={churn[0]?.commits ?? 0} />
          <span>{commits}</span>
          <span class="muted">{percentage(commits, costs.commits)}</span>
        </>
      )}
    </ShortList>
  </section>
);

const Bots = ({ bots }: { bots: readonly BotCost[] }) => (
  <section class="card bots" aria-labelledby="bots">
    <h2 id="bots">Bots' commits that would have been blocked</h2>
    {bots.length === 0 && <p class="muted">No commit is a bot's.</p>}
    <ShortList items={bots} most={10} class="ranking">
      {({ author, commits, blocked }) => (
        <>
          <span>{author}</span>
          <Bar part={blocked} whole={commits} />
          <span>{blocked}</span>
          <span class="muted">of {commits}</span>
        </>
      )}
    </ShortList>
  </section>
);

export const AuditSections = ({ audit }: { audit: PageAudit }) => (
  <div class="audit">
    <section class="card advice" aria-labelledby="advice">
      <h2 id="advice">What to change</h2>
      {audit.advice.length === 0 && <p class="muted">This history suggests no change to the map or the policy.</p>}
      {audit.advice.map((advice, index) => (
        <AdviceItem key={index} advice={advice} policyPath={audit.policyPath} />
      ))}
    </section>
    <div>
      <Churn audit={audit} />
      <Bots bots={audit.bots} />
    </div>
  </div>
);
