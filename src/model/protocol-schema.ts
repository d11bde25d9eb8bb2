// The Protocol's files. Only fields that a set is computed from are checked; other keys are ignored.
import * as z from 'zod/mini';
import { isDirectory, pathFault } from './paths.js';
import { checking, compiled, listedOnce } from './protocol-file.js';

function entryFault(value: unknown): string | null {
  if (typeof value !== 'string') return textFault(value);
  const fault = pathFault(value);
  return fault && `is not a canonical path: ${JSON.stringify(value.slice(0, 200))} ${fault}`;
}

const textFault = (value: unknown): string | null =>
  typeof value === 'string' ? null : value === undefined ? 'is missing' : 'must be a string';

const fileFault = (value: unknown): string | null =>
  entryFault(value) ?? (isDirectory(String(value)) ? 'must name a file, not a directory' : null);

const entryPath = z.string().check(checking((path, complain) => complain(entryFault(path))));
const filePath = z.string().check(checking((path, complain) => complain(fileFault(path))));

export const registrySchema = compiled(
  z.object({
    schema_version: z.literal(3),
    modules: z.array(z.object({ id: z.string(), entry: filePath })).check(listedOnce('Module')),
  }),
);

export const installSchema = z.object({ files: z.array(entryPath), amended: z.optional(z.array(entryPath)) });

export const workspaceSchema = z.object({
  root: z.string(),
  branch: z.nullable(z.string()),
  modules: z.array(z.string()),
});

// Concorde keeps adding kinds and types, so a field is held to a shape only for those that are known.
const anything = z.optional(z.unknown());

const inclusion = z.object({ kind: z.string(), target: anything }).check(
  checking(({ kind, target }, complain) => {
    if (kind === 'module' || kind === 'document') complain(textFault(target), 'target');
    if (kind === 'external' || kind === 'bound') complain(entryFault(target), 'target');
  }),
);

const definition = z.object({ id: z.string(), type: z.string(), entries: anything }).check(
  checking(({ type, entries }, complain) => {
    if (type !== 'realization') return;
    if (!Array.isArray(entries)) complain(entries === undefined ? 'is missing' : 'must be a list', 'entries');
    else for (const [index, entry] of entries.entries()) complain(entryFault(entry), 'entries', index);
  }),
);

const documentRelation = z
  .object({ type: z.string(), target: anything })
  .check(checking(({ type, target }, complain) => complain(type === 'relates' ? textFault(target) : null, 'target')));

const relation = z.object({ target: z.string(), relies_on: z.optional(z.array(z.string())) });

export const blockSchema = z.object({
  owns: z.array(filePath),
  contains: z.array(relation),
  uses: z.array(relation),
  includes: z.array(inclusion),
  participates: z.array(z.object({ contract: z.string(), version: z.number(), role: z.string(), peer: z.string() })),
  glossary: z.optional(filePath),
});

const documentFields = {
  schema_version: z.literal(3),
  document: z.object({ id: z.string(), owner: z.string() }),
  defines: z.optional(z.array(definition)),
  relations: z.optional(z.array(documentRelation)),
};

export const documentSchema = compiled(z.object(documentFields));

export const entryDocumentSchema = compiled(z.object({ ...documentFields, module: blockSchema }));
