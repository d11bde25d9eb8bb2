// What decides how Git will clean up a message, as far as a hook can find it out.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type CommitSettings, isComment } from '../../declaration/cleanup.js';
import { BYTES, type Bytes, bytesOf } from '../../model/formats/bytes.js';
import type { Checkout } from '../../sources/local/clone.js';
import type { HookCall } from './call.js';

const CLEANUP_FLAG = / --cl[a-z]*[= ](?:strip|whitespace|verbatim|scissors|default)\b/;
const TEMPLATE_FLAG = / (?:-[a-z]*t ?|--te[a-z]*[= ])(.+)/;

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** The command's quoting is lost, so a name with spaces is as many of the next words as make a file's. */
function templateGivenIn(command: string, folder: string): string | undefined {
  const words = TEMPLATE_FLAG.exec(command)?.[1]?.split(' ', 16) ?? [];
  return words.map((_, last) => resolve(folder, words.slice(0, last + 1).join(' '))).find(isFile);
}

async function configuredTemplate({ git, config, top }: Checkout): Promise<string | undefined> {
  if (!config.has('commit.template')) return undefined;
  return [resolve(top, (await git.textOrNull(['config', '--path', 'commit.template'])) ?? '')].find(isFile);
}

export async function commitSettings(
  { checkout, invocation }: HookCall,
  file: string,
  draft: Bytes,
): Promise<CommitSettings> {
  const { config } = checkout;
  // Git before 2.45 ignores commentString.
  const marks = [config.get('core.commentstring') ?? [], config.get('core.commentchar') ?? '#']
    .flat()
    // Only `git commit` knows `auto`.
    .map((mark) => (!/^auto$/i.test(mark) ? bytesOf(mark) : basename(file) === 'MERGE_MSG' ? '#' : 'auto'));
  const usedEditor = process.env.GIT_EDITOR !== ':';
  // Looking costs a process, and matters only for a template, or for a subject that may be taken for a comment.
  const flagsMatter = usedEditor || marks.some((mark) => isComment(draft.trimStart(), mark));
  const command = flagsMatter ? await (await import('../../git/calling-command.js')).callingCommand() : null;
  const template = (command && templateGivenIn(command, invocation.cwd)) || (await configuredTemplate(checkout));
  return {
    cleanup: config.get('commit.cleanup') ?? 'default',
    isCleanupSure: !usedEditor && command !== null && !CLEANUP_FLAG.test(command),
    marks,
    usedEditor,
    template: template === undefined ? null : readFileSync(template, BYTES),
  };
}
