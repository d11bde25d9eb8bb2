import type { Command } from 'commander';
import { newCommand, type Run } from '../command.js';
import { EXIT, printJson } from '../output.js';

export const schemaCommand = (run: Run): Command =>
  newCommand('schema', "print the policy's JSON Schema, for editors", ['schema > writeset.schema.json']).action(() =>
    run(async () => {
      printJson((await import('../../model/formats/policy-json-schema.js')).policyJsonSchema());
      return EXIT.ok;
    }),
  );
