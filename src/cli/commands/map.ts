import type { Command } from 'commander';
import { mapReport } from '../../check/map.js';
import { blockedReport } from '../../check/reports.js';
import { readWorkingProject } from '../../check/validate.js';
import { Failure } from '../../failure.js';
import { unique } from '../../model/collections.js';
import { moduleNamed, nearest, shortName } from '../../model/identity.js';
import type { Project } from '../../model/project.js';
import { around } from '../../report/map-graph.js';
import { renderMapMermaid } from '../../report/render/map-mermaid.js';
import { renderMap } from '../../report/render/map-text.js';
import { renderFindings } from '../../report/render/text.js';
import { paletteFor } from '../../report/render/text-findings.js';
import { formatOption, newCommand, openForReport, printFindings, type RootOptions, type Run } from '../command.js';
import { EXIT, type ExitCode, print, printError, printJson, usesColour } from '../output.js';

interface MapOptions extends RootOptions {
  format: 'text' | 'json' | 'mermaid' | 'html';
}

function moduleCalled({ modules }: Project, name: string): string {
  const id = moduleNamed(name, (candidate) => modules.has(candidate));
  if (id !== null) return id;
  const likely = nearest(shortName(name), [...modules.keys()].map(shortName));
  const suggestion = likely === null ? '' : ` Did you mean ${likely}?`;
  throw new Failure('usage', `There is no Module "${name}".${suggestion} \`writeset map\` lists them all.`);
}

async function map(names: readonly string[], options: MapOptions): Promise<ExitCode> {
  const { format } = options;
  const { checkout, fixContext } = await openForReport(options);
  const working = await readWorkingProject(checkout);
  if (working.unreadable.length > 0) {
    const report = await blockedReport(working.trees, working.unreadable, fixContext);
    if (format === 'text' || format === 'json') return printFindings(report, fixContext, { format });
    // The other formats are redirected to a file, where nobody would see this.
    printError(renderFindings(report, '', { palette: paletteFor(usesColour('stderr')), fixContext }));
    return EXIT.blocked;
  }
  const named = unique(names.map((name) => moduleCalled(working.head.project, name)));
  if (format === 'html') {
    await (await import('../page.js')).printPage(working, null, named);
    return EXIT.ok;
  }
  const report = await mapReport(working);
  const modules = around(report.modules, named);
  if (format === 'json') printJson({ ...report, modules });
  else if (format === 'mermaid') print(renderMapMermaid(modules, named));
  else print(renderMap(modules, named, paletteFor(usesColour('stdout'))));
  return EXIT.ok;
}

export const mapCommand = (run: Run): Command =>
  newCommand('map', 'show the Modules, and what each binds and uses', [
    'map',
    'map cart --format mermaid',
    'map --format html > map.html',
  ])
    .argument('[module...]', 'show only these, what they use and what uses them')
    .addOption(formatOption('mermaid', 'html'))
    .action((names: string[], options: MapOptions) => run(() => map(names, options)));
