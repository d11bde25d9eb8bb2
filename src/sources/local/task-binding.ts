import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Fields } from '../../declaration/declaration.js';
import { fieldsFromArguments } from '../../declaration/values.js';
import { Failure } from '../../failure.js';
import { localBranchName } from '../../git/repository.js';
import { readWorkingFile } from '../../git/worktree/files.js';
import { parseJsonFile } from '../../model/formats/json-file.js';
import { taskBindingSchema } from '../../model/formats/protocol.js';
import { LIMITS, tooLarge } from '../../model/limits.js';
import { TASK_BINDING_PATH } from '../../model/paths.js';
import { describeFaults, fileFault } from '../../model/spec-files.js';
import type { Checkout } from './clone.js';

/** The Modules of Concorde's task binding, if it is for this worktree and this branch. */
export function readTaskBinding({ top, root }: Checkout, branch: string): Fields {
  const content = readWorkingFile(top, root + TASK_BINDING_PATH, LIMITS.fileBytes);
  const parsed =
    'bytes' in content
      ? parseJsonFile(TASK_BINDING_PATH, content.bytes, taskBindingSchema)
      : { faults: [fileFault(TASK_BINDING_PATH, tooLarge(content.size))] };
  if ('faults' in parsed)
    throw new Failure(
      'workspace-unreadable',
      `${describeFaults(parsed.faults, root)}. Correct the file, or remove it.`,
    );
  const binding = parsed.value;
  const named = resolve(top, root, binding.root);
  const isHere =
    existsSync(named) &&
    [top, join(top, root)].some((folder) => realpathSync.native(folder) === realpathSync.native(named));
  return isHere && binding.branch !== null && (localBranchName(binding.branch) ?? binding.branch) === branch
    ? fieldsFromArguments({ modules: binding.modules })
    : {};
}
