// An area is what one derived Module binds. It is made of plots: its own directory, and those of its tests.
import { unique } from '../../model/collections.js';
import { baseNameOf } from '../../model/naming.js';
import { directoriesOf } from '../../model/paths.js';
import { canBeModule, isGate, type Survey } from './survey.js';

export interface Area {
  kind: 'package' | 'directory' | 'gate' | 'root';
  /** With a closing slash, or empty for the root. */
  directory: string;
}

export const ROOT_AREA: Area = { kind: 'root', directory: '' };
/** What decides whether a change is checked at all. */
export const GATE_AREA: Area = { kind: 'gate', directory: '.github/' };

/** A directory, and the area that its files fall in: its own, or the one that they test. */
export interface Plot {
  area: Area;
  within: string;
}

export const ROOT_PLOT: Plot = { area: ROOT_AREA, within: '' };
const GATE_PLOT: Plot = { area: GATE_AREA, within: GATE_AREA.directory };

const describesItsFolder = (file: string): boolean => /^(?:\.|readme\b)/i.test(baseNameOf(file));

/** The plots found so far. A file falls in the innermost. */
export class Plots {
  readonly byDirectory = new Map<string, Plot>();
  private readonly survey: Survey;

  constructor(survey: Survey) {
    this.survey = survey;
  }

  add(directories: readonly string[], kind: Area['kind'] = 'directory'): Plot[] {
    return unique(directories)
      .filter((directory) => canBeModule(this.survey, directory))
      .map((directory) => {
        const plot = this.byDirectory.get(directory) ?? { area: { kind, directory }, within: directory };
        this.byDirectory.set(directory, plot);
        return plot;
      });
  }

  of(file: string): Plot {
    if (isGate(this.survey, file)) return GATE_PLOT;
    return (
      this.byDirectory.get(directoriesOf(file).findLast((above) => this.byDirectory.has(above)) ?? '') ?? ROOT_PLOT
    );
  }

  /** Adds a plot for the files that nothing inside it has taken. */
  addForRest(directory: string, rest: readonly string[]): Plot[] {
    const holdsPlots = [...this.byDirectory.keys()].some((inner) => inner.startsWith(directory));
    // A folder of packages is not worth a Module for its README alone.
    return holdsPlots && rest.every(describesItsFolder) ? [] : this.add([directory]);
  }
}
