import type { Repository } from './repository.js';

/** Text in `i18n.commitEncoding`, or null if Git cannot put it into that. */
export async function inCommitEncoding({ git, config, head }: Repository, text: string): Promise<Buffer | null> {
  const encoding = config.get('i18n.commitencoding') ?? 'UTF-8';
  const utf8 = Buffer.from(text);
  if (/^utf-?8$/i.test(encoding) || utf8.length === text.length) return utf8;
  if (head === null) return null;
  // Git converts a format's own text too, with the tables that will read it back. On failure it leaves it in UTF-8.
  const format = `--format=tformat:${text.replaceAll('%', '%%')}`;
  const output = await git.run(['rev-list', '-1', `--encoding=${encoding}`, format, head, '--']);
  const converted = output.subarray(output.indexOf('\n') + 1, -1);
  return converted.equals(utf8) ? null : converted;
}
