import { lazy, unique } from '../../../model/collections.js';
import { folderOf } from '../../../model/naming.js';
import { nearestTo } from '../folders.js';
import type { Import, JvmScope, Resolver } from '../import.js';
import type { Lookup } from '../lookup.js';
import { type Finder, familyOf, isData, type JvmFile, JvmPackages } from './packages.js';

const PLATFORM = /^(?:java|kotlin)\./;
const LIBRARY = /^(?:javax|jakarta|kotlinx|androidx?)\./;
const TEST_FOLDER = /(?:^|\/)src\/(?:test|\w*Test)(?!Fixtures)\w*\//;

/** The Maven or Gradle project of a file, or its folder where there is no src/. */
function projectOf(path: string): string {
  const end = `/${path}`.indexOf('/src/');
  return end === -1 ? folderOf(path) : path.slice(0, end);
}

/** A name that several projects declare, none nearer than another, is left out: a guess could block a commit. */
function meantBy(from: string, files: readonly JvmFile[]): string | null {
  const paths = files.map(({ path }) => path).filter((path) => TEST_FOLDER.test(from) || !TEST_FOLDER.test(path));
  const own = paths.filter((path) => projectOf(path) === projectOf(from));
  const main = paths.filter((path) => !TEST_FOLDER.test(path));
  const nearest = nearestTo(from, [own, main].find((some) => some.length > 0) ?? paths, (path) => path).sort();
  return unique(nearest.map(projectOf)).length === 1 ? (nearest[0] ?? null) : null;
}

/** Each way to read a name as a package, then something at its top level, then members of that. */
function readingsOf(name: string): { inPackage: string; declared: string }[] {
  const parts = name.split('.').filter((part) => part !== '*');
  return parts.flatMap((declared, index) =>
    /^\p{Lu}/u.test(declared) || (index === parts.length - 1 && !name.endsWith('*'))
      ? [{ inPackage: parts.slice(0, index).join('.'), declared }]
      : [],
  );
}

/** Whether a package is worth a search through the files whose folders hide theirs. */
function mayBeOurs(name: string, scope: JvmScope, isImported: boolean): boolean {
  const family = familyOf(name);
  if (family === familyOf(scope.package)) return true;
  return isImported && !LIBRARY.test(`${name}.`) && (scope.package === '' || !family.includes('.'));
}

const declaring = (files: readonly JvmFile[], name: string): JvmFile[] => files.filter(({ names }) => names.has(name));

async function qualified(packages: JvmPackages, { from, name, implicit }: Import, scope: JvmScope): Promise<JvmFile[]> {
  const readings = readingsOf(name);
  for (const { inPackage, declared } of readings) {
    const found = await packages.declaring(inPackage, declared);
    if (found.length > 0) return found;
  }
  const [first] = readings;
  if (first) {
    const isOurs = mayBeOurs(first.inPackage, scope, !implicit);
    return isOurs ? declaring(await packages.misplacedIn(first.inPackage), first.declared) : [];
  }
  const whole = name.slice(0, -'.*'.length);
  const samples = await packages.samplesOf(whole);
  const found = samples.length === 0 && mayBeOurs(whole, scope, true) ? await packages.misplacedIn(whole) : samples;
  // Another project's tests are meant only when the code names something in them.
  return found.filter(({ path }) => !TEST_FOLDER.test(path) || projectOf(path) === projectOf(from));
}

const finders = new WeakMap<JvmScope, Promise<Finder>>();

/** Once for a file: trying each of its names in each of its `*` imports would take quadratic time. */
function wildcardsOf(packages: JvmPackages, scope: JvmScope): Promise<Finder> {
  const known = finders.get(scope);
  if (known) return known;
  const imported = scope.wildcards.filter((wildcard) => !PLATFORM.test(`${wildcard}.`));
  const finder = packages.finderIn(
    imported,
    imported.filter((wildcard) => mayBeOurs(wildcard, scope, true)),
  );
  finders.set(scope, finder);
  return finder;
}

async function simple(packages: JvmPackages, { from, name }: Import, scope: JvmScope): Promise<JvmFile[]> {
  const [usual, mirrored] = await Promise.all([
    packages.declaring(scope.package, name),
    packages.mirroring(from, scope.package),
  ]);
  // Files with no package have nothing in common but their project.
  const own = [...usual, ...declaring(mirrored, name)].filter(
    ({ path }) => scope.package !== '' || projectOf(path) === projectOf(from),
  );
  return own.length > 0 ? own : (await wildcardsOf(packages, scope))(name);
}

export function jvmResolver(lookup: Lookup): Resolver {
  const indexed = lazy(async () => new JvmPackages(lookup, await lookup.allFiles()));
  return async (imported) => {
    const { from, name, scope } = imported;
    if (scope === undefined || PLATFORM.test(name) || isData(from)) return null;
    return meantBy(from, await (name.includes('.') ? qualified : simple)(await indexed(), imported, scope));
  };
}
