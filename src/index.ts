// The library. Programs depend on every name here, so it stays small. Each function gives what its command prints as JSON.

import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { checkBranch } from './check/branch.js';
import { answerGrant } from './check/grant.js';
import { answerOwner } from './check/owner.js';
import { readWorkingProject, validationReport } from './check/validate.js';
import { fieldsFromArguments } from './declaration/values.js';
import { Failure, toFailure } from './failure.js';
import { jsonText } from './model/json-value.js';
import type { BlockedReport, FindingsReport, GrantReport, OwnerReport, Report } from './report/report.js';
import type { Clone } from './sources/local/clone.js';
import { openCheckout, openClone } from './sources/local/clone.js';
import { plainFixContext } from './sources/local/fix-context.js';

export { Failure as WritesetError } from './failure.js';
export type { BlockedReport, FindingsReport, GrantReport, OwnerReport, Report } from './report/report.js';

export interface ValidateOptions {
  /** A folder of the project. The default is the current one. */
  cwd?: string;
}

interface DeclaringOptions extends ValidateOptions {
  /** The default is the branch's declaration. */
  modules?: readonly string[];
  taskTypes?: readonly string[];
}

export interface CheckOptions extends DeclaringOptions {
  /** The branch that the change lands on. */
  base?: string;
  /** A commit to judge in place of the working tree. */
  head?: string;
  /** Judges the index in place of the working tree. */
  staged?: boolean;
}

export interface OwnerOptions extends DeclaringOptions {
  /** From `cwd`. The identity of a Module, a document or a promise serves too. */
  paths: readonly string[];
  base?: string;
}

export interface GrantOptions extends DeclaringOptions {
  /** Exactly one. */
  taskTypes: readonly string[];
}

const text = z.optional(z.string());
const list = z.array(z.string());
const declaring = { cwd: text, modules: z.optional(list), taskTypes: z.optional(list) };

const termsSchema = z.array(z.record(z.string(), z.unknown()));

const NO_VARIABLES = {};

/** An unknown option is refused, since a typo must not change what is checked. */
function optionsOf<Shape extends z.core.$ZodShape>(
  given: unknown,
  shape: Shape,
): z.output<z.ZodMiniObject<Shape, z.core.$strict>> {
  const parsed = z.safeParse(z.strictObject(shape), given, { error: en().localeError });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
  throw new Failure('usage', `${faults.join('; ')}. The options are ${Object.keys(shape).join(', ')}.`);
}

/** Leaves no Git process behind in a caller that goes on, and throws nothing but a Failure. */
async function using<Opened extends Clone, Answer>(
  opening: Promise<Opened>,
  work: (clone: Opened) => Promise<Answer>,
): Promise<Answer> {
  try {
    const clone = await opening;
    return await work(clone).finally(() => clone.objects.close());
  } catch (error) {
    throw toFailure(error);
  }
}

/** Judges a change against its declaration. A blocked change is an answer, and not an error. */
export async function check(options: CheckOptions = {}): Promise<Report> {
  const shape = { ...declaring, base: text, head: text, staged: z.optional(z.boolean()) };
  const { cwd = process.cwd(), modules, taskTypes, ...judged } = optionsOf(options, shape);
  if (judged.staged && judged.head !== undefined) throw new Failure('usage', 'Give either staged or head, not both.');
  const question = { ...judged, flags: fieldsFromArguments({ modules, taskTypes }) };
  return using(openClone(cwd, judged, NO_VARIABLES), async (clone) =>
    (await checkBranch(clone, question, { cwd })).report(),
  );
}

/** Every structure finding of the working tree. */
export async function validate(options: ValidateOptions = {}): Promise<FindingsReport> {
  const { cwd = process.cwd() } = optionsOf(options, { cwd: text });
  return using(openCheckout(cwd, undefined, NO_VARIABLES), async (checkout) =>
    validationReport(await readWorkingProject(checkout, 'everything'), plainFixContext(checkout, { cwd })),
  );
}

/** Who owns each path, whether this branch may write it, and whom that would concern. */
export async function owner(options: OwnerOptions): Promise<OwnerReport | BlockedReport> {
  const {
    cwd = process.cwd(),
    paths,
    base,
    ...declared
  } = optionsOf(options, { ...declaring, paths: list, base: text });
  const question = { queries: paths, base, flags: fieldsFromArguments(declared) };
  return using(
    openCheckout(cwd, undefined, NO_VARIABLES),
    async (checkout) => (await answerOwner(checkout, question, { cwd })).report,
  );
}

/** What a task of one type may see and change. */
export async function grant(options: GrantOptions): Promise<GrantReport | BlockedReport> {
  const { cwd = process.cwd(), ...declared } = optionsOf(options, declaring);
  const report = await using(openCheckout(cwd, undefined, NO_VARIABLES), (checkout) =>
    answerGrant(checkout, fieldsFromArguments(declared), plainFixContext(checkout, { cwd })),
  );
  // Through text, so that a number too long for a double comes back as the command's reader would get it.
  return 'terms' in report ? { ...report, terms: termsSchema.parse(JSON.parse(jsonText(report.terms))) } : report;
}
