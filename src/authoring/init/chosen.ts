// The directories that `init --modules` names.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { refusal } from '../../edit/file-edit.js';
import { unique } from '../../model/collections.js';
import { LIMITS } from '../../model/limits.js';
import { directoriesOf, isDirectory, withoutSlash } from '../../model/paths.js';
import { canBeModule, type Layout, type Survey } from './survey.js';

const directoriesIn = ({ files }: Survey): string[] => unique(files.flatMap(directoriesOf));

/** A choice is one directory as it is spelled, with a closing slash, or else a glob. */
function matching(choice: string, directories: readonly string[]): string[] {
  // macOS takes an accent for the same whether or not it is composed with its letter.
  const wanted = choice.normalize();
  if (isDirectory(choice)) return directories.filter((directory) => directory.normalize() === wanted);
  const matches = picomatch(wanted, { windows: false, nonegate: true });
  return directories.filter((directory) => matches(withoutSlash(directory.normalize())));
}

const canBeChosen = (survey: Survey, directory: string): boolean =>
  canBeModule(survey, directory) && directory !== survey.specsFolder;

export function chosenIn(survey: Survey, { modules = [] }: Layout): string[] {
  const directories = modules.length > 0 ? directoriesIn(survey) : [];
  return unique(modules.flatMap((choice) => matching(choice, directories))).filter((directory) =>
    canBeChosen(survey, directory),
  );
}

/** As much of a value as names an existing directory means that directory, whatever marks are in its name. */
function asChoice(typed: string, directories: readonly string[]): string {
  const whole = `${withoutSlash(posix.normalize(typed))}/`;
  const literal = directoriesOf(whole).findLast((start) => matching(start, directories).length > 0) ?? '';
  if (literal === whole) return whole;
  return withoutSlash(literal.replace(/[!"$()*+?@[\]^{|}]/g, '\\$&') + whole.slice(literal.length));
}

function checkedChoice(survey: Survey, directories: readonly string[], typed: string): string {
  if (typed.length > LIMITS.globCharacters)
    throw refusal(`a value of --modules is longer than the limit of ${LIMITS.globCharacters} characters.`);
  const choice = asChoice(typed, directories);
  const matches = choice === '' ? [] : matching(choice, directories);
  if (matches.some((directory) => canBeChosen(survey, directory))) return choice;
  throw refusal(
    matches.length > 0
      ? `--modules "${typed}" matches only ${matches[0]}, which cannot be a Module: it holds the specs or what runs the check, or no entry can name it.`
      : `--modules "${typed}" matches no directory with files that Git tracks or would add. Name a directory inside the project, from its root, and put a glob in quotes, as in --modules 'src/*'.`,
  );
}

export function checkedChoices(survey: Survey, typed: readonly string[]): string[] {
  const directories = directoriesIn(survey);
  return typed.map((value) => checkedChoice(survey, directories, value));
}
