// What a command that writes has done, or would do.

import { shortName } from '../../model/identity.js';
import { counted, listed, names } from '../../model/words.js';
import { printable } from './escape.js';
import { cut } from './groups.js';
import { joinBlocks } from './text.js';

const MOST_ROWS = 200;

export interface FileChange {
  /** From the top of the repository. */
  path: string;
  change: 'create' | 'update' | 'remove';
}

export interface EditReport {
  files: FileChange[];
  notes: string[];
}

export interface InitReport extends EditReport {
  modules: { id: string; entries: string[]; uses: string[]; risk: string; reviewers: string[] }[];
  /** The changes that installing the hooks makes, in words. */
  hooks: string[];
  steps: string[];
}

const rows = (lines: readonly string[], indent = ''): string[] =>
  cut(lines, MOST_ROWS, printable, (rest) => `and ${rest} more`).map((line) => indent + line);

const section = (title: string, lines: readonly string[]): string =>
  lines.length > 0 ? [title, ...rows(lines, '  ')].join('\n') : '';

const fileLines = (files: readonly FileChange[]): string[] => files.map(({ change, path }) => `${change} ${path}`);

export const renderEdits = ({ files, notes }: EditReport): string =>
  `${[...rows(fileLines(files), '  '), ...rows(notes)].join('\n')}\n`;

function moduleLines(modules: InitReport['modules']): string[] {
  const width = modules.reduce((widest, { id }) => Math.max(widest, shortName(id).length), 0);
  return modules.map(({ id, entries, uses, risk }) => {
    const remarks = [
      ...(uses.length > 0 ? [`uses ${names(uses, 4)}`] : []),
      ...(risk === 'low' ? [] : [`risk ${risk}`]),
    ];
    const bound = entries.length > 0 ? listed(entries, 4) : 'no files';
    return `${shortName(id).padEnd(width)}  ${bound}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
  });
}

function unreviewedNotes(modules: InitReport['modules']): string[] {
  const unreviewed = modules.filter(({ reviewers }) => reviewers.length === 0).map(({ id }) => id);
  const remedy = 'Name one in CODEOWNERS, or under "modules" in the policy';
  return unreviewed.length > 0
    ? [`no reviewer for ${counted(unreviewed.length, 'Module')}: ${names(unreviewed, MOST_ROWS)}. ${remedy}`]
    : [];
}

export interface InitView {
  /** Null leaves the Modules out. */
  heading: string | null;
  /** Whether to list each Module's own documents, which are most of the files. */
  isPlan: boolean;
  outcome: string;
}

export function renderInit(report: InitReport, { heading, isPlan, outcome }: InitView): string {
  const { modules, files, hooks, notes, steps } = report;
  const shown =
    isPlan || heading === null
      ? files
      : files.filter(({ path, change }) => change !== 'create' || !/\/[^/]+\/module\.md(?:\.json)?$/.test(path));
  const hidden = files.length - shown.length;
  return joinBlocks([
    heading === null ? '' : section(heading, moduleLines(modules)),
    section('Files', [
      ...fileLines(shown),
      ...(hidden > 0 ? [`and ${counted(hidden, 'file')} of the Modules' documents`] : []),
    ]),
    section('Hooks', hooks),
    section('Notes', [...notes, ...(heading === null ? [] : unreviewedNotes(modules))]),
    section(
      'Next',
      steps.map((step, index) => `${index + 1}. ${step}`),
    ),
    outcome,
  ]);
}
