import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { declares, type RawDeclaration } from '../../declaration/declaration.js';
import { formatLines } from '../../declaration/format.js';
import { hasEvidence, isEmptyMessage, type MessageDraft, splitDraft, stamp } from '../../declaration/stamp.js';
import { parseTrailers } from '../../declaration/trailers.js';
import { Failure } from '../../failure.js';
import type { Checkout } from '../../sources/local/clone.js';
import { LOCAL_ORIGINS, localDeclaration } from '../../sources/local/declaration.js';
import { againstHead, chooseRevisions } from '../../sources/local/revisions.js';
import { EXIT, type ExitCode } from '../output.js';
import type { HookCall } from './call.js';

/** Latin-1 maps each byte to a character and back, so a message in any encoding survives. */
const BYTES = 'latin1';

const asBytes = (text: string): string => Buffer.from(text).toString(BYTES);

/** What starts a comment line that Git will strip, or null if it will strip none. */
function commentMark({ config }: Checkout, text: string): string | null {
  const cleanup = config.get('commit.cleanup') ?? 'default';
  // Git sets the editor to ":" when the message was not edited, and then keeps lines such as "#12 Fix totals".
  if (cleanup !== 'strip' && (cleanup !== 'default' || process.env.GIT_EDITOR === ':')) return null;
  const mark = config.get('core.commentstring') ?? config.get('core.commentchar') ?? '#';
  return mark === 'auto' ? (text.match(/^[#;@!$%^&|:](?= |$)/gm)?.at(-1) ?? '#') : asBytes(mark);
}

/** Git aborts a commit whose template was left as it was. Trailers would hide that. */
async function isUneditedTemplate(
  { git, config, top }: Checkout,
  draft: MessageDraft,
  mark: string | null,
): Promise<boolean> {
  if (!config.has('commit.template') || process.env.GIT_EDITOR === ':') return false;
  const file = resolve(top, await git.text(['config', '--path', 'commit.template']));
  const words = ({ lines }: MessageDraft): string =>
    lines
      .filter((line) => !line.startsWith('Signed-off-by:'))
      .join('')
      .replace(/\s/g, '');
  return existsSync(file) && words(splitDraft(readFileSync(file, BYTES), mark)) === words(draft);
}

async function declarationInForce(checkout: Checkout, draft: MessageDraft): Promise<RawDeclaration | null> {
  const stored = await localDeclaration(
    checkout,
    againstHead(checkout),
    {},
    LOCAL_ORIGINS.filter((origin) => origin !== 'trailers'),
  );
  if (stored && declares(stored.fields)) return stored;
  // With only trailers to go by, the author's own outrank those of earlier commits.
  if (declares(parseTrailers(draft.lines.join('\n')))) return null;
  // A base that cannot be found is pre-commit's to report.
  const revisions = await chooseRevisions(checkout, { kind: 'index' }).catch(() => null);
  return revisions && localDeclaration(checkout, revisions);
}

export async function commitMsg({ checkout, operands }: HookCall): Promise<ExitCode> {
  if (operands[0] === undefined)
    throw new Failure(
      'usage',
      'The commit-msg hook needs the message file that Git passes: `writeset hook commit-msg "$1"`.',
    );
  const file = [resolve(operands[0]), resolve(checkout.top, operands[0])].find(existsSync) ?? operands[0];
  const text = readFileSync(file, BYTES);
  const mark = commentMark(checkout, text);
  const draft = splitDraft(text, mark);
  if (isEmptyMessage(draft.lines) || (await isUneditedTemplate(checkout, draft, mark))) return EXIT.ok;

  const rawDeclaration = await declarationInForce(checkout, draft);
  if (!rawDeclaration || !declares(rawDeclaration.fields)) return EXIT.ok;
  const { git, head } = checkout;
  const amended = head && hasEvidence(draft) ? (await git.run(['cat-file', 'commit', head])).toString(BYTES) : '';
  // Not write-file-atomic: on a full disk it can put a truncated file in place, and this is the author's only copy.
  const stamped = `${file}.writeset`;
  try {
    writeFileSync(stamped, stamp(draft, formatLines(rawDeclaration.fields).map(asBytes), amended.split('\n')), BYTES);
    renameSync(stamped, file);
  } finally {
    rmSync(stamped, { force: true });
  }
  return EXIT.ok;
}
