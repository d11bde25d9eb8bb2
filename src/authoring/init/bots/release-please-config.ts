// What release-please is set up to release, by its configuration file or by a workflow's inputs.
import * as z from 'zod';
import { fromJson, fromYaml } from '../../../dependencies/manifest.js';
import { directoryAt } from '../../../dependencies/reader.js';
import { isWorkflowPath } from '../../../model/formats/workflows.js';
import type { RepositoryView } from './repository-view.js';

const usualPlaces = (name: string): string[] =>
  ['', '.', '.github/', '.github/.'].map((start) => `${start}release-please-${name}.json`);

const text = z.string().optional();
const extraFile = z.preprocess(
  (value) => (typeof value === 'string' ? { path: value } : value),
  z.object({ path: z.string(), type: text, glob: z.boolean().optional() }),
);
const packageSchema = z.object({
  'release-type': text,
  'package-name': text,
  component: text,
  'changelog-path': text,
  'version-file': text,
  'extra-files': z.array(extraFile).optional(),
});
const configSchema = packageSchema.extend({ packages: z.record(z.string(), packageSchema) });

const inputsSchema = packageSchema.extend({
  path: text,
  'config-file': text,
  'manifest-file': text,
  'extra-files': text.transform((lines) => lines?.match(/\S.*\S|\S/g)?.map((path) => extraFile.parse(path))),
});
const stepSchema = z.object({ uses: text, with: z.record(z.string(), z.unknown()).nullish() });
const workflowSchema = z.object({ jobs: z.record(z.string(), z.object({ steps: z.array(stepSchema).default([]) })) });

type Inputs = z.infer<typeof inputsSchema>;

export interface ReleasedPackage extends z.infer<typeof packageSchema> {
  /** Empty, or with a closing slash. */
  directory: string;
}

export interface ReleaseSetup {
  packages: ReleasedPackage[];
  /** The file that records each package's version, in a setup that has one. */
  manifest: string | undefined;
}

async function actionInputs(repository: RepositoryView): Promise<Inputs[]> {
  const found: Inputs[] = [];
  for (const path of await repository.containing(repository.files.filter(isWorkflowPath), /release-please-action/)) {
    const workflow = await repository.parse(path, (source) => fromYaml(source, workflowSchema));
    for (const { uses, with: inputs } of Object.values(workflow?.jobs ?? {}).flatMap(({ steps }) => steps)) {
      // An action gets every input as text, and an empty one as none.
      const given = Object.entries(inputs ?? {}).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
      if (uses?.includes('/release-please-action@')) found.push(inputsSchema.parse(Object.fromEntries(given)));
    }
  }
  return found;
}

const filePath = (spelled: string): string => directoryAt('', spelled).slice(0, -1);

async function setupFromFile(repository: RepositoryView, inputs?: Inputs): Promise<ReleaseSetup | null> {
  const find = (name: 'config' | 'manifest'): string | undefined => {
    const given = inputs?.[`${name}-file`];
    return repository.firstOf(given === undefined ? usualPlaces(name) : [filePath(given)]);
  };
  const path = find('config');
  const config = path && (await repository.parse(path, (source) => fromJson(source, configSchema)));
  if (!config) return null;
  const { packages, ...defaults } = config;
  return {
    packages: Object.entries(packages).map(([at, own]) => ({ ...defaults, ...own, directory: directoryAt('', at) })),
    manifest: find('manifest'),
  };
}

export async function readReleaseSetups(repository: RepositoryView): Promise<ReleaseSetup[]> {
  const steps = await actionInputs(repository);
  const setups: ReleaseSetup[] = [];
  // With no such step, it may still run as an App, from the command line or in a shared workflow.
  for (const inputs of steps.length > 0 ? steps : [undefined]) {
    const setup = inputs?.['release-type']
      ? { packages: [{ ...inputs, directory: directoryAt('', inputs.path ?? '') }], manifest: undefined }
      : await setupFromFile(repository, inputs);
    if (setup) setups.push(setup);
    else if (inputs) {
      const path = inputs['config-file'] ?? usualPlaces('config')[0];
      repository.notes.push(`a workflow runs release-please with ${path}, which is missing, so "bots" leaves that out`);
    }
  }
  return setups;
}
