import picomatch from 'picomatch';
import * as z from 'zod';
import { repeats } from './collections.js';
import { fullName, nearest } from './identity.js';
import { type Parsed, parseJsonFile } from './json-file.js';
import { LIMITS } from './limits.js';
import { POLICY_PATH } from './paths.js';
import { DEFAULT_POLICY, type Glob, type Policy } from './policy.js';

/** An object whose unknown keys are errors, because a typo must not switch a rule off. */
function closed<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const unknown = (key: string): string =>
    `the unknown key "${key}" (did you mean "${nearest(key, Object.keys(shape))}"?)`;
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? `has ${issue.keys.slice(0, 10).map(unknown).join(' and ')}` : undefined,
  });
}

const compile = (glob: string): Glob => ({
  glob,
  pattern: picomatch.makeRe(glob, { dot: true, windows: false }).source,
});

const globs = z.array(
  z
    .string()
    .min(1)
    .max(LIMITS.globCharacters, `is longer than the limit of ${LIMITS.globCharacters} characters`)
    .regex(
      /^(?!(?:\.\/)*!)/,
      'starts with "!", which in a list would match nearly everything: name the paths that you mean',
    ),
);
const people = z.array(z.string().min(1));

const modulePolicy = closed({
  reviewers: people.optional().describe("Who is asked to review. Default: the base's CODEOWNERS for its entries."),
  risk: z.enum(['low', 'mid', 'high']).optional().describe('mid needs evidence, and high needs an approval.'),
});

/** The policy as it is written. The published JSON Schema is generated from this. */
export const policyFileSchema = closed({
  $schema: z.string().optional(),
  version: z.literal(1),
  mode: z.enum(['enforce', 'warn']).optional().describe('warn turns every error into a warning, for a trial period.'),
  profile: z.enum(['concorde', 'git']).optional().describe('What a directory entry binds.'),
  open: globs.optional().describe('Globs that any change may write without a Module.'),
  generated: globs.optional().describe('Globs of tool-owned output that no Module may write.'),
  bases: globs.optional().describe('Globs of other long-lived branches that changes land on.'),
  operators: people
    .optional()
    .describe("Who approves project-level and high-risk changes. Default: the repository's admins."),
  selfApprove: z.boolean().optional().describe("An operator's own change needs no approval."),
  maxModules: z.int().min(1).optional().describe('The most Modules that one change may declare.'),
  modules: z
    .record(z.string(), modulePolicy)
    .superRefine((modules, context) => {
      for (const key of repeats(Object.keys(modules), (name) => fullName(name.toLowerCase()))) {
        context.addIssue({ code: 'custom', path: [key], message: 'names a Module that is already listed' });
      }
    })
    .optional()
    .describe('Reviewers and risk, by Module.'),
  bots: z
    .array(closed({ author: z.string().min(1), paths: globs }))
    .optional()
    .describe("Globs that a bot's pull requests may write undeclared."),
  reviews: closed({ depth: z.int().min(0).optional(), max: z.int().min(0).optional() })
    .optional()
    .describe('How far into the impact, and how many, reviewers are requested.'),
});

const policySchema = policyFileSchema.transform(
  (file): Policy => ({
    mode: file.mode ?? DEFAULT_POLICY.mode,
    profile: file.profile ?? DEFAULT_POLICY.profile,
    open: (file.open ?? []).map(compile),
    generated: (file.generated ?? []).map(compile),
    bases: (file.bases ?? []).map(compile),
    operators: file.operators ?? null,
    selfApprove: file.selfApprove ?? DEFAULT_POLICY.selfApprove,
    maxModules: file.maxModules ?? null,
    modules: Object.entries(file.modules ?? {}).map(([key, { reviewers, risk }]) => ({
      key,
      reviewers: reviewers ?? null,
      risk: risk ?? 'low',
    })),
    bots: (file.bots ?? []).map(({ author, paths }) => ({ author, paths: paths.map(compile) })),
    reviews: { ...DEFAULT_POLICY.reviews, ...file.reviews },
  }),
);

export const parsePolicy = (bytes: Buffer): Parsed<Policy> => parseJsonFile(POLICY_PATH, bytes, policySchema);
