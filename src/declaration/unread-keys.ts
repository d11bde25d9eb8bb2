// The keys that a description seems to give, and from which no value was taken. This looks more loosely than the
// reader does, and into code and quotes too, since all that comes of it is a warning.
import { unique } from '../model/collections.js';
import { moduleNamed } from '../model/identity.js';
import { isTaskType, KEYS, type Key } from './declaration.js';
import { CHECKBOX, listItem } from './key-lines.js';
import { parseBody } from './parse.js';
import { levelOf, RULE } from './shown-line.js';
import { shownLines } from './shown-lines.js';
import { isPath, isPlaceholder, isPromise, looksLikeValues } from './value-shapes.js';
import { words } from './values.js';

/** A group for each of `KEYS`, in their order, and one for the colon. */
const NAME =
  /(?<![a-z/]|[a-z][_.-])(?:(modules)|(task[-_ ]?types?)|(only[-_ ]?paths?)|(changed[-_ ]?promises?)|(evidence))(?![a-z/]|\.[a-z])((?: ?\([^()]{0,40}\))?[*_` ]{0,6}[:：=])?/gi;
/** Under a key that is no heading, there is room for a remark and then a value. */
const LINES_UNDER_A_KEY = 2;
const SHORTEST_MENU = 3;

interface Mention {
  key: Key;
  level: number;
  /** What follows the key, up to the next one. */
  texts: string[];
}

function mentionsIn(lines: readonly string[]): Mention[] {
  const mentions: Mention[] = [];
  let open: Mention | undefined;
  for (const line of lines.filter((each) => each !== '' && !listItem(each)?.startsWith('[ ]'))) {
    const level = levelOf(line);
    const text = (listItem(line) ?? line).replace(CHECKBOX, '').replace(/^[\s#>]+/, '');
    const isLabel = level > 0 || text.split(' ', 4).length < 4;
    const names = [...text.matchAll(NAME)].filter((name) => isLabel || name.at(-1));
    for (const [index, name] of names.entries()) {
      const key = KEYS.find((_, group) => name[group + 1]);
      const value = name.at(-1) ? text.slice(name.index + name[0].length, names[index + 1]?.index).trim() : '';
      const mention = key && { key, level, texts: words(value).length > 0 ? [value] : [] };
      if (mention) mentions.push(mention);
      open = mention?.texts.length === 0 ? mention : undefined;
    }
    if (names.length > 0 || !open) continue;
    const isOver =
      open.level > 0
        ? level > 0 && level <= open.level
        : level > 0 || line === RULE || open.texts.length === LINES_UNDER_A_KEY;
    if (isOver) open = undefined;
    else open.texts.push(text);
  }
  return mentions;
}

function seemsGiven({ key, texts }: Mention, isModule: (id: string) => boolean): boolean {
  const said = texts.filter((text) => !isPlaceholder(key, text));
  const all = said.flatMap(words);
  const startsWithValue = looksLikeValues(key, said[0] ?? '', false);
  switch (key) {
    case 'modules':
      return startsWithValue || all.some((word) => moduleNamed(word.replace(/:$/, ''), isModule) !== null);
    case 'taskTypes': {
      // A template's menu names each type once.
      const types = all.filter(isTaskType);
      return types.length > 0 && (types.length < SHORTEST_MENU || unique(types).length < types.length);
    }
    case 'onlyPaths':
      return startsWithValue || all.some(isPath);
    case 'changedPromises':
      return all.some(isPromise) || ['no', 'none', 'nothing'].includes(all[0] ?? '');
    case 'evidence':
      return all.length > 0;
  }
}

export function unreadKeys(markdown: string, isModule: (id: string) => boolean): Key[] {
  const fields = parseBody(markdown, isModule);
  const mentions = mentionsIn(shownLines(markdown).flatMap(({ text, quoted }) => quoted ?? text));
  return KEYS.filter(
    (key) => fields[key] === undefined && mentions.some((one) => one.key === key && seemsGiven(one, isModule)),
  );
}
