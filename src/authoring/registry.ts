import { specsOf } from '../judge/comparison.js';
import type { Loaded } from '../load/compare.js';
import { isJsonObject } from '../model/json-value.js';
import { LIMITS } from '../model/limits.js';
import { freshRegistry } from '../model/mirror.js';
import { REGISTRY_PATH } from '../model/paths.js';
import { decodeText } from '../model/text.js';
import type { Edit } from './writer.js';

/** The edit that makes the mirror fresh. A file that differs only in its line endings is left alone. */
export async function planRegistry({ comparison, trees }: Loaded): Promise<Edit[]> {
  const content = (await trees.head.read([REGISTRY_PATH], LIMITS.fileBytes)).get(REGISTRY_PATH);
  if (!content || !('bytes' in content)) throw new Error('The registry was read once and not twice');
  const current: unknown = JSON.parse(decodeText(content.bytes));
  const text = freshRegistry(specsOf(comparison.head).declarations, isJsonObject(current) ? current : {});
  return content.bytes.toString().replaceAll('\r\n', '\n') === text
    ? []
    : [{ path: comparison.root + REGISTRY_PATH, text }];
}
