import { type Command, Option } from 'commander';
import { Failure } from '../../failure.js';
import { underMode } from '../../judge/judge.js';
import { findingOf } from '../../judge/rule.js';
import { registryMirror } from '../../judge/rules/project.js';
import { REGISTRY_PATH } from '../../model/paths.js';
import { counted } from '../../model/words.js';
import { formatOption, newCommand, printFindings, type ReportOptions, type Run } from '../command.js';
import type { ExitCode } from '../output.js';
import { withWorkingProject } from '../working-project.js';

interface RegistryOptions extends ReportOptions {
  check?: true;
  write?: true;
  stage?: true;
}

async function registry(options: RegistryOptions): Promise<ExitCode> {
  if (!options.check && !options.write)
    throw new Failure('usage', 'Say what to do: `writeset registry --check`, or `writeset registry --write`.');
  return withWorkingProject(options, 'specs', async (checkout, loaded) => {
    const { head } = loaded.comparison;
    const stale = registryMirror.inspect(head).map((draft) => findingOf(registryMirror, draft));
    const records = counted(head.project.modules.size, 'record');
    if (options.check)
      return printFindings(checkout, loaded, underMode(head.project.policy, stale), `${records} checked`, options);
    const { carryOut } = await import('../../authoring/carry-out.js');
    const { planRegistry } = await import('../../authoring/registry.js');
    await carryOut(checkout, options, planRegistry);
    return printFindings(
      checkout,
      loaded,
      [],
      `refreshed ${stale.length} of ${records} in ${checkout.root}${REGISTRY_PATH}`,
      options,
    );
  });
}

export const registryCommand = (run: Run): Command =>
  newCommand('registry', "check or regenerate the registry's mirror of each Module's block", ['registry --write'])
    .addOption(new Option('--check', 'report stale records').conflicts(['write', 'stage']))
    .option('--write', 'regenerate them; no Module is added or removed')
    .option('--stage', 'also stage the registry')
    .addOption(formatOption())
    .action((options: RegistryOptions) => run(() => registry(options)));
