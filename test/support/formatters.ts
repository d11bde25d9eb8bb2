// The real formatters, run in a folder as a project's check runs them.
import { join } from 'node:path';
import { PROJECT } from './repo.js';

const script = (path) => join(PROJECT, 'node_modules', path);

const COMMANDS = {
  prettier: { script: script('prettier/bin/prettier.cjs'), check: ['--check'], write: ['--write'] },
  oxfmt: { script: script('oxfmt/bin/oxfmt'), check: ['--check'], write: ['--write'] },
  biome: { script: script('@biomejs/biome/bin/biome'), check: ['format'], write: ['format', '--write'] },
};

export const runFormatter = (repo, name, mode) =>
  repo.run(process.execPath, COMMANDS[name].script, ...COMMANDS[name][mode], '.');
