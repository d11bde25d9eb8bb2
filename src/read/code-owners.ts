import type { Tree } from '../git/tree.js';
import {
  CODEOWNERS_MOST_BYTES,
  CODEOWNERS_PATHS,
  CodeOwners,
  type CodeOwnersRule,
  parseCodeOwners,
} from '../model/formats/codeowners.js';
import { decodeText } from '../model/formats/text.js';

/** The rules of the CODEOWNERS file that GitHub would use. `repository` is a whole tree, not the project's part. */
export async function readCodeOwnersRules(repository: Tree): Promise<CodeOwnersRule[]> {
  const contents = await repository.read(CODEOWNERS_PATHS, CODEOWNERS_MOST_BYTES);
  const content = CODEOWNERS_PATHS.map((path) => contents.get(path)).find((candidate) => candidate !== undefined);
  return content && 'bytes' in content ? parseCodeOwners(decodeText(content.bytes)) : [];
}

export const readCodeOwners = async (repository: Tree): Promise<CodeOwners> =>
  new CodeOwners(await readCodeOwnersRules(repository));
