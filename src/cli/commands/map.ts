import type { Command } from 'commander';
import { mapReport } from '../../check/map.js';
import { namedModules } from '../../declaration/resolve.js';
import { Failure } from '../../failure.js';
import { unique } from '../../model/collections.js';
import { nearest, shortName } from '../../model/identity.js';
import { projectTrees } from '../../read/comparison.js';
import { around } from '../../report/map-graph.js';
import { renderMapMermaid } from '../../report/render/map-mermaid.js';
import { renderMap } from '../../report/render/map-text.js';
import { paletteFor } from '../../report/render/text-findings.js';
import { formatOption, newCommand, type Run } from '../command.js';
import { print, printJson, usesColour } from '../output.js';
import { type View, type ViewOptions, viewProject } from '../viewing.js';

const refusal = (message: string): Failure => new Failure('usage', message);

async function modulesIn({ checkout, working }: View, typed: readonly string[]): Promise<string[]> {
  const { project } = working.head;
  const known = new Set(project.modules.keys());
  const named = (argument: string): string[] | null => namedModules(argument, known);
  const { modulesMeant } = await import('../../check/module-arguments.js');
  const { head: tree } = await projectTrees(working.trees);
  const modules = await modulesMeant(checkout, process.cwd(), { project, tree, named, refusal }, typed);
  const unknown = modules.find((module) => !known.has(module));
  if (unknown === undefined) return unique(modules);
  const likely = nearest(shortName(unknown), [...known].map(shortName));
  const suggestion = likely === null ? '' : ` Did you mean ${likely}?`;
  throw refusal(`There is no Module "${unknown}".${suggestion} \`writeset map\` lists them all.`);
}

async function map(view: View, typed: readonly string[], { format }: ViewOptions): Promise<void> {
  const named = typed.length > 0 ? await modulesIn(view, typed) : [];
  if (format === 'html') return (await import('../page.js')).printPage(view.working, null, named);
  const report = await mapReport(view.working);
  const modules = around(report.modules, named);
  if (format === 'json') printJson({ ...report, modules });
  else if (format === 'mermaid') print(renderMapMermaid(modules, named));
  else print(renderMap(modules, named, paletteFor(usesColour('stdout'))));
}

export const mapCommand = (run: Run): Command =>
  newCommand('map', 'show the Modules, and what each binds and uses', [
    'map',
    'map cart --format mermaid',
    'map --format html > map.html',
  ])
    .argument('[module...]', 'show only these, what they use and what uses them')
    .addOption(formatOption('mermaid', 'html'))
    .action((typed: string[], options: ViewOptions) =>
      run(() => viewProject(options, undefined, (view) => map(view, typed, options))),
    );
