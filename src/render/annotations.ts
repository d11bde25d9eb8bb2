// What is shown beside a pull request's diff. Annotations are plain text.
import type { Finding, Impact, Report, ReportedChange, Severity } from '../judge/report.js';
import { counted, listed, names } from '../judge/words.js';
import { addTo, groupBy, unique } from '../model/collections.js';
import { printable } from './escape.js';
import { clipBytes } from './fit.js';

export interface Annotation {
  /** Null for a finding that has nothing to do with any changed file. */
  path: string | null;
  /** In the judged tree. Null stands for the file's first changed line. */
  line: number | null;
  severity: Severity;
  title: string;
  message: string;
}

/** With the line that it has in the annotated commit. */
export interface PlacedAnnotation extends Annotation {
  path: string;
  line: number;
}

export const MOST_FINDINGS = 1000;
const MOST_FILES = 200;
const MOST_PROMISES = 100;

/** A workflow command's message is cut at 4,096 characters. */
export const MOST_MESSAGE_BYTES = 4000;

const messageOf = (lines: readonly string[]): string =>
  clipBytes(lines.map((line) => clipBytes(printable(line), MOST_MESSAGE_BYTES / 2)).join('\n'), MOST_MESSAGE_BYTES);

/** A check run can only annotate a file, so a finding about the whole change goes on the first that it concerns. */
function anchorOf({ modules, severity }: Finding, changes: readonly ReportedChange[]): string | null {
  const concerned = changes.find((change) => change.modules.some((module) => modules.includes(module)));
  return (concerned ?? (severity === 'note' ? undefined : changes[0]))?.path ?? null;
}

export const findingAnnotations = ({ findings, changes }: Report): Annotation[] =>
  findings.slice(0, MOST_FINDINGS).map((finding) => ({
    path: finding.path ?? anchorOf(finding, changes),
    line: finding.line,
    severity: finding.severity,
    title: finding.rule,
    message: messageOf([
      finding.message,
      ...finding.fixes.map(
        ({ text, command }, index) => `${index === 0 ? 'Fix' : 'Or'}: ${text}${command === null ? '' : `: ${command}`}`,
      ),
      ...finding.related
        .slice(0, 3)
        .map(({ path, line, message }) => `Why: ${path}${line ? `:${line}` : ''} ${message}`),
    ]),
  }));

function concernLines(concerned: readonly Impact[]): string[] {
  const reviewers = unique(concerned.flatMap((impact) => impact.reviewers));
  const others = concerned.filter(({ distance }) => distance > 0).map(({ module }) => module);
  return [
    ...(others.length > 0 ? [`It concerns ${names(others)}.`] : []),
    ...(reviewers.length > 0 ? [`Reviewers: ${listed(reviewers)}.`] : []),
  ];
}

/** Gives some Modules and all that the change reaches through them, nearest first. */
function spreadOf(impact: readonly Impact[]): (modules: readonly string[]) => Impact[] {
  const next = new Map<string, string[]>();
  for (const { module, via } of impact) for (const from of via) addTo(next, from, module);
  return (modules) => {
    const reached = new Set(modules);
    for (const module of reached) for (const other of next.get(module) ?? []) reached.add(other);
    return impact.filter(({ module }) => reached.has(module));
  };
}

/** Every changed file and promise, with whom it concerns. Among many files, one stands for all of the same Modules. */
export function impactAnnotations({ changes, impact, specChange }: Report): Annotation[] {
  const spread = spreadOf(impact);
  const owned = changes.filter(({ modules }) => modules.length > 0);
  const groups = groupBy(owned, (change) => (owned.length > MOST_FILES ? change.modules.join() : change));
  const files = [...groups.values()].slice(0, MOST_FILES).flatMap((group) =>
    group.slice(0, 1).map(({ path, modules }): Annotation => {
      const subject =
        group.length > 1 ? `This file and ${counted(group.length - 1, 'other')} belong` : 'This file belongs';
      const message = messageOf([`${subject} to ${names(modules)}.`, ...concernLines(spread(modules))]);
      return { path, line: null, severity: 'note', title: printable(`Changes ${names(modules)}`), message };
    }),
  );
  const promises = specChange.promises
    .slice(0, MOST_PROMISES)
    .map(({ id, kind, change, path, line, concerns }): Annotation => {
      const concerned = concernLines(impact.filter(({ module }) => concerns.includes(module)));
      const whom = concerned.length > 0 ? concerned : ['It concerns no other Module.'];
      const message = messageOf([`The ${kind} ${id} was ${change}.`, ...whom]);
      return { path, line, severity: 'note', title: printable(`Promise ${change}: ${id}`), message };
    });
  return [...promises, ...files];
}
