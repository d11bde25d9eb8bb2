import type { Tree } from '../git/tree.js';
import { CODEOWNERS_MOST_BYTES, CODEOWNERS_PATHS, CodeOwners, parseCodeOwners } from '../model/formats/codeowners.js';
import { decodeText } from '../model/formats/encoding.js';

/** The rules of the CODEOWNERS file that GitHub would use. `repository` is a whole tree, not the project's part. */
export async function readCodeOwners(repository: Tree): Promise<CodeOwners> {
  const contents = await repository.read(CODEOWNERS_PATHS, CODEOWNERS_MOST_BYTES);
  const content = CODEOWNERS_PATHS.map((path) => contents.get(path)).find((candidate) => candidate !== undefined);
  return new CodeOwners(content && 'bytes' in content ? parseCodeOwners(decodeText(content.bytes)) : []);
}
