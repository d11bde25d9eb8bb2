import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { aborts, type Cleanup, cleanUp, cleanupsOf } from '../../declaration/cleanup.js';
import { declares, type RawDeclaration } from '../../declaration/declaration.js';
import { olderEvidence } from '../../declaration/draft.js';
import { stamp } from '../../declaration/stamp.js';
import { parseTrailers } from '../../declaration/trailers.js';
import { formatTrailers } from '../../declaration/wrap.js';
import { Failure } from '../../failure.js';
import { inCommitEncoding } from '../../git/commit-encoding.js';
import { BYTES, type Bytes, textOf } from '../../model/formats/bytes.js';
import { printable } from '../../report/render/escape.js';
import type { Checkout } from '../../sources/local/clone.js';
import { LOCAL_ORIGINS, localDeclaration } from '../../sources/local/declaration.js';
import { againstHead, chooseRevisions } from '../../sources/local/revisions.js';
import { EXIT, type ExitCode, printError } from '../output.js';
import type { HookCall } from './call.js';
import { commitSettings } from './commit-settings.js';

async function declarationInForce(checkout: Checkout, message: Bytes): Promise<RawDeclaration | null> {
  const stored = await localDeclaration(
    checkout,
    againstHead(checkout),
    {},
    LOCAL_ORIGINS.filter((origin) => origin !== 'trailers'),
  );
  if (stored && declares(stored.fields)) return stored;
  // With only trailers to go by, what the message declares, squashes or reverts outranks the earlier commits.
  const own = await localDeclaration(checkout, { ...againstHead(checkout), messages: [textOf(message)] }, {}, [
    'trailers',
  ]);
  if (own && declares(own.fields)) return null;
  // A base that cannot be found is pre-commit's to report.
  const revisions = await chooseRevisions(checkout, { kind: 'index' }).catch(() => null);
  return revisions && localDeclaration(checkout, revisions);
}

/** The evidence that the hook writes now, and that it wrote into the commit that may be being amended. */
async function stampedEvidence(
  { git, head }: Checkout,
  draft: Bytes,
  cleanup: Cleanup,
  trailers: readonly Bytes[],
): Promise<string[]> {
  const current = olderEvidence(['Subject', '', ...trailers].join('\n'), cleanup);
  if (head === null || olderEvidence(draft, cleanup).every((evidence) => current.includes(evidence))) return current;
  const amended = (await git.run(['cat-file', 'commit', head])).toString(BYTES);
  return [...current, ...olderEvidence(amended.slice(amended.indexOf('\n\n')), cleanup)];
}

/** Not write-file-atomic: on a full disk it can put a truncated file in place, and this is the author's only copy. */
function replaceFile(file: string, content: Bytes): void {
  const next = `${file}.writeset`;
  try {
    writeFileSync(next, content, BYTES);
    renameSync(next, file);
  } finally {
    rmSync(next, { force: true });
  }
}

const modulesIn = (message: Bytes): string[] => parseTrailers(textOf(message)).modules ?? [];

/** A short line such as `Modules: fs, path` reads as an older declaration, and the author may have meant it as prose. */
function noteReplaced(before: readonly string[], after: readonly string[]): void {
  if (before.every((module) => after.includes(module))) return;
  printError(`writeset: the declaration took the place of "Modules: ${printable(before.join(', '))}" in the message\n`);
}

/** A line that may be a sentence is kept, and still declares. No amend by itself would take it out. */
function noteKept(stamped: readonly string[], declared: readonly string[] = []): void {
  const others = stamped.filter((module) => !declared.includes(module));
  if (others.length === 0) return;
  printError(
    `writeset: a line that you typed adds "${printable(others.join(', '))}" to Modules. If that is not meant, reword it with \`git commit --amend\`\n`,
  );
}

export async function commitMsg(call: HookCall): Promise<ExitCode> {
  const { checkout, operands } = call;
  if (operands[0] === undefined)
    throw new Failure(
      'usage',
      'The commit-msg hook needs the message file that Git passes: `writeset hook commit-msg "$1"`.',
    );
  const file = [resolve(operands[0]), resolve(checkout.top, operands[0])].find(existsSync) ?? operands[0];
  const draft = readFileSync(file, BYTES);
  const settings = await commitSettings(call, file, draft);
  const { expected } = cleanupsOf(draft, settings);
  const message = cleanUp(draft, expected);
  const rawDeclaration = await declarationInForce(checkout, message);
  if (!rawDeclaration || !declares(rawDeclaration.fields)) return EXIT.ok;

  const encoded = await inCommitEncoding(checkout, formatTrailers(rawDeclaration.fields).join('\n'));
  const trailers = encoded?.toString(BYTES).split('\n');
  const stamped =
    trailers && stamp(draft, trailers, settings, await stampedEvidence(checkout, draft, expected, trailers));
  if (stamped) {
    if (stamped !== draft) replaceFile(file, stamped);
    const modules = modulesIn(cleanUp(stamped, expected));
    noteReplaced(modulesIn(message), modules);
    noteKept(modules, rawDeclaration.fields.modules);
  } else if (!aborts(message, expected, settings.template)) {
    const reason = trailers ? 'they could change what Git makes of it' : 'i18n.commitEncoding cannot spell them';
    printError(`writeset: no trailers were added to the message, because ${reason}\n`);
  }
  return EXIT.ok;
}
