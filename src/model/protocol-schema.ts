// The Protocol's files. Only fields that a set is computed from are checked; other keys are ignored.
import * as z from 'zod';
import { repeats } from './collections.js';
import { isDirectory, pathFault } from './paths.js';

const notCanonical = (path: string, fault: string | null): string =>
  `is not a canonical path: ${JSON.stringify(path.slice(0, 200))} ${fault}`;

const entryPath = z.string().refine((path) => pathFault(path) === null, {
  error: ({ input }) => notCanonical(String(input), pathFault(String(input))),
});
const filePath = entryPath.refine((path) => !isDirectory(path), 'must name a file, not a directory');

function listedOnce(noun: string): (items: readonly { id: string }[], context: z.RefinementCtx) => void {
  return (items, context) => {
    for (const [index, { id }] of repeats(items.entries(), ([, item]) => item.id)) {
      context.addIssue({ code: 'custom', path: [index, 'id'], message: `lists the ${noun} ${id} twice: keep one` });
    }
  };
}

export const registrySchema = z.object({
  schema_version: z.literal(3),
  modules: z.array(z.object({ id: z.string(), entry: filePath })).superRefine(listedOnce('Module')),
});

export const glossarySchema = z.object({
  schema_version: z.literal(1),
  concepts: z.array(z.object({ id: z.string(), owner: z.string() })).superRefine(listedOnce('concept')),
});

export const installSchema = z.object({ files: z.array(entryPath), amended: z.array(entryPath).optional() });

export const workspaceSchema = z.object({ root: z.string(), branch: z.string(), modules: z.array(z.string()) });

/** Holds `field` to a schema only for the kinds that are known, since Concorde keeps adding others. */
function requireField(context: z.RefinementCtx, field: string, value: unknown, schema: z.ZodType): void {
  for (const issue of schema.safeParse(value).error?.issues ?? []) {
    const mistyped =
      issue.code === 'invalid_type'
        ? `must be a ${issue.expected === 'array' ? 'list' : issue.expected}`
        : issue.message;
    context.addIssue({
      code: 'custom',
      path: [field, ...issue.path],
      message: value === undefined ? 'is missing' : mistyped,
    });
  }
}

const TARGETS = new Map<string, z.ZodType>([
  ['module', z.string()],
  ['document', z.string()],
  ['external', entryPath],
  ['bound', entryPath],
]);

const inclusion = z
  .object({ kind: z.string(), target: z.unknown().optional() })
  .superRefine(({ kind, target }, context) => {
    const schema = TARGETS.get(kind);
    if (schema) requireField(context, 'target', target, schema);
  });

const entryList = z.array(entryPath);

const definition = z
  .object({ id: z.string(), type: z.string(), entries: z.unknown().optional() })
  .superRefine(({ type, entries }, context) => {
    if (type === 'realization') requireField(context, 'entries', entries, entryList);
  });

const relation = z.object({ target: z.string(), relies_on: z.array(z.string()).optional() });

export const blockSchema = z.object({
  owns: z.array(filePath),
  contains: z.array(relation),
  uses: z.array(relation),
  includes: z.array(inclusion),
  participates: z.array(z.object({ contract: z.string(), version: z.number(), role: z.string(), peer: z.string() })),
  glossary: filePath.optional(),
});

export const documentSchema = z.object({
  schema_version: z.literal(3),
  document: z.object({ id: z.string(), owner: z.string() }),
  defines: z.array(definition).optional(),
  relations: z
    .array(
      z.object({ type: z.string(), target: z.unknown().optional() }).superRefine(({ type, target }, context) => {
        if (type === 'relates') requireField(context, 'target', target, z.string());
      }),
    )
    .optional(),
});

export const entryDocumentSchema = documentSchema.extend({ module: blockSchema });
