// The policy's globs, compiled. A path's glob may be spelled as in .gitignore.
import picomatch from 'picomatch';
import { depthOf, withoutSlash } from '../paths.js';
import { type Glob, matchesAny } from '../policy.js';

function compile(glob: string, meanings: readonly string[]): Glob {
  const options = { dot: true, windows: false, nonegate: true };
  return { glob, pattern: meanings.map((meaning) => picomatch.makeRe(meaning, options).source).join('|') };
}

const fromRoot = (glob: string): string => glob.replace(/^\/+(?=.)/, '');

/** A glob that ends in a name or a slash may be a folder's, and then stands for all that is in it. */
const withContents = (glob: string): string[] =>
  /\*[^/]*$/.test(glob) ? [glob] : [glob, `${glob.replace(/\/$/, '')}/**/*`];

export const branchGlob = (glob: string): Glob => compile(glob, [glob]);

/** As in .gitignore, `gen/` is a folder of that name at any depth, `src/gen` may be a folder, and `/gen/*` takes in folders. */
export const protectingGlob = (glob: string): Glob =>
  compile(glob, withContents(/^[^/]+\/$/.test(glob) ? `**/${glob}` : fromRoot(glob.replace(/^(\/.*\/\*)$/, '$1*'))));

/** Whether a protecting glob names something in a directory without the help of `**`, be it there yet or not. */
export function namesSomethingIn({ glob }: Glob, directory: string): boolean {
  const segments = withoutSlash(fromRoot(glob)).split('/');
  const start = segments.slice(0, depthOf(directory) + 1);
  if (start.length === segments.length || start.includes('**')) return false;
  return matchesAny([branchGlob(start.join('/'))], withoutSlash(directory));
}

/** Of two readings, a permission takes the narrower: `docs/` is the root's, and a name with no slash around it a file. */
export const permittingGlob = (glob: string): Glob =>
  compile(glob, /^\/|\/$/.test(glob) ? withContents(fromRoot(glob)) : [glob]);

/** In `impact.quiet`, a "!" marks an exception. */
export const quietGlob = (glob: string): Glob => ({ ...permittingGlob(glob.replace(/^!/, '')), glob });

/** With no backslash, of which `validate` warns. A mark that brackets cannot hold is matched as any one character. */
export const literalGlob = (path: string): string =>
  path.replace(/[\\!"[\]*?{}()+@|]/g, (mark) => (/[\\!"[\]]/.test(mark) ? '?' : `[${mark}]`));
