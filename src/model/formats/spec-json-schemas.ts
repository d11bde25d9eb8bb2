// Metadata and the glossary in full, for editors. The parsers ask for less: only the fields that they compute from.
import * as z from 'zod/mini';
import { IDENTITY } from '../identity.js';

/** A copy, since a description belongs to one use of a schema. */
function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  const copy = schema.clone();
  z.globalRegistry.add(copy, { description });
  return copy;
}

const optional = <Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> =>
  described(z.optional(schema), description);

const text = z.string().check(z.regex(/\S/));
const identity = z.string().check(z.regex(IDENTITY));
const conceptIdentity = identity.check(z.regex(/^concept\./));
const anchored = z.string().check(z.regex(/#./));
// biome-ignore lint/suspicious/noControlCharactersInRegex: a canonical path has none
const path = z.string().check(z.regex(/^(?!\/)(?!.*\/\/)(?!(?:.*\/)?\.\.?(?:\/|$))[^\\:\x00-\x1f\x7f]+$/));

const meaning = described(
  anchored,
  'The prose that explains this: "#anchor" in the main document, or "PATH#anchor" in another that the Module owns.',
);

const relation = z.looseObject({
  target: described(identity, 'The identity of the other Module.'),
  meaning,
  relies_on: optional(
    z.array(identity).check(z.minLength(1)),
    "The target's requirements, scenarios, contracts and concepts that this Module counts on. Default: all its documents.",
  ),
});

const inclusion = z.looseObject({
  kind: described(
    z.enum(['module', 'document', 'bound', 'external']),
    "A Module's documents, one document, code that another Module binds, or material that no Module may write.",
  ),
  target: described(text, 'An identity, or for bound and external a path from the project root.'),
  reason: described(text, 'Why someone who works on this Module needs to read it.'),
});

const participation = z.looseObject({
  contract: described(identity, 'The identity of the contract.'),
  version: described(z.int().check(z.gte(1)), 'The version that this Module keeps to. It must be the current one.'),
  role: described(z.enum(['provided', 'required']), 'Which side this Module is on. Its peer declares the other.'),
  peer: described(identity, 'The identity of the Module on the other side, or "external".'),
  meaning,
});

const block = z.looseObject({
  title: described(text, "The Module's name for people, unique in the project."),
  owns: described(z.array(path).check(z.minLength(1)), "The readings of the Module's documents, this one included."),
  contains: described(z.array(relation), 'The Modules that are its parts.'),
  uses: described(z.array(relation), 'The Modules that it depends on.'),
  includes: described(z.array(inclusion), 'Anything else that someone who works on it needs to read.'),
  participates: described(z.array(participation), 'The contracts that it takes part in.'),
  glossary: optional(path, "The path of the project's glossary. Only in the root Module."),
});

const realization = z.looseObject({
  id: described(identity, 'Its identity, such as realization.cart.code.'),
  type: z.literal('realization'),
  title: described(text, "Unique among the Module's realizations and concepts."),
  meaning: described(anchored, 'The prose that explains it: "#anchor" in this document.'),
  entries: described(z.array(path), 'The files, and the directories with a closing slash, that it binds. No globs.'),
});

const verb = described(text, 'How the two are related, such as "records".');
const relatedTarget = described(identity, 'A concept, a realization or a Module.');

const documentRelation = z.looseObject({
  type: z.literal('relates'),
  source: described(identity, "A realization that this document defines, or the document's owner."),
  verb,
  target: relatedTarget,
});

const ownExtension = z.looseObject({
  testUses: optional(z.array(identity), 'The targets of uses that only tests need.'),
});

const metadata = z.looseObject({
  schema_version: z.literal(3),
  document: z.looseObject({
    id: described(identity, "The document's identity, such as document.cart.module."),
    owner: described(identity, 'The identity of the Module that owns it.'),
    role: described(
      z.enum(['module', 'implementation']),
      'Requirements, scenarios and contracts go in an implementation document, and terms are explained in a module one.',
    ),
  }),
  module: optional(block, "The Module's relations. Only in its main document, module.md."),
  defines: described(z.array(realization), 'Named groups of the paths that the Module binds.'),
  relations: described(z.array(documentRelation), 'How the Module or its realizations relate to other things.'),
  extensions: optional(z.looseObject({ writeset: z.optional(ownExtension) }), 'Data of tools, by their names.'),
});

const concept = z.looseObject({
  id: described(conceptIdentity, 'Its identity, such as concept.coupon.'),
  title: described(text, 'The term, unique in the project.'),
  owner: described(identity, 'The identity of the Module that may change this entry.'),
  definition: described(text, 'One sentence. It may link another term, as in [cart](#concept.cart).'),
  explanation: described(
    z.string().check(z.regex(/.#./)),
    'The prose that explains it: "PATH#anchor", in a document of the owner with the role module.',
  ),
  retired: optional(z.looseObject({ reason: text }), 'Says that the term is no longer used, and why.'),
  narrows: optional(z.array(conceptIdentity), 'The concepts of which this is a special case.'),
  supersedes: optional(conceptIdentity, 'For a retired concept, the one that replaces it.'),
  contrasts: optional(
    z.array(z.looseObject({ target: identity, reason: described(text, 'How they differ.') })),
    'The concepts and Modules that are easily confused with it.',
  ),
  relates: optional(z.array(z.looseObject({ verb, target: relatedTarget })), 'How it relates to other things.'),
});

const glossary = z.looseObject({
  schema_version: z.literal(1),
  concepts: described(z.array(concept), "The project's terms, sorted by id."),
});

const published = (title: string, schema: z.ZodMiniType): object => ({
  title,
  ...z.toJSONSchema(schema, { target: 'draft-7' }),
});

export const metadataJsonSchema = (): object => published("A document's metadata", metadata);

export const glossaryJsonSchema = (): object => published("A project's glossary", glossary);
