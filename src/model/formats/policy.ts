import * as z from 'zod/mini';
import { repeats } from '../collections.js';
import { fullName, nearest } from '../identity.js';
import { LIMITS } from '../limits.js';
import { POLICY_PATH } from '../paths.js';
import { DEFAULT_POLICY, type Policy } from '../policy.js';
import { branchGlob, permittingGlob, protectingGlob, quietGlob } from './globs.js';
import { type Parsed, parseJsonFile } from './json-file.js';

/** An object whose unknown keys are errors, because a typo must not switch a rule off. */
function closed<Shape extends z.core.$ZodShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  const unknown = (key: string): string =>
    `the unknown key "${key}" (did you mean "${nearest(key, Object.keys(shape))}"?)`;
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? `has ${issue.keys.slice(0, 10).map(unknown).join(' and ')}` : undefined,
  });
}

function setting<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional, { description });
  return optional;
}

const name = z.string().check(z.minLength(1));
const people = z.array(name);
const atLeast = (least: number): z.ZodMiniNumberFormat => z.int().check(z.gte(least));

const globOrException = name.check(
  z.maxLength(LIMITS.globCharacters, `is longer than the limit of ${LIMITS.globCharacters} characters`),
);
const glob = globOrException.check(
  z.regex(
    /^(?!(?:\.\/)*!)/,
    'starts with "!", which in a list would match nearly everything: name the paths that you mean',
  ),
);
const globs = z.array(glob);
const quietGlobs = z.array(globOrException).check(
  z.refine(([first]) => !first?.startsWith('!'), 'starts with a "!", which only makes an exception to an earlier glob'),
  z.refine((listed) => !listed.includes('!'), 'has a "!" with no glob after it'),
);

const botEntry = closed({
  author: name,
  branch: setting(glob, 'A glob of the branches that the entry applies to. Default: all.'),
  paths: globs,
});

const modulePolicy = closed({
  reviewers: setting(people, "Who is asked to review. Default: the base's CODEOWNERS for the changed paths."),
  risk: setting(z.enum(['low', 'mid', 'high']), 'mid needs evidence, and high needs an approval.'),
});

const modulePolicies = z.record(z.string(), modulePolicy).check(({ value, issues }) => {
  for (const key of repeats(Object.keys(value), (module) => fullName(module.toLowerCase()))) {
    issues.push({ code: 'custom', input: value, path: [key], message: 'names a Module that is already listed' });
  }
});

/** The policy as it is written. The published JSON Schema is generated from this. */
export const policyFileSchema = closed({
  $schema: z.optional(z.string()),
  version: z.literal(1),
  mode: setting(z.enum(['enforce', 'warn']), 'warn turns every error into a warning, for a trial period.'),
  profile: setting(z.enum(['concorde', 'git']), 'What a directory entry binds.'),
  nested: setting(z.enum(['shared', 'innermost']), "Who claims a path where one Module's entry lies inside another's."),
  imports: setting(z.enum(['off', 'warn', 'error']), 'How a new import of a Module that is not used is reported.'),
  impact: setting(
    closed({
      quiet: setting(
        quietGlobs,
        'Globs of files that concern only their own Module, such as tests. A "!" marks an exception.',
      ),
      global: setting(globs, 'Globs of files that concern every Module, such as shared settings and lockfiles.'),
    }),
    'Which files concern fewer or more Modules than their users.',
  ),
  open: setting(globs, 'Globs that any change may write without a Module.'),
  generated: setting(globs, 'Globs of tool-owned output that no Module may write.'),
  bases: setting(globs, 'Globs of other long-lived branches that changes land on.'),
  operators: setting(people, "Who approves project-level and high-risk changes. Default: the repository's admins."),
  selfApprove: setting(z.boolean(), "An operator's own change needs no approval."),
  maxModules: setting(atLeast(1), 'The most Modules that one change may declare.'),
  implicit: setting(atLeast(0), 'A change with no declaration that requires at most this many Modules declares them.'),
  loose: setting(name, 'The Module that claims the files directly in the project root that no entry binds.'),
  modules: setting(modulePolicies, 'Reviewers and risk, by Module.'),
  bots: setting(z.array(botEntry), "Globs that a bot's pull requests may write undeclared."),
  reviews: setting(
    closed({ depth: z.optional(atLeast(0)), max: z.optional(atLeast(0)) }),
    'How far into the impact, and how many, reviewers are requested.',
  ),
});

const toPolicy = (file: z.infer<typeof policyFileSchema>): Policy => ({
  mode: file.mode ?? DEFAULT_POLICY.mode,
  profile: file.profile ?? DEFAULT_POLICY.profile,
  nested: file.nested ?? DEFAULT_POLICY.nested,
  imports: file.imports ?? DEFAULT_POLICY.imports,
  impact: {
    quiet: (file.impact?.quiet ?? []).map(quietGlob),
    global: (file.impact?.global ?? []).map(permittingGlob),
  },
  open: (file.open ?? []).map(permittingGlob),
  generated: (file.generated ?? []).map(protectingGlob),
  bases: (file.bases ?? []).map(branchGlob),
  operators: file.operators ?? null,
  selfApprove: file.selfApprove ?? DEFAULT_POLICY.selfApprove,
  maxModules: file.maxModules ?? null,
  implicit: file.implicit ?? DEFAULT_POLICY.implicit,
  loose: file.loose ?? null,
  modules: Object.entries(file.modules ?? {}).map(([key, { reviewers, risk }]) => ({
    key,
    reviewers: reviewers ?? null,
    risk: risk ?? 'low',
  })),
  bots: (file.bots ?? []).map(({ author, branch, paths }) => ({
    author,
    branch: branch === undefined ? null : branchGlob(branch),
    paths: paths.map(permittingGlob),
  })),
  reviews: { ...DEFAULT_POLICY.reviews, ...file.reviews },
});

export function parsePolicy(bytes: Buffer): Parsed<Policy> {
  const parsed = parseJsonFile(POLICY_PATH, bytes, policyFileSchema);
  return 'faults' in parsed ? parsed : { value: toPolicy(parsed.value) };
}
