// What `init` remembers in a Module's metadata, so that an update can tell its own work from people's.
import * as z from 'zod';
import type { Pointer } from '../../model/json-value.js';
import { metadataPath } from '../../model/paths.js';
import type { ProjectPlan } from '../plan.js';

export const ORIGIN: Pointer = ['extensions', 'writeset'];

const originSchema = z.object({
  /** One of these two is the directory that the Module was made for. */
  package: z.string().optional(),
  directory: z.string().optional(),
  /** The `uses` that came from manifests. */
  uses: z.array(z.string()).default([]),
});

export type Origin = z.infer<typeof originSchema>;

const metadataSchema = z.object({ extensions: z.object({ writeset: originSchema }) });

export const directoryOf = (origin: Origin | undefined): string | undefined => origin?.package ?? origin?.directory;

export async function readOrigins(plan: ProjectPlan): Promise<Map<string, Origin>> {
  const origins = new Map<string, Origin>();
  for (const { id, mainDocument } of (await plan.project()).project.modules.values()) {
    const origin = metadataSchema.safeParse(await plan.json(metadataPath(mainDocument))).data?.extensions.writeset;
    if (origin) origins.set(id, origin);
  }
  return origins;
}
