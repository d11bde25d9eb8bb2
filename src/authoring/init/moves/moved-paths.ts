// What some moves make of a path, an entry or a glob.
import { literalGlob } from '../../../model/formats/globs.js';
import { withoutSlash } from '../../../model/paths.js';
import type { Present } from './departures.js';
import type { Move } from './detect.js';

export class MovedPaths {
  /** The innermost first, since a directory may have gone elsewhere than the one around it. */
  readonly moves: readonly Move[];
  readonly present: Present;

  constructor(moves: readonly Move[], present: Present) {
    this.moves = moves.toSorted((a, b) => b.from.length - a.from.length);
    this.present = present;
  }

  moveOf(path: string): Move | undefined {
    return this.moves.find(({ from }) => path.startsWith(from));
  }

  /** Where a file or a directory is now, or null if it has not moved. */
  of(path: string): string | null {
    const move = this.moveOf(path);
    const moved = move && move.to + path.slice(move.from.length);
    return moved && this.exists(moved) ? moved : null;
  }

  /** A path that is not there yet goes with its directory. */
  ofPending(entry: string): string {
    const move = this.moveOf(entry);
    return move && !this.exists(entry) ? move.to + entry.slice(move.from.length) : entry;
  }

  /** What a move left behind keeps its owner. */
  entriesFor(entry: string): string[] {
    const [move, moved] = [this.moveOf(entry), this.of(entry)];
    if (!move || moved === null) return [entry];
    return this.leavesFiles(move) && this.exists(entry) ? [moved, entry] : [moved];
  }

  /** For a glob that starts with a moved directory's path. */
  globsFor(glob: string): string[] {
    const lead = /^!?(?:\.?\/)?/.exec(glob)?.[0] ?? '';
    for (const move of this.moves) {
      const from = withoutSlash(move.from);
      const spelled = [from, literalGlob(from)].find((start) => `${glob}/`.startsWith(`${lead}${start}/`));
      if (spelled === undefined) continue;
      const moved = lead + literalGlob(withoutSlash(move.to)) + glob.slice(lead.length + spelled.length);
      return this.leavesFiles(move) ? [moved, glob] : [moved];
    }
    return [glob];
  }

  private exists(path: string): boolean {
    return this.present.files.has(path) || this.present.directories.has(path);
  }

  /** Not if another package, or a moved directory, has taken its place. */
  private leavesFiles({ from }: Move): boolean {
    const { files, packages } = this.present;
    if (!this.exists(from) || packages.has(from)) return false;
    const isArrival = (file: string): boolean =>
      this.moves.some(({ to }) => to.startsWith(from) && file.startsWith(to));
    return [...files.keys()].some((file) => file.startsWith(from) && !isArrival(file));
  }
}
