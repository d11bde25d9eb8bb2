// What `init` remembers in a Module's metadata, so that an update can tell its own work from people's.
import * as z from 'zod';
import { parseJsonFile } from '../../model/formats/json-file.js';
import type { Pointer } from '../../model/json-value.js';
import type { Binding } from '../../model/outline.js';
import { covers, metadataPath } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import type { ProjectPlan } from '../plan.js';

export const ORIGIN: Pointer = ['extensions', 'writeset'];

const originSchema = z.object({
  /** One of these two is the directory that the Module was made for. */
  package: z.string().optional(),
  directory: z.string().optional(),
  /** The `uses` that came from manifests and imports. */
  uses: z.array(z.string()).default([]),
});

export type Origin = z.infer<typeof originSchema>;

const metadataSchema = z.object({ extensions: z.object({ writeset: originSchema }) });

export const directoryOf = (origin: Origin | undefined): string | undefined => origin?.package ?? origin?.directory;

/** Whether an entry holds a directory only because `init` made its Module for one further up. */
export function holdsByDefault(
  origins: ReadonlyMap<string, Origin>,
  { module, entry }: Binding,
  directory: string,
): boolean {
  const madeFor = directoryOf(origins.get(module));
  return madeFor !== undefined && madeFor !== directory && covers(madeFor, directory) && covers(entry, directory);
}

/** Whether the policy lets a directory be carved out of the entries around it, and people did not put it in them. */
export const canCarveOut = (project: Project, origins: ReadonlyMap<string, Origin>, directory: string): boolean =>
  project.carvesOut &&
  project.bindings.exactly(directory).length === 0 &&
  project.entriesAround(directory).every((binding) => holdsByDefault(origins, binding, directory));

/** For metadata that may be faulty, as an earlier commit's may. */
export function originIn(bytes: Buffer): Origin | undefined {
  const parsed = parseJsonFile('', bytes, metadataSchema);
  return 'value' in parsed ? parsed.value.extensions.writeset : undefined;
}

export const readOrigin = async (plan: ProjectPlan, mainDocument: string): Promise<Origin | undefined> =>
  metadataSchema.safeParse(await plan.json(metadataPath(mainDocument))).data?.extensions.writeset;

export async function readOrigins(plan: ProjectPlan): Promise<Map<string, Origin>> {
  const origins = new Map<string, Origin>();
  for (const { id, mainDocument } of (await plan.project()).project.modules.values()) {
    const origin = await readOrigin(plan, mainDocument);
    if (origin) origins.set(id, origin);
  }
  return origins;
}
