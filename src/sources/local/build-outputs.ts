import { join } from 'node:path';
import { readWorkingFile, statOf } from '../../git/worktree/files.js';
import { parseOutputs } from '../../model/formats/build-manifest.js';
import type { Parsed } from '../../model/formats/json-file.js';
import { LIMITS, tooLarge } from '../../model/limits.js';
import { BUILD_MANIFEST_PATH } from '../../model/paths.js';
import { readsBuildManifest } from '../../model/policy.js';
import type { Project } from '../../model/project.js';
import { fileFault } from '../../model/spec-files.js';
import type { Checkout } from './clone.js';

/** What the build manifest lists, even if Git ignores it. The gate cannot see such a one, so no verdict rests on this. */
export function outputsOnDisk({ top, root }: Checkout, { policy, outline }: Project): Parsed<string[]> {
  const path = root + BUILD_MANIFEST_PATH;
  if (!readsBuildManifest(policy) || !statOf(join(top, path))?.isFile()) return { value: outline.outputs };
  const content = readWorkingFile(top, path, LIMITS.fileBytes);
  return 'bytes' in content
    ? parseOutputs(content.bytes)
    : { faults: [fileFault(BUILD_MANIFEST_PATH, tooLarge(content.size))] };
}
