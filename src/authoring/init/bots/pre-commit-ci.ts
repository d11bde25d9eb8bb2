import * as z from 'zod';
import { fromYaml } from '../../../dependencies/manifest.js';
import type { BotReader } from './bot.js';

const CONFIG = '.pre-commit-config.yaml';
const AUTHOR = 'pre-commit-ci[bot]';

/** The service needs no settings, so without a `ci` key only its commits show that it is installed. */
export const readPreCommitCi: BotReader = async (repository) => {
  const config = await repository.parse(CONFIG, (source) => fromYaml(source, z.looseObject({})));
  const isUsed = config && ('ci' in config || (await repository.botCommits((login) => login === AUTHOR)).length > 0);
  return isUsed ? { tool: 'pre-commit.ci', author: AUTHOR, globs: [CONFIG] } : null;
};
