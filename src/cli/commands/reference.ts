import { Argument, type Command } from 'commander';
import { Failure } from '../../failure.js';
import { RULES } from '../../judge/rules/index.js';
import { nearest } from '../../model/identity.js';
import { explainRule, ruleReference } from '../../report/render/rule-docs.js';
import { formatOption, newCommand, type ReportOptions, type Run } from '../command.js';
import { EXIT, type ExitCode, print, printJson } from '../output.js';

async function explain(id: string | undefined, { format }: ReportOptions): Promise<ExitCode> {
  const rules = RULES.filter((rule) => id === undefined || rule.id.toLowerCase() === id.toLowerCase());
  if (id !== undefined && rules.length === 0) {
    throw new Failure(
      'usage',
      `There is no rule "${id}". Did you mean ${nearest(
        id,
        RULES.map((rule) => rule.id),
      )}? \`writeset explain\` lists them all.`,
    );
  }
  const data = rules.map(({ id: rule, severity, when, why, fix }) => ({ rule, severity, when, why, fix }));
  if (format === 'json') printJson({ version: 1, status: 'ok', rules: data });
  else if (format === 'markdown') print(ruleReference(rules));
  else print(rules.map((rule) => (id === undefined ? `${rule.id} (${rule.severity})\n` : explainRule(rule))).join(''));
  return EXIT.ok;
}

export const explainCommand = (run: Run): Command =>
  newCommand('explain', 'say why a rule exists and how to satisfy it', ['explain write.undeclared'])
    .argument('[rule]', "a rule's id; without one, the rules are listed")
    .addOption(formatOption('markdown'))
    .action((id: string | undefined, options: ReportOptions) => run(() => explain(id, options)));

const SCHEMAS = {
  policy: async () => (await import('../../model/formats/policy-json-schema.js')).policyJsonSchema(),
  metadata: async () => (await import('../../model/formats/spec-json-schemas.js')).metadataJsonSchema(),
  glossary: async () => (await import('../../model/formats/spec-json-schemas.js')).glossaryJsonSchema(),
};

export const schemaCommand = (run: Run): Command =>
  newCommand('schema', "print a spec file's JSON Schema, for editors", [
    'schema > writeset.schema.json',
    'schema metadata > metadata.schema.json',
  ])
    .addArgument(new Argument('[file]', 'the kind of file').choices(Object.keys(SCHEMAS)).default('policy'))
    .action((file: keyof typeof SCHEMAS) =>
      run(async () => {
        printJson(await SCHEMAS[file]());
        return EXIT.ok;
      }),
    );
