// What is shown beside a pull request's diff. Annotations are plain text.

import type { Severity } from '../../judge/finding.js';
import type { FileImpact } from '../../judge/impact/file-impact.js';
import { addTo, unique } from '../../model/collections.js';
import { counted, listed, names } from '../../model/words.js';
import type { PromiseChange, Report, ReportedChange, ReportedFinding } from '../report.js';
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
export const MOST_FILES = 200;
const MOST_PROMISES = 100;

/** A workflow command's message is cut at 4,096 characters. */
export const MOST_MESSAGE_BYTES = 4000;

const messageOf = (lines: readonly string[]): string =>
  clipBytes(lines.map((line) => clipBytes(printable(line), MOST_MESSAGE_BYTES / 2)).join('\n'), MOST_MESSAGE_BYTES);

/** A check run can only annotate a file, so a finding about the whole change goes on the first that it concerns. */
function anchorOf({ modules, severity }: ReportedFinding, changes: readonly ReportedChange[]): string | null {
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

/** Every changed file and promise, with whom it concerns. */
export function impactAnnotations(
  { impact, reviewers: everyone, specChange }: Report,
  files: readonly FileImpact[],
): Annotation[] {
  const reviewersOf = new Map(impact.map(({ module, reviewers }) => [module, reviewers]));
  const reviewersAt = new Map<string, string[]>();
  for (const { name, paths } of everyone) for (const path of paths) addTo(reviewersAt, path, name);
  const describe = (lead: string, own: readonly string[], concerns: readonly string[], isGlobal = false): string => {
    const reviewers = unique([...own, ...concerns.flatMap((module) => reviewersOf.get(module) ?? [])]);
    return messageOf([
      lead,
      `It concerns ${isGlobal ? 'every Module' : concerns.length > 0 ? names(concerns) : 'no other Module'}.`,
      ...(reviewers.length > 0 ? [`Reviewers: ${listed(reviewers)}.`] : []),
    ]);
  };
  const ofPromise = ({ id, kind, change, path, line, concerns }: PromiseChange): Annotation => ({
    path,
    line,
    severity: 'note',
    title: printable(`Promise ${change}: ${id}`),
    message: describe(`The ${kind} ${id} was ${change}.`, [], concerns),
  });
  const ofFile = ({ path, others, modules, concerns, isGlobal }: FileImpact): Annotation => {
    const subject = others > 0 ? `This file and ${counted(others, 'other')} belong` : 'This file belongs';
    const owners = modules.length > 0 ? names(modules) : 'no Module';
    const own = others > 0 ? modules.flatMap((module) => reviewersOf.get(module) ?? []) : (reviewersAt.get(path) ?? []);
    const message = describe(`${subject} to ${owners}.`, own, concerns, isGlobal);
    return { path, line: null, severity: 'note', title: printable(`Changes ${owners}`), message };
  };
  return [...specChange.promises.slice(0, MOST_PROMISES).map(ofPromise), ...files.map(ofFile)];
}
