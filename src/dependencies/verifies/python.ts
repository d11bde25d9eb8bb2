// `@verifies("ID", …)` on a function or a method. A function inside a function is a helper, and no test.
import type { ScanFault } from '../imports/import.js';
import { PYTHON } from '../imports/python/scan.js';
import { dottedName, is, type Token, tokenize } from '../imports/tokens.js';

export interface Named {
  name: string;
  at: number;
}

const STRING_PREFIX = /^[ru]$/i;

/** A closing bracket has the depth of what is around it. */
const startsStatement = (token: Token): boolean =>
  token.startsLine && token.depth === 0 && ![')', ']', '}'].some((closer) => is(token, closer));

/** The arguments of a call that are plain strings. Python joins strings that follow each other. */
function stringArguments(tokens: readonly Token[], open: number): string[] {
  const found: string[] = [];
  const outside = tokens[open]?.depth ?? 0;
  let argument: string | null = '';
  for (let index = open + 1, token = tokens[index]; token; token = tokens[++index]) {
    const isLast = token.depth <= outside;
    if (isLast || (is(token, ',') && token.depth === outside + 1)) {
      if (argument) found.push(argument);
      if (isLast) break;
      argument = '';
    } else if (token.kind === 'string') argument = argument === null ? null : argument + token.text;
    else if (!/^[()]$/.test(token.text) && !(STRING_PREFIX.test(token.text) && tokens[index + 1]?.kind === 'string'))
      argument = null;
  }
  return found;
}

export function scanDecorators(text: string): { named: Named[]; fault: ScanFault | null } {
  const { tokens, fault } = tokenize(text, PYTHON);
  const named: Named[][] = [];
  let pending: Named[][] = [];
  let functionIndent = Number.POSITIVE_INFINITY;
  tokens.forEach((token, index) => {
    if (!startsStatement(token)) return;
    const indent = token.at - text.lastIndexOf('\n', token.at) - 1;
    if (indent > functionIndent) return;
    functionIndent = Number.POSITIVE_INFINITY;
    if (is(token, '@')) {
      const { name, end } = dottedName(tokens, index + 1);
      if (/(?:^|\.)verifies$/.test(name) && is(tokens[end], '('))
        pending.push(stringArguments(tokens, end).map((argument) => ({ name: argument, at: token.at })));
      return;
    }
    if (is(tokens[is(token, 'async') ? index + 1 : index], 'def')) {
      functionIndent = indent;
      named.push(pending.flat());
    }
    pending = [];
  });
  return { named: named.flat(), fault };
}
