// Finds and parses Renovate's configuration.
import JSON5 from 'json5';
import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import * as z from 'zod';
import { fromJson, ManifestFault, type ManifestText } from '../../../dependencies/manifest.js';
import type { RepositoryView } from './repository-view.js';

/** In Renovate's order. */
const CONFIG_PATHS = ['renovate', '.github/renovate', '.gitlab/renovate', '.renovaterc'].flatMap((stem) =>
  [...(stem === '.renovaterc' ? [''] : []), '.json', '.jsonc', '.json5'].map((extension) => stem + extension),
);

/** Renovate takes one string for a list of one. */
const strings = z.preprocess((value) => (typeof value === 'string' ? [value] : (value ?? [])), z.array(z.string()));

/** `fileMatch` and `regexManagers` are older names, which Renovate still reads. */
export const managerSchema = z.object({
  enabled: z.boolean().optional(),
  managerFilePatterns: strings,
  fileMatch: strings,
});
const customManagers = z.array(
  managerSchema.extend({ customType: z.enum(['regex', 'jsonata']).default('regex'), matchStrings: strings }),
);

const configSchema = z.looseObject({
  enabled: z.boolean().optional(),
  extends: strings,
  enabledManagers: strings,
  ignorePaths: strings.optional(),
  customManagers: customManagers.nullish(),
  regexManagers: customManagers.nullish(),
});

export type ManagerSettings = z.infer<typeof managerSchema>;

export interface RenovateConfig {
  path: string;
  settings: z.infer<typeof configSchema>;
}

const syntaxErrorSchema = z.object({ message: z.string(), lineNumber: z.number() });

/** Renovate reads JSON5 under any of its names. Plainer JSON is kept as it is, so that a fault has its line. */
function asJson(source: ManifestText): ManifestText {
  const errors: ParseError[] = [];
  parseJsonc(source.text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return source;
  try {
    return { ...source, text: JSON.stringify(JSON5.parse(source.text)) };
  } catch (error) {
    const fault = syntaxErrorSchema.safeParse(error).data;
    if (!fault) throw error;
    const cause = fault.message.replace(/^JSON5: | at \d+:\d+$/g, '');
    throw new ManifestFault(source.path, fault.lineNumber, `is neither JSON nor JSON5: ${cause}`);
  }
}

export async function readRenovateConfig(repository: RepositoryView): Promise<RenovateConfig | null> {
  const path = repository.firstOf(CONFIG_PATHS);
  if (path !== undefined) {
    const settings = await repository.parse(path, (source) => fromJson(asJson(source), configSchema));
    return settings && { path, settings };
  }
  const [manifest] = await repository.containing(['package.json'], /"renovate"\s*:\s*\{/);
  if (manifest === undefined) return null;
  const schema = z.object({ renovate: configSchema.optional() });
  const settings = (await repository.parse(manifest, (source) => fromJson(source, schema)))?.renovate;
  return settings ? { path: manifest, settings } : null;
}
